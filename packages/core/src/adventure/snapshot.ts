import { linkKind, viaJson } from '../index.ts';
import { landmarksOf } from './systems/converse.ts';
import { branchOf, choicesOnOffer, listenerOf, passageOf, speakersNearby } from './talk.ts';
import { SCENE } from './tuning.ts';
import type { OpenPage, Snapshot, Speaker, State, Talk } from './types.ts';
import { entityOf, roomOf, worldOf } from './world.ts';

function speakerOf(state: State, id: number): Speaker {
  const entity = entityOf(state, id);
  const name = 'name' in entity ? entity.name : '';
  return { id: entity.id, kind: entity.kind, name, look: ('look' in entity && entity.look) || '' };
}

/** The last page stays up while its choices are on offer. */
function pageOf(state: State, talk: Talk): OpenPage {
  const { speaker, branch, highlighted } = talk;
  const { pages = [] } = passageOf(state, talk) ?? {};
  const page = Math.max(Math.min(talk.page, pages.length - 1), 0);
  const { text = '', link, work } = pages[page] ?? {};
  const { choices = [] } = branchOf(state, speaker, branch) ?? {};
  return {
    speaker: speakerOf(state, speaker),
    text,
    link: link && linkKind(link.url) ? { ...link } : null,
    work: viaJson(state.options.level.works?.find(({ id }) => work && id === work) ?? null),
    page,
    pages: pages.length,
    choices: choicesOnOffer(state, talk).map((choice) => ({ choice, text: choices[choice]?.text ?? '' })),
    highlighted,
  };
}

function carriedOf({ options, counts }: State): Snapshot['carried'] {
  return [...worldOf(options.level).tokens.values()].flatMap(({ name: token, index, look, secret }) => {
    const count = counts[index] ?? 0;
    return count > 0 && !secret ? { token, count, look } : [];
  });
}

export function snapshot(state: State): Snapshot {
  const { player, speech, talk, camera, actors } = state;
  const room = roomOf(state);
  const boss = actors.find((actor) => actor.kind === 'boss' && actor.state?.mode !== 'sleep')?.health;
  const speaker = actors.find(({ id }) => id === (talk ?? speech)?.speaker) ?? player;
  return {
    health: player.health.now,
    mostHealth: player.health.most,
    keys: { ...player.keys },
    kills: state.kills.length,
    friends: state.friends.length,
    room: room?.name ?? '',
    area: room?.area ?? 'meadow',
    speech: speech && { text: speech.text, voice: speech.voice, species: speech.species },
    boss: boss ? { health: boss.now, mostHealth: boss.most } : null,
    isHigh: Math.min(player.transform.y, speaker.transform.y) - camera.y < SCENE.height / 2,
    resumed: state.resumed,
    peaceful: state.options.level.peaceful ?? false,
    look: player.look ?? '',
    talk: talk && pageOf(state, talk),
    nearby: speakersNearby(state).map(({ id }) => speakerOf(state, id)),
    listener: listenerOf(state)?.entity ?? null,
    carried: carriedOf(state),
    landmarks: landmarksOf(state).map((id) => {
      const { id: entity, name } = speakerOf(state, id);
      return { id: entity, name, room: [...entityOf(state, id).room] };
    }),
  };
}
