import { approach, distance, lerp, type Point } from '@pocket-arcade/core';
import { HAND, type State } from '@pocket-arcade/core/bubbles';
import { createTween, type Pen } from '@pocket-arcade/stage';
import { paintBoxfish } from './art/boxfish.ts';
import { COLOURS } from './palette.ts';

const WAKE_TICKS = 12;
/** A fingertip that is out of the water fades over this long. */
const FADE_TICKS = 120;

export interface Hand {
  tick(state: State): void;
  paint(pen: Pen, blend: number): void;
}

/** Shows the player: a spark with a wake, or the boxfish. */
export function createHand({ hand, options }: State): Hand {
  const place = createTween(hand);
  let wake: Point[] = [];
  let ticks = 0;
  let idleTicks = 0;
  let stroke = 0;
  let heading = 1;
  let facing = 1;
  let pitch = 0;

  return {
    tick(state) {
      const before = place.at(1);
      const moved = distance(before, state.hand);
      // A finger that lands leaves no wake from where it last was.
      if (idleTicks > 0 && moved > 2 * HAND.speed) wake = [];
      place.follow(state.hand);
      wake = [place.at(1), ...wake].slice(0, WAKE_TICKS);
      ticks += 1;
      idleTicks = moved > 0 || state.inWater ? 0 : idleTicks + 1;
      stroke += moved > 0 ? 0.45 : 0.12;
      heading = Math.sign(state.hand.x - before.x) || heading;
      facing = approach(facing, heading, 0.4);
      pitch = lerp(pitch, (0.25 * heading * (state.hand.y - before.y)) / HAND.speed, 0.2);
    },

    paint(pen, blend) {
      if (options.mode === 'steer')
        return pen.at({ ...place.at(blend), stretch: facing, angle: pitch }, () =>
          paintBoxfish(pen, stroke, ticks),
        );
      const { x, y } = place.at(1);
      pen.faint(2 * (1 - idleTicks / FADE_TICKS), () => {
        for (const [age, from] of wake.entries()) {
          const to = wake[age + 1];
          const life = 1 - age / WAKE_TICKS;
          if (to)
            pen.faint(0.4 * life, () =>
              pen.line(COLOURS.fishLight, 4 * life, `M${from.x} ${from.y}L${to.x} ${to.y}`),
            );
        }
        pen.glow(COLOURS.fish, x, y, 3 * HAND.fingertipRadius, 0.7);
        pen.oval(COLOURS.fishLight, x, y, 3.5);
      });
    },
  };
}
