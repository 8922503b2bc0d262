import { approach, clamp, distance, lerp, type Point } from '@pocket-arcade/core';
import type { State } from '@pocket-arcade/core/bubbles';
import { createTween, isBlinking, type Pen } from '@pocket-arcade/stage';
import { LURE, paintFish, paintPool } from '../art/fish.ts';

/** Where it takes its bow, under the end screen's buttons. */
const BOW = { x: 240, y: 238, scale: 2.6 };
const ROUND_SIZE = 1.5;
/** The round fish keeps this far under the surface, so that its lantern stays in view. */
const HEADROOM = 40;
const JOY_TICKS = 18;
/** The share of the way to the fingertip that it swims in a tick. */
const DART = 0.45;

export interface Hero {
  cheer(): void;
  /** `won` takes it out of the player's hands. */
  tick(state: State, won: boolean): void;
  /** Its lantern's light, which lies behind the reef and the bubbles. */
  paintLight(pen: Pen, blend: number): void;
  paint(pen: Pen, blend: number): void;
}

/** The player's fish. The round one chases the fingertip, and the square one is just where the rules have it. */
export function createHero(
  { hand, options }: State,
  surface: { reducedMotion: boolean },
  inView: (place: Point) => Point,
): Hero {
  const square = options.mode === 'steer';
  const size = square ? 1 : ROUND_SIZE;
  const place = createTween(hand);
  let ticks = 0;
  let joyTicks = 0;
  let stroke = 0;
  let heading = 1;
  let facing = 1;
  let pitch = 0;
  let scale = size;
  let lantern = 1;

  return {
    cheer() {
      joyTicks = JOY_TICKS;
    },

    tick(state, won) {
      const before = place.at(1);
      const goal = won ? BOW : { x: state.hand.x, y: Math.max(state.hand.y, square ? 0 : HEADROOM) };
      const share = won ? 0.06 : square ? 1 : DART;
      const now = { x: lerp(before.x, goal.x, share), y: lerp(before.y, goal.y, share) };
      place.follow(now);
      ticks += 1;
      joyTicks = won && ticks % 150 < 70 ? 1 : Math.max(0, joyTicks - 1);
      stroke += distance(before, now) > 0.5 ? 0.45 : surface.reducedMotion ? 0 : 0.12;
      if (Math.abs(now.x - before.x) > 0.4) heading = Math.sign(now.x - before.x);
      facing = approach(facing, heading, 0.4);
      pitch = lerp(pitch, heading * clamp((now.y - before.y) / 9, -0.5, 0.5), 0.2);
      scale = lerp(scale, won ? BOW.scale : size, 0.06);
      lantern = approach(lantern, won || square || state.inWater ? 1 : 0.3, 0.03);
    },

    paintLight(pen, blend) {
      pen.at({ ...inView(place.at(blend)), scale, angle: pitch }, () =>
        paintPool(pen, { x: LURE.x * facing, y: LURE.y }, 7 + 12 * lantern),
      );
    },

    paint(pen, blend) {
      const puff = 1 + 0.15 * Math.sin((Math.PI * joyTicks) / JOY_TICKS);
      pen.at({ ...inView(place.at(blend)), scale: scale * puff, stretch: facing, angle: pitch }, () =>
        paintFish(pen, { square, stroke, lure: LURE, beaming: joyTicks > 0 || isBlinking(ticks) }),
      );
    },
  };
}
