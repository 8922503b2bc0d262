import { SPOTS } from '@pocket-arcade/core/cozy-cafe';
import type { Pen } from '@pocket-arcade/stage';
import { repeat, scatter, type Easel } from '../art/easel.ts';
import { AMBER, CREAM, WOOD } from '../palette.ts';

type Disc = 'back' | 'again' | 'earlier' | 'later';

const SIGNS: Record<Disc, string> = {
  back: 'M16 0H-16M-3-14L-17 0l14 14',
  again: 'M-15 2a16 16 0 1 0 5-13L-16-5M-17-17v13h13',
  earlier: 'M6-15L-9 0 6 15',
  later: 'M-6-15L9 0-6 15',
};

/** A round button that floats over a close-up. */
export function drawDisc({ pen, lift }: Easel, name: Disc): void {
  pen.at({ ...SPOTS[name], scale: 1 + 0.1 * lift(name) }, () => {
    pen.faint(0.3, () => pen.oval(WOOD.deep, 0, 4, 44));
    pen.oval(WOOD.deep, 0, 0, 43);
    pen.oval(name === 'back' ? CREAM.light : AMBER.base, 0, 0, 39);
    pen.line(WOOD.deep, 6, SIGNS[name]);
  });
}

/** Grained wood from a height down to the bottom of the scene. */
export function drawWood(pen: Pen, top: number): void {
  pen.box(pen.ramp(top, 600, [WOOD.light, WOOD.base]), 0, top, 960, 600 - top);
  repeat((600 - top) / 7, (grain) =>
    pen.faint(0.2, () =>
      pen.line(
        grain % 3 ? WOOD.shade : WOOD.pale,
        1.5,
        `M${scatter(grain) * 900 - 120} ${top + 6 + grain * 7}q70-5 140 0t${90 + 120 * scatter(grain + 0.3)} 0`,
      ),
    ),
  );
}
