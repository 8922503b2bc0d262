import { clamp } from '@pocket-arcade/core';
import { SPOTS, type SpotName } from '@pocket-arcade/core/cozy-cafe';
import { grain, type Pen } from '@pocket-arcade/stage';
import { across, band, repeat, seenBy, type Easel } from '../art/easel.ts';
import { middleOf, movedIn } from './framing.ts';
import { AMBER, CREAM, PLUM, WOOD } from '../palette.ts';

const SIGNS = {
  back: 'M16 0H-16M-3-14L-17 0l14 14',
  earlier: 'M6-15L-9 0 6 15',
  later: 'M-6-15L9 0-6 15',
  page: 'M0-11q-10-8-24-5v29q14-3 24 5q10-8 24-5v-29q-14-3-24 5v29',
  gift: 'M-20-8h40v10h-40zM-16 2v19h32V2M0-8v29M0-8C-22-10-12-32 0-8C12-32 22-10 0-8',
  seedling: 'M-14 23h28M0 23V2Q-22 4-23-15Q-2-17 0 2Q0-24 23-22Q24-2 0 2',
} as const;

/** A button is drawn about this many pixels wide at any size of scene. What can be hit is larger. */
const DISC_PIXELS = { wide: 44, tall: 52 } as const;

/** A round button that floats over a close-up. Over the tree it is of dark glass, and leaves the eye to the picture. */
export function drawDisc(
  { pen, lift, state, pixelsAUnit, isBackdrop, tall }: Easel,
  name: SpotName,
  sign: keyof typeof SIGNS,
): void {
  if (isBackdrop) return;
  const moved = tall ? movedIn(state.scene)[name] : undefined;
  const scale =
    clamp(DISC_PIXELS[tall ? 'tall' : 'wide'] / 86 / pixelsAUnit, 0.6, 1.4) * (1 + 0.12 * lift(name));
  const face = sign === 'back' ? CREAM.light : AMBER.base;
  const glass = state.scene === 'tree' && sign !== 'gift';
  pen.at({ ...(moved ? middleOf(moved) : SPOTS[name]), scale }, () => {
    if (glass) {
      pen.faint(0.6, () => {
        pen.oval(PLUM.deep, 0, 0, 42);
        pen.ring(face, 2, 0, 0, 42);
      });
    } else {
      pen.faint(0.3, () => pen.oval(WOOD.deep, 0, 4, 44));
      pen.oval(WOOD.deep, 0, 0, 43);
      pen.oval(face, 0, 0, 39);
    }
    pen.line(glass ? face : WOOD.deep, name === 'again' || sign === 'gift' ? 4.5 : 6, SIGNS[sign]);
  });
}

/** Grained wood from a height, or from the top of the picture, down to its bottom. */
export function drawWood(pen: Pen, from?: number): void {
  const { y, height } = seenBy(pen);
  const top = from ?? y;
  band(pen, pen.ramp(top, y + height, [WOOD.light, WOOD.base]), top);
  repeat((y + height - top) / 7, (streak) =>
    across(pen, 900, (x) =>
      pen.faint(0.2, () =>
        pen.line(
          streak % 3 ? WOOD.shade : WOOD.pale,
          1.5,
          `M${x + grain(streak, 0) * 900} ${top + 6 + streak * 7}q70-5 140 0t${90 + 120 * grain(streak, 3)} 0`,
        ),
      ),
    ),
  );
}
