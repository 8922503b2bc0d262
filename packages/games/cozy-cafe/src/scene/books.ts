import { SHAPES, SPOTS } from '@pocket-arcade/core/cozy-cafe';
import { easeOut, type Layers, type Pen } from '@pocket-arcade/stage';
import { drawDimCorners } from '../art/interior.ts';
import { drawBean, drawLatteFromAbove } from '../art/machine.ts';
import { drawLeaf } from '../art/plants.ts';
import { band, cycle, repeat, type Easel } from '../art/easel.ts';
import { AMBER, BERRY, CREAM, DUSK, LEAF, PLUM, ROSE, SAGE, WOOD } from '../palette.ts';
import { fillsSpread, quoteOf } from '../wording.ts';
import { drawDisc, drawWood } from './close-up.ts';

const FLOWERS = [ROSE.base, PLUM.light, AMBER.base, DUSK.light, BERRY.base];

const BACKDROP: Layers = [
  (pen) => {
    drawWood(pen);
    repeat(8, (plank) => pen.faint(0.5, () => band(pen, WOOD.shade, plank * 150 - 230, plank * 150 - 227.5)));
  },
  (pen) => pen.glow(AMBER.light, 520, 260, 560, 0.6),
  (pen) => {
    pen.at({ x: 52, y: 300, scale: 0.95, angle: 0.7 }, () => drawLatteFromAbove(pen, 'heart'));
    for (const [index, [x, y]] of (
      [
        [926, 520],
        [904, 566],
        [938, 560],
      ] as const
    ).entries())
      drawBean(pen, x, y, index * 2);
    repeat(7, (leaf) =>
      drawLeaf(
        pen,
        leaf % 2 ? LEAF.base : LEAF.shade,
        972 - leaf * 9,
        20 + (leaf % 3) * 12 - leaf * 4,
        3.6,
        2.9 + leaf * 0.3,
      ),
    );
    drawDimCorners(pen);
  },
  (pen) => {
    pen.faint(0.3, () => pen.box(WOOD.deep, 156, 92, 744, 478, 16));
    pen.box(SAGE.deep, 148, 82, 744, 476, 14);
    pen.fill(BERRY.base, 'M532 520h24v72l-12-11-12 11z');
    for (const stretch of [1, -1]) {
      pen.at({ ...SPOTS.page, stretch }, () => {
        pen.fill(CREAM.deep, 'M0 6V-440L361-448V2Q170-24 0 6');
        pen.line(CREAM.base, 1.4, 'M354-450V-7Q170-36 8 1M358-448V-2Q170-29 8 4');
        pen.fill(CREAM.light, SHAPES.page);
        pen.within(SHAPES.page, () =>
          repeat(9, (band) =>
            pen.faint(0.035, () => pen.box(WOOD.base, 0, -480, 3 + band * band * 0.7, 490)),
          ),
        );
      });
    }
  },
];

/** Each page has a pressed flower of its own. */
function drawSprig(pen: Pen, page: number): void {
  const colour = cycle(FLOWERS, page);
  const petals = 5 + (page % 3) * 2;
  pen.faint(0.3, () => pen.oval(ROSE.pale, 0, -150, 116, 140));
  for (const [index, [x, y]] of (
    [
      [-62, -180],
      [58, -150],
      [4, -246],
    ] as const
  ).entries()) {
    pen.line(LEAF.base, 3, `M0 0Q${-x * 0.1} ${y * 0.55} ${x} ${y}`);
    repeat(3, (leaf) => {
      const share = 0.3 + leaf * 0.19;
      const along = 2 * share * (1 - share);
      const side = index === 2 ? (leaf % 2) * 2 - 1 : Math.sign(x);
      drawLeaf(
        pen,
        leaf % 2 ? SAGE.base : SAGE.shade,
        -x * 0.1 * along + x * share * share,
        y * 0.55 * along + y * share * share,
        2 - leaf * 0.3,
        side * 1.15,
      );
    });
    repeat(petals, (petal) =>
      pen.faint(0.8, () =>
        pen.at({ x, y, angle: (petal * 2 * Math.PI) / petals + index }, () =>
          pen.oval(colour, 0, -17 - index * 2, 56 / petals, 16 + index),
        ),
      ),
    );
    pen.oval(AMBER.light, x, y, 8);
    pen.oval(AMBER.deep, x, y, 4);
  }
  pen.at({ x: 0, y: -26, angle: -0.14 }, () =>
    pen.faint(0.75, () => pen.fill(AMBER.light, 'M-34-10h68l-4 5 4 5-4 5 4 5h-68l4-5-4-5 4-5z')),
  );
}

export function paintBooks(easel: Easel): void {
  const { pen, state } = easel;
  const page = state.quote % (FLOWERS.length * 3);
  easel.still('desk', easel.view, BACKDROP);
  if (easel.tall) pen.at({ x: 690, y: 672, scale: 0.85, angle: 0.3 }, () => drawLatteFromAbove(pen, 'heart'));
  const quote = quoteOf({ index: state.quote, own: state.quotes[state.quote] ?? null }, easel.t);
  // Under a long quote, only the flower's stain is left.
  pen.faint(fillsSpread(quote.text) ? 0.14 : 1, () =>
    easel.still(`sprig ${page}`, { x: 210, y: 150, width: 270, height: 320 }, (baking) =>
      baking.at({ x: 342, y: 452 }, () => drawSprig(baking, page)),
    ),
  );
  const fold = 40 + 26 * easel.lift('page');
  pen.fill(CREAM.shade, `M870 533v${-fold}L${870 - fold} ${533 - fold * 0.13}z`);
  pen.fill(
    CREAM.deep,
    `M870 ${533 - fold}L${870 - fold} ${533 - fold * 0.13}q10-${fold * 0.4} 4-${fold * 0.85}z`,
  );
  const turning = easel.press('page');
  if (turning > 0) {
    const stretch = Math.cos(Math.PI * easeOut(1 - turning));
    pen.faint(turning * 3, () => pen.at({ ...SPOTS.page, stretch }, () => pen.fill(CREAM.base, SHAPES.page)));
  }
  drawDisc(easel, 'again', 'page');
}
