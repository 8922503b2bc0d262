import { WEEKS, type State } from '@pocket-arcade/core/sleep-rest-study';
import type { Pen } from '@pocket-arcade/stage';
import type { Effects } from '../scene/effects.ts';
import { FEET_Y, LIFT, MIDDLE } from '../scene/framing.ts';
import type { Scenery } from '../scene/scenery.ts';
import { paintFarewell } from './figures.ts';

/** An upright frame looks this much further down, to make room on the desk for the report card. */
const TALL_DROP = 300;
/** The room is lighter than in play. */
const DUSK = 0.35;
/** Above her card she is smaller, to stand clear of the frame's top. */
const TALL_SCALE = 0.84;

interface LastDay {
  scenery: Scenery;
  state: State;
  effects: Effects | undefined;
  blend: number;
  time: number;
}

/** Arti stands beside her report card, or above it. */
export function lastPlace(tall: boolean): number {
  return tall ? MIDDLE : 138;
}

export function paintLastDay(pen: Pen, { scenery, state, effects, blend, time }: LastDay): void {
  const { ending, week } = state;
  const { tall, gallery } = scenery;
  const drop = tall ? TALL_DROP : 0;
  const weeks = ending === 'passed' ? WEEKS.length : week - 0.5;
  pen.at({ x: 0, y: -drop }, () => {
    scenery.room(pen, weeks, time, DUSK);
    scenery.desk(pen);
  });
  gallery?.lastDay(pen, weeks);
  pen.at({ x: 0, y: -LIFT - drop }, () => {
    effects?.paintSnippets(pen, blend);
    const place = {
      x: lastPlace(tall),
      y: FEET_Y,
      scale: (ending === 'passed' ? 1.05 : 1.2) * (tall ? TALL_SCALE : 1),
    };
    if (ending) pen.at(place, () => paintFarewell(pen, ending, time));
  });
}
