import * as v from 'valibot';
import { DIRECTIONS, oneOf, optionsOf, type Rules, type Seat, type Setup } from '../../index.ts';
import { ABOUT } from './about.ts';
import { FIRST_MADE_ID, newPlayer } from './actors.ts';
import { raiseGhost } from './ghosts.ts';
import { WORLD, checkStartRoom, readLevel } from './level.ts';
import { OPTIONS } from './options.ts';
import { isRehearsal, resultOf } from './progress.ts';
import { rehearse } from './rehearsal.ts';
import { arrive } from './rooms.ts';
import { restore, resumingPlace, saving } from './save.ts';
import { scoring } from './scoring.ts';
import { readingTicks } from './speech.ts';
import { snapCamera } from './systems/film.ts';
import { SYSTEMS } from './systems/order.ts';
import { GHOST, PLAYER, SCENE } from './tuning.ts';
import type { Intent, Mercy, Options, Snapshot, State } from './types.ts';
import { roomOf, worldOf } from './world.ts';

function init({ options, save }: Setup<Mercy>): State {
  const level = readLevel(options.level);
  const state: State = {
    options: { ...options, level },
    ticks: 0,
    player: newPlayer(worldOf(level)),
    actors: [],
    ghosts: [],
    room: [0, 0],
    camera: { x: 0, y: 0, before: { x: 0, y: 0 }, slideTicks: 0 },
    speech: null,
    kills: [],
    gone: {},
    friends: [],
    seen: [],
    checkpoint: null,
    keepsPlace: false,
    deaths: 0,
    shockTicks: 0,
    showsBoxes: false,
    resumed: false,
    nextId: FIRST_MADE_ID,
    ending: null,
  };
  const isStaged = isRehearsal(options);
  const { intro: text } = level;
  if (save && !isStaged) restore(state, save);
  else if (text && !isStaged)
    state.speech = { text, voice: 'narrator', species: null, speaker: null, ticksLeft: readingTicks(text) };
  const place = isStaged ? rehearse(state) : resumingPlace(state, save);
  for (const kill of state.kills.slice(-GHOST.most)) raiseGhost(state, kill, 0);
  arrive(state, place);
  snapCamera(state);
  return state;
}

function heed(input: Intent, { move, pressed }: Seat<Mercy['button']>): void {
  input.move = { x: move.x + 0, y: move.y + 0 };
  input.swordTicks = pressed.includes('sword') ? PLAYER.bufferTicks : Math.max(input.swordTicks - 1, 0);
  input.dashTicks = pressed.includes('dash') ? PLAYER.bufferTicks : Math.max(input.dashTicks - 1, 0);
}

function snapshot(state: State): Snapshot {
  const { player, speech, camera, actors } = state;
  const room = roomOf(state);
  const boss = actors.find((actor) => actor.kind === 'boss' && actor.state?.mode !== 'sleep')?.health;
  const speaker = actors.find(({ id }) => id === speech?.speaker) ?? player;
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
  };
}

export const rules: Rules<Mercy> = {
  id: ABOUT.slug,
  version: 1,
  options: v.pipe(optionsOf<Options>(OPTIONS, { world: WORLD }), v.transform(checkStartRoom)),
  reads: { buttons: [...DIRECTIONS, 'sword', 'dash'], pressed: ['sword', 'dash'], move: ['x', 'y'] },
  scoring,
  commands: v.object({ type: oneOf(['toggleBoxes', 'keepPlace']) }),
  init,

  step(state, tick) {
    if (state.ending) return;
    for (const { type } of tick.commands) {
      if (type === 'keepPlace') state.keepsPlace = true;
      else state.showsBoxes = !state.showsBoxes;
    }
    heed(state.player.input, tick.seats[0]);
    for (const system of SYSTEMS) system(state, tick);
  },

  snapshot,
  result: resultOf,
  save: saving,
};
