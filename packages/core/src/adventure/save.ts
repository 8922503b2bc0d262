import * as v from 'valibot';
import {
  checkOrNull,
  numberBetween,
  text,
  wholeNumber,
  type Cell,
  type Point,
  type Schema,
} from '../index.ts';
import { addTo } from './effects.ts';
import { choicesOnOffer, passageOf } from './talk.ts';
import type { Save, SavedStory, State } from './types.ts';
import { cellUnder, centreOf, countOf, entityOf, homeOf, isFree, worldOf } from './world.ts';

/** Version 2 added `place`, and 3 `story`. An older save reads as one without them. */
export const SAVE_VERSION = 3;

const COUNT = wholeNumber(0, 1e12);
const PLACE = numberBetween(-1e9, 1e9);
const NAMES = v.array(text());

const STORY: Schema<SavedStory> = v.object({
  tokens: v.array(v.object({ token: text(), count: COUNT })),
  heard: v.record(v.string(), COUNT),
  talk: v.nullable(
    v.object({
      speaker: text(),
      branch: COUNT,
      choice: v.nullable(COUNT),
      page: COUNT,
      highlighted: v.nullable(COUNT),
    }),
  ),
  due: NAMES,
});

const SAVE: Schema<Save> = v.object({
  ticks: COUNT,
  deaths: COUNT,
  checkpoint: v.nullable(text()),
  place: v.optional(v.object({ x: PLACE, y: PLACE })),
  keys: v.object({ blue: COUNT, red: COUNT, green: COUNT, yellow: COUNT }),
  kills: v.array(v.object({ id: text(), x: PLACE, y: PLACE })),
  gone: NAMES,
  friends: NAMES,
  seen: NAMES,
  story: v.optional(STORY),
});

export function readSave(stored: unknown): Save | null {
  return checkOrNull(SAVE, stored);
}

/** With the page that is open and what is due, so that a reload neither loses an effect nor does it twice. */
function writeStory(state: State): SavedStory {
  const { options, heard, talk, due } = state;
  const tokens = [...worldOf(options.level).tokens.values()]
    .filter(({ colour, name }) => !colour && countOf(state, name) > 0)
    .map(({ name }) => ({ token: name, count: countOf(state, name) }));
  return {
    tokens,
    heard: { ...heard },
    talk: talk && {
      speaker: entityOf(state, talk.speaker).id,
      branch: talk.branch,
      choice: talk.choice,
      page: talk.page,
      highlighted: talk.highlighted,
    },
    due: due.map((id) => entityOf(state, id).id),
  };
}

/** Null when there is nothing to keep. */
export function writeSave(state: State): Save | null {
  const { options, ticks, deaths, checkpoint, player, kills, friends, seen, keepsPlace } = state;
  const gone = Object.keys(state.gone).map(Number);
  const hasBegun = keepsPlace || checkpoint !== null || gone.length > 0 || friends.length > 0;
  if (state.ending || !hasBegun) return null;
  const { hasStory } = worldOf(options.level);
  const nameOf = (id: number): string => entityOf(state, id).id;
  // Where a way can close, a reload that went back to a checkpoint could strand the player or free them.
  const hasPlace = hasStory || (keepsPlace && checkpoint === null && player.state.mode !== 'fallen');
  return {
    ticks,
    deaths,
    checkpoint: checkpoint === null ? null : nameOf(checkpoint),
    ...(hasPlace && { place: centreOf(cellUnder(player.transform)) }),
    keys: { ...player.keys },
    kills: kills.map(({ id, x, y }) => ({ id: nameOf(id), x, y })),
    gone: gone.map(nameOf),
    friends: friends.map(nameOf),
    seen: [...seen],
    ...(hasStory && { story: writeStory(state) }),
  };
}

function restoreStory(state: State, { tokens, heard, talk: saved, due }: SavedStory): void {
  const { ids } = worldOf(state.options.level);
  for (const { token, count } of tokens) addTo(state, token, count);
  state.heard = heard;
  state.due = due.flatMap((name) => ids.get(name) ?? []);
  state.hasLanded = true;
  const speaker = saved ? ids.get(saved.speaker) : undefined;
  if (!saved || speaker === undefined) return;
  const talk = { ...saved, speaker, ticks: 0 };
  const canGoOn = talk.highlighted === null || choicesOnOffer(state, talk).includes(talk.highlighted);
  if (passageOf(state, talk) && canGoOn) state.talk = talk;
}

/** Puts a save's progress into a new state, leaving out whatever the world does not have. */
function restore(state: State, save: Save): void {
  const { ids, level, creatures } = worldOf(state.options.level);
  const idsOf = (names: readonly string[]): number[] => names.flatMap((name) => ids.get(name) ?? []);
  const living = new Set(creatures);
  for (const { id: name, x, y } of save.kills) {
    const id = ids.get(name);
    if (id !== undefined && living.delete(id)) state.kills.push({ id, x, y });
  }
  for (const id of [...idsOf(save.gone), ...state.kills.map((kill) => kill.id)])
    if (!living.has(id)) state.gone[id] = true;
  state.friends = idsOf(save.friends).filter((id) => living.delete(id));
  state.checkpoint =
    idsOf(save.checkpoint === null ? [] : [save.checkpoint]).find(
      (id) => level.entities[id]?.kind === 'checkpoint',
    ) ?? null;
  state.player.keys = save.keys;
  state.keepsPlace = save.place !== undefined;
  state.ticks = save.ticks;
  state.deaths = save.deaths;
  state.seen = save.seen;
  state.resumed = true;
  if (save.story) restoreStory(state, save.story);
}

/** The cell of the checkpoint, or of the start. */
export function refugeOf(state: State): Cell {
  return state.checkpoint === null ? worldOf(state.options.level).start : homeOf(state, state.checkpoint);
}

/** Carries on from a save, and returns where: at its place if the player can be there, or else at the refuge. */
export function resume(state: State, save: Save): Point {
  restore(state, save);
  const { atlas, hasStory } = worldOf(state.options.level);
  const cell = save.place && cellUnder(save.place);
  // A warp may set the player down in any cell, and a person may appear in theirs.
  const isPossible = cell && (hasStory ? atlas.roomAt(...cell) : isFree(state, cell));
  return centreOf(cell && isPossible ? cell : refugeOf(state));
}
