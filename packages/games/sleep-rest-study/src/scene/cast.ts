import { approach, clamp, lerp } from '@pocket-arcade/core';
import { FULL_BAR, totalOf, type Event, type State } from '@pocket-arcade/core/sleep-rest-study';
import { isBlinking } from '@pocket-arcade/stage';
import type { Posture } from '../art/arti.ts';

const REACTION_TICKS = 26;
/** She shows no wear above this share of a bar, and all of it at the lower one. */
const WEAR = { from: 0.82, to: 0.15 } as const;
const RUNNING_SPEED = 11;

/** Turns what happens to Arti into how she stands and looks. */
export interface Acting {
  event(event: Event): void;
  tick(state: State): void;
  posture(time: number): Posture;
}

function wearOf(bar: number): number {
  return clamp((WEAR.from - bar / FULL_BAR) / (WEAR.from - WEAR.to), 0, 1);
}

export function createActing({ arti: first }: State): Acting {
  const body = { slump: wearOf(first.health), gloom: wearOf(first.joy), run: 0, stride: 0, dip: 0, gaze: 0 };
  let reaction: Posture['expression'] = null;
  let reactionTicks = 0;
  let lastX = first.x;

  return {
    event(event) {
      if (!('change' in event)) return;
      const total = totalOf(event.change);
      if (event.type === 'catch') body.dip = 1;
      if (total === 0) return;
      reaction = total > 0 ? 'glad' : 'hurt';
      reactionTicks = REACTION_TICKS;
    },

    tick({ arti, falling: [next] }) {
      body.run = lerp(body.run, clamp((arti.x - lastX) / RUNNING_SPEED, -1, 1), 0.25);
      body.stride += 0.36 * Math.abs(body.run);
      body.slump = lerp(body.slump, wearOf(arti.health), 0.12);
      body.gloom = lerp(body.gloom, wearOf(arti.joy), 0.12);
      body.gaze = lerp(body.gaze, clamp(((next?.x ?? arti.x) - arti.x) / 150, -1, 1), 0.15);
      body.dip = approach(body.dip, 0, 0.09);
      reactionTicks = approach(reactionTicks, 0, 1);
      lastX = arti.x;
    },

    posture(time) {
      const resting = isBlinking(time) ? 'shut' : null;
      return { ...body, time, expression: reactionTicks > 0 ? reaction : resting };
    },
  };
}
