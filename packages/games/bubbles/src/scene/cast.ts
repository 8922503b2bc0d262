import { approach, clamp, distance, lerp, type Point } from '@pocket-arcade/core';
import type { State } from '@pocket-arcade/core/bubbles';
import { createTween, isBlinking, type Pen } from '@pocket-arcade/stage';
import { LURE, paintFish, paintPool } from '../art/fish.ts';
import type { Camera } from './camera.ts';

const ROUND_SIZE = 1.5;
const JOY_TICKS = 18;
/** The share of the way to the fingertip that it swims in a tick. */
const DART = 0.45;

/** Where in the picture the fish takes its bow, and how large. */
export interface Bow extends Point {
  scale: number;
}

export interface Hero {
  cheer(): void;
  /** A `bow` takes it out of the player's hands. */
  tick(state: State, camera: Camera, bow?: Bow): void;
  paint(pen: Pen, camera: Camera, blend: number): void;
}

/** The player's fish. The round one chases the fingertip, and the square one is just where the rules have it. */
export function createHero({ hand, options }: State, surface: { reducedMotion: boolean }): Hero {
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

    tick(state, camera, bow) {
      const before = place.at(1);
      const goal = bow ? camera.aim(bow) : state.hand;
      const share = bow ? 0.08 : square ? 1 : DART;
      place.follow({ x: lerp(before.x, goal.x, share), y: lerp(before.y, goal.y, share) });
      const [from, to] = [camera.place(before), camera.place(place.at(1))];
      ticks += 1;
      joyTicks = bow && ticks % 150 < 40 ? 1 : Math.max(0, joyTicks - 1);
      stroke += distance(from, to) > 0.5 ? 0.45 : surface.reducedMotion ? 0 : 0.12;
      if (Math.abs(to.x - from.x) > 0.4) heading = Math.sign(to.x - from.x);
      else if (bow) heading = 1;
      facing = approach(facing, heading, 0.4);
      pitch = lerp(pitch, heading * clamp((to.y - from.y) / 9, -0.5, 0.5), 0.2);
      scale = lerp(scale, bow ? bow.scale : size, 0.08);
      lantern = approach(lantern, bow || square || state.inWater ? 1 : 0.3, 0.03);
    },

    paint(pen, camera, blend) {
      const puff = 1 + 0.15 * Math.sin((Math.PI * joyTicks) / JOY_TICKS);
      const pose = { scale: scale * puff, stretch: facing, angle: pitch };
      pen.at({ ...camera.place(place.at(blend)), ...pose }, () => {
        paintPool(pen, LURE, 4 + 3 * lantern);
        paintFish(pen, { square, stroke, lure: LURE, beaming: joyTicks > 0 || isBlinking(ticks) });
      });
    },
  };
}
