import { clamp } from '@pocket-arcade/core';
import { STAMPS, stampsOf, type Stamp } from '@pocket-arcade/core/cozy-cafe';
import { easeOut, grain, type Pen, type Translate } from '@pocket-arcade/stage';
import { DOODLES } from '../art/chalk.ts';
import { repeat, type Easel } from '../art/easel.ts';
import { AMBER, BERRY, COFFEE, CREAM, DUSK, LEAF, PLUM, ROSE, SAGE, WOOD } from '../palette.ts';
import type { Text } from '../text.ts';

const TREE = 'M-14 30h28M0 30V8M0 18l10-9M-16 6C-38 4-32-20-18-18C-16-36 16-36 18-18C32-20 38 4 16 6z';

const MARKS: Record<Stamp, { ink: string; path: string }> = {
  coffee: { ink: COFFEE.base, path: DOODLES.coffee.path },
  boombox: { ink: BERRY.base, path: DOODLES.boombox.path },
  books: { ink: LEAF.shade, path: DOODLES.books.path },
  gallery: { ink: DUSK.base, path: DOODLES.gallery.path },
  cat: { ink: AMBER.deep, path: DOODLES.room.path },
  tree: { ink: PLUM.shade, path: TREE },
};

/** A new stamp shows on the card's stub for this long. */
const STUB_TICKS = 130;

/** A place on the card, 88 across. `inked` rises from 0 to 1 as its stamp comes down. */
export function drawStamp(pen: Pen, stamp: Stamp, inked: number): void {
  const { ink, path } = MARKS[stamp];
  repeat(18, (dot) => pen.oval(CREAM.deep, 38 * Math.cos(dot * 0.349), 38 * Math.sin(dot * 0.349), 1.8));
  pen.at({ x: 0, y: 0, scale: 0.7 }, () => pen.line(CREAM.deep, 4, path));
  const angle = 0.7 * (grain(STAMPS.indexOf(stamp), 4) - 0.5);
  pen.faint(inked * 2, () =>
    pen.at({ x: 0, y: 0, angle, scale: 1.7 - 0.7 * easeOut(inked) }, () => {
      repeat(16, (lobe) => pen.oval(ink, 36 * Math.cos(lobe * 0.393), 36 * Math.sin(lobe * 0.393), 8));
      pen.oval(ink, 0, 0, 38);
      pen.ring(CREAM.light, 1.5, 0, 0, 35);
      pen.at({ x: 0, y: 0, scale: 0.68 }, () => pen.line(CREAM.light, 5, path));
    }),
  );
}

/** The stamp card, 480 by 310 about the origin. Its stamps come down in turn, `ticks` after it was put down. */
export function drawCard(pen: Pen, t: Translate<Text>, stamps: readonly Stamp[], ticks: number): void {
  const isFull = stamps.length === STAMPS.length;
  pen.faint(0.35, () => pen.box(WOOD.deep, -234, -145, 480, 310, 20));
  pen.box(CREAM.light, -240, -155, 480, 310, 20);
  pen.within('M-240-135q0-20 20-20h440q20 0 20 20v99h-480z', () => {
    repeat(16, (scallop) => pen.oval(scallop % 2 ? CREAM.shade : ROSE.base, scallop * 30 - 225, -84, 15));
    pen.box(SAGE.deep, -240, -155, 480, 72);
  });
  pen.write(AMBER.light, t(isFull ? 'fullCard' : 'cardHeading'), 0, -117, 42, 440);
  for (const [place, stamp] of STAMPS.entries()) {
    const inked = stamps.includes(stamp) ? clamp((ticks - 8 - 6 * place) / 10, 0, 1) : 0;
    pen.at({ x: 98 * (place % 3) - 178, y: 96 * Math.floor(place / 3) - 8 }, () =>
      drawStamp(pen, stamp, inked),
    );
  }
  repeat(13, (dash) => pen.box(CREAM.deep, 76, dash * 15 - 52, 2.5, 8, 1));
  const tally = t('stampCount', { number: stamps.length, count: STAMPS.length });
  pen.write(isFull ? BERRY.shade : WOOD.deep, tally, 158, 18, 92, 140);
  pen.write(WOOD.shade, t('stamps'), 158, 80, 28, 140);
}

/** The card's stub, which drops in at the top of the picture when a stamp has just been earned. */
export function paintNewStamp(easel: Easel, stamp: Stamp, ticks: number): void {
  const { pen, state, view, pixelsAUnit, reducedMotion } = easel;
  if (ticks >= STUB_TICKS || state.scene === 'keepsake') return;
  const down = reducedMotion ? 1 : easeOut(Math.min(ticks, STUB_TICKS - ticks) / 14);
  const scale = Math.max(0.36, 0.28 / pixelsAUnit);
  const stamps = stampsOf(state);
  pen.at({ x: view.x + view.width / 2, y: view.y + scale * (130 * down - 70), scale }, () => {
    pen.faint(0.35, () => pen.box(WOOD.deep, -310, -60, 628, 128, [0, 0, 30, 30]));
    pen.box(CREAM.light, -314, -62, 628, 120, [0, 0, 30, 30]);
    for (const [place, each] of STAMPS.entries()) {
      const isFalling = each === stamp && !reducedMotion;
      const inked = isFalling ? clamp((ticks - 18) / 10, 0, 1) : Number(stamps.includes(each));
      pen.at({ x: 100 * place - 250, y: 0 }, () => drawStamp(pen, each, inked));
    }
  });
}
