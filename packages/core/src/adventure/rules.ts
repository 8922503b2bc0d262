// The parts that a title's rules are made of. It adds its options, where a run opens, and its result.
import * as v from 'valibot';
import {
  DIRECTIONS,
  STORY_LIMITS,
  text,
  wholeNumber,
  type Point,
  type Quest,
  type Rules,
  type Seat,
} from '../index.ts';
import { FIRST_MADE_ID, newPlayer } from './actors.ts';
import { resume } from './save.ts';
import { snapshot } from './snapshot.ts';
import { readingTicks } from './speech.ts';
import { animate } from './systems/animate.ts';
import { converse } from './systems/converse.ts';
import { film } from './systems/film.ts';
import { hold, standsStill } from './systems/hold.ts';
import { PLAYER } from './tuning.ts';
import type { Adventure, Intent, Save, State, System } from './types.ts';
import { centreOf, worldOf } from './world.ts';

/** A run before the player has been set down in it, by `arrive`. */
export function newState<Options>(options: Options & { level: Quest }): State<Options> {
  const world = worldOf(options.level);
  return {
    options,
    ticks: 0,
    player: newPlayer(world),
    actors: [],
    ghosts: [],
    room: [0, 0],
    camera: { x: 0, y: 0, before: { x: 0, y: 0 }, slideTicks: 0 },
    speech: null,
    talk: null,
    due: [],
    counts: Array.from(world.tokens, () => 0),
    heard: {},
    fadeTicks: 0,
    hasLanded: false,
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
    lastWords: null,
  };
}

/** Carries on from a save, or else shows the intro, and returns where the player is to arrive. */
export function open(state: State, save: Save | null): Point {
  if (save) return resume(state, save);
  const { level, start } = worldOf(state.options.level);
  const { intro } = level;
  if (intro)
    state.speech = {
      text: intro,
      voice: 'narrator',
      species: null,
      speaker: null,
      ticksLeft: readingTicks(intro),
    };
  return centreOf(start);
}

function heed(input: Intent, { move, pressed }: Seat<Adventure['button']>): void {
  input.move = { x: move.x + 0, y: move.y + 0 };
  input.swordTicks = pressed.includes('sword') ? PLAYER.bufferTicks : Math.max(input.swordTicks - 1, 0);
  input.dashTicks = pressed.includes('dash') ? PLAYER.bufferTicks : Math.max(input.dashTicks - 1, 0);
}

/** Talk comes before the `systems`, which run until the world stands still. Animation and the camera come last. */
export function playWith(
  systems: readonly System[],
): Pick<Rules<Adventure>, 'reads' | 'commands' | 'snapshot'> & { step: System } {
  return {
    reads: {
      buttons: [...DIRECTIONS, 'sword', 'dash'],
      pressed: ['sword', 'dash', 'up', 'down'],
      move: ['x', 'y'],
    },
    commands: v.variant(
      'type',
      [
        v.object({ type: v.picklist(['toggleBoxes', 'keepPlace']) }),
        v.object({ type: v.literal('talk'), entity: v.optional(text()) }),
        v.object({ type: v.literal('next') }),
        v.object({ type: v.literal('choose'), choice: wholeNumber(0, STORY_LIMITS.choices - 1) }),
        v.object({ type: v.literal('travel'), entity: text() }),
      ],
      '"talk" or "next" or "choose" or "travel" or "toggleBoxes" or "keepPlace"',
    ),

    step(state, tick) {
      if (state.ending) return;
      for (const { type } of tick.commands) {
        if (type === 'keepPlace') state.keepsPlace = true;
        if (type === 'toggleBoxes') state.showsBoxes = !state.showsBoxes;
      }
      heed(state.player.input, tick.seats[0]);
      converse(state, tick);
      if (state.ending || standsStill(state)) hold(state);
      else for (const system of systems) if (!standsStill(state)) system(state, tick);
      animate(state);
      film(state);
    },

    snapshot,
  };
}
