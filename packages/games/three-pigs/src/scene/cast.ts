import { approach, clamp, distance, lerp, type Point } from '@pocket-arcade/core';
import { ACT_TICKS, PEEPHOLES, PLANK, PUFF, type Event, type State } from '@pocket-arcade/core/three-pigs';
import { createTween, isBlinking, type Pen } from '@pocket-arcade/stage';
import { paintPlank } from '../art/apple.ts';
import { FLOOR_Y } from '../art/house.ts';
import { paintPig, type PigMood } from '../art/pig.ts';
import { PIGS, pigPose } from '../art/tableaux.ts';
import { REACH, paintWolf, type WolfMood } from '../art/wolf.ts';
import type { Placing } from './camera.ts';

/** He turns round only after going this far the other way, so that a shaky hand does not spin him. */
const TURNING_DISTANCE = 26;
/** Below this share of a run he stands, and turns to watch the apple. */
const AT_REST = 0.02;
const PUFFING_TICKS = 34;
const FRIGHT = { ticks: 34, reach: 105 } as const;

/** How far the wolf raises his nose in each mood, in radians. */
export const TILTS: Record<WolfMood, number> = {
  sly: 0.1,
  huffing: 0.3,
  puffing: 1,
  glum: -0.25,
  merry: 0.35,
};

/** Where each of the three stands, if it is there. */
export type Perch = readonly (Placing | null)[];

/** In the room, or on the roof when a host's picture has the room. */
export const PERCHES: Record<'room' | 'roof', Perch> = {
  room: PEEPHOLES.middles.map((x) => ({ x, y: FLOOR_Y, scale: 1.08 })),
  roof: [290, 362, 434].map((x) => ({ x, y: 106, scale: 0.6 })),
};

/** The height of the wolf's feet, at a size. */
export function feetOf(scale: number): number {
  return PLANK.y + PLANK.height + REACH * scale;
}

export interface Cast {
  event(event: Event): void;
  tick(state: State): void;
  paintPigs(pen: Pen, state: State, perch: Perch, time: number): void;
  paintWolf(pen: Pen, state: State, scale: number, blend: number, time: number): void;
}

function gazeAt(target: Point, from: Point): Point {
  const reach = Math.max(distance(from, target), 30);
  return { x: (target.x - from.x) / reach, y: (target.y - from.y) / reach };
}

/** The three in a row, all watching one place. */
export function paintPigRow(
  pen: Pen,
  perch: Perch,
  watched: Point,
  time: number,
  moodOf: (index: number) => PigMood,
): void {
  for (const [index, who] of PIGS.entries()) {
    const place = perch[index];
    if (!place) continue;
    const gaze = gazeAt(watched, { x: place.x, y: place.y - 94 * place.scale });
    pen.at(place, () => paintPig(pen, who, { ...pigPose(moodOf(index), time, index), gaze }));
  }
}

/** How the wolf and the pigs act out what happens. */
export function createCast(first: State): Cast {
  const place = createTween({ x: first.wolf.x, y: 0 });
  const wolf = { facing: 1, turnsAt: first.wolf.x, pace: 0, steps: 0, recoil: 0, puffTicks: 0, tilt: 0 };
  let frights = [0, 0, 0];

  function pigMood(
    { act, wolf: { huffTicks }, gust, bricks, laid, tumbleTicks }: State,
    index: number,
  ): PigMood {
    if (act === 'dropped') return 'merry';
    if (act === 'fallen' || gust || frights[index]) return 'scared';
    // The youngest loses his nerve first, and the bricklayer last.
    const anxious = bricks.length / laid < 0.5 - 0.13 * index;
    return huffTicks > 0 || anxious || tumbleTicks !== null ? 'worried' : 'calm';
  }

  function wolfMood({ act, wolf: { huffTicks } }: State): WolfMood {
    if (huffTicks > 0) return 'huffing';
    if (wolf.puffTicks > 0) return 'puffing';
    if (act === 'dropped') return 'glum';
    return act === 'fallen' ? 'merry' : 'sly';
  }

  return {
    event(event) {
      if (event.type === 'bounce' || event.type === 'serve') wolf.recoil = 1;
      if (event.type === 'puff') wolf.puffTicks = PUFFING_TICKS;
      if (event.type === 'wheeze') wolf.puffTicks = PUFFING_TICKS / 3;
      if (event.type !== 'break') return;
      const struck = event.brick.x + event.brick.width / 2;
      frights = PEEPHOLES.middles.map((x, index) =>
        Math.abs(struck - x) < FRIGHT.reach ? FRIGHT.ticks : (frights[index] ?? 0),
      );
    },

    tick(state) {
      const { x } = state.wolf;
      const move = x - place.at(1).x;
      place.follow({ x, y: 0 });
      if ((x - wolf.turnsAt) * wolf.facing < -TURNING_DISTANCE) wolf.facing *= -1;
      if (wolf.pace < AT_REST && (state.ball.x - x) * wolf.facing < -PLANK.width / 2) wolf.facing *= -1;
      if (wolf.pace < AT_REST || (x - wolf.turnsAt) * wolf.facing > 0) wolf.turnsAt = x;
      wolf.pace = lerp(wolf.pace, Math.min(Math.abs(move) / 4, 1), 0.3);
      wolf.steps += 0.45 * wolf.pace;
      wolf.recoil = approach(wolf.recoil, 0, 0.1);
      wolf.puffTicks = approach(wolf.puffTicks, 0, 1);
      wolf.tilt = lerp(wolf.tilt, TILTS[wolfMood(state)], 0.35);
      frights = frights.map((ticks) => approach(ticks, 0, 1));
    },

    paintPigs(pen, state, perch, time) {
      const watched = state.wolf.huffTicks > 0 ? { x: state.wolf.x, y: PLANK.y } : state.ball;
      paintPigRow(pen, perch, watched, time, (index) => pigMood(state, index));
    },

    paintWolf(pen, state, scale, blend, time) {
      const { x } = place.at(blend);
      const { huffTicks } = state.wolf;
      const gaze = gazeAt(state.ball, { x, y: PLANK.y + 44 });
      const swell = huffTicks > 0 ? 1 - huffTicks / PUFF.huffTicks : wolf.puffTicks / PUFFING_TICKS;
      const cheer =
        state.act === 'fallen' ? Math.abs(Math.sin((Math.PI * 5 * state.actTicks) / ACT_TICKS.fallen)) : 0;
      const squash = 1 - 0.07 * wolf.recoil;
      const feet = feetOf(scale) - 16 * cheer;
      pen.at({ x, y: feet - REACH * scale * squash - PLANK.height, scale: Math.max(1, 1.06 * scale) }, () =>
        paintPlank(pen),
      );
      pen.at({ x, y: feet, scale: scale * squash, stretch: wolf.facing / squash }, () =>
        paintWolf(pen, {
          mood: wolfMood(state),
          gaze: { x: gaze.x * wolf.facing, y: gaze.y },
          blinking: isBlinking(time, 4) || wolf.recoil > 0.6,
          swell: clamp(1.2 * swell, 0, 1.2),
          tilt: wolf.tilt,
          stride: Math.sin(wolf.steps) * wolf.pace,
          wag: Math.sin(time / 9),
          carrying: true,
        }),
      );
    },
  };
}
