import type { Rectangle } from '@pocket-arcade/core';
import { keepsakeOf, type Keepsake } from '@pocket-arcade/core/cozy-cafe';
import { grain, paintWords, type Drawing, type Layers, type Pose } from '@pocket-arcade/stage';
import { around, cycle, pathOf, repeat, type Easel } from '../art/easel.ts';
import { drawDimCorners } from '../art/interior.ts';
import { drawBean, drawLatteFromAbove } from '../art/machine.ts';
import { treeLayers, type Tree } from '../art/tree.ts';
import { drawSparkle } from '../art/weather.ts';
import { AMBER, BERRY, CREAM, PLUM, ROSE, SAGE, WOOD } from '../palette.ts';
import { owned } from '../parts.ts';
import { drawWood } from '../scene/close-up.ts';
import { ROOT, landscapeIn, treeOf } from '../scene/tree.ts';
import { drawCard } from './card.ts';

/** What the keepsake is painted with, in the cafe or for saving. */
export type Table = Pick<Easel, 'pen' | 't' | 'tall' | 'font' | 'owner' | 'still' | 'print'>;

type Setting = Record<'photo' | 'card' | 'receipt' | 'cup' | 'thanks', Pose>;

const WIDE: Setting = {
  photo: { x: 252, y: 282, angle: -0.07, scale: 1.08 },
  card: { x: 676, y: 190, angle: 0.04 },
  receipt: { x: 586, y: 336, angle: -0.05 },
  cup: { x: 842, y: 492, angle: -0.2, scale: 1 },
  thanks: { x: 818, y: 372, angle: -0.05 },
};
const UPRIGHT: Setting = {
  photo: { x: 366, y: 206, angle: -0.06, scale: 0.96 },
  card: { x: 480, y: 566, angle: 0.025, scale: 1.08 },
  receipt: { x: 654, y: 22, angle: 0.05 },
  cup: { x: 700, y: 344, angle: -0.2, scale: 0.72 },
  thanks: { x: 657, y: 714, angle: -0.04, scale: 0.92 },
};

const FILM: Rectangle = { x: -150, y: -168, width: 300, height: 288 };
const RECEIPT: Rectangle = { x: -112, y: 0, width: 224, height: 250 };

export const CLOTH: readonly Drawing[] = [
  (pen) => drawWood(pen),
  (pen) =>
    pen.at({ x: 480, y: 340, angle: 0.5 }, () => {
      pen.faint(0.3, () => pen.box(WOOD.deep, -374, -352, 760, 720));
      pen.box(SAGE.deep, -380, -360, 760, 720);
      repeat(9, (stripe) =>
        pen.faint(0.3, () => {
          pen.box(SAGE.shade, stripe * 80 - 340, -360, 40, 720);
          pen.box(SAGE.shade, -380, stripe * 80 - 340, 760, 40);
        }),
      );
    }),
  (pen) => {
    pen.glow(AMBER.light, 480, 300, 560, 0.35);
    drawDimCorners(pen);
    repeat(3, (bean) => drawBean(pen, 40 + bean * 19, 470 + (bean % 2) * 26, bean * 2));
  },
];

/** The visitor's own tree, in a square. */
function exposureOf({ still }: Table, tree: Tree): Layers {
  const crown = treeLayers(tree, 1, (onto, name, area, draw) => still(name, area, draw, onto));
  const rooted = crown.map(
    (layer): Drawing =>
      (pen) =>
        pen.at(ROOT, () => layer(pen)),
  );
  return [...landscapeIn(tree.season), ...rooted].map(
    (layer): Drawing =>
      (pen) =>
        pen.within(pathOf(FILM), () => pen.at({ x: -205, y: -146, scale: 0.45 }, () => layer(pen))),
  );
}

function drawPhoto(table: Table, tree: Tree | null): void {
  const { pen, t } = table;
  pen.faint(0.35, () => pen.box(WOOD.deep, -160, -176, 334, 376, 6));
  pen.box(CREAM.light, -167, -185, 334, 376, 6);
  if (tree) table.still('photo', FILM, exposureOf(table, tree));
  else {
    pen.fill(pen.ramp(-168, 120, [PLUM.deep, PLUM.shade]), pathOf(FILM));
    repeat(9, (star) =>
      drawSparkle(pen, 260 * grain(star, 1) - 130, 44 * grain(star, 2) - 150, 0.3 + (star % 3) / 4),
    );
    table.still(`host ${t('secretHint')}`, FILM, ({ context }) => {
      context.fillStyle = PLUM.pale;
      paintWords(context, t('secretHint'), around(FILM, -30), { font: table.font, size: 30, least: 22 });
    });
  }
  pen.write(PLUM.bark, t(tree ? 'photoCaption' : 'blankPhoto'), 0, 156, 29, 300);
  pen.at({ x: 0, y: -186, angle: 0.06 }, () =>
    pen.faint(0.85, () => pen.fill(ROSE.light, 'M-56-15H56l-5 7 5 8-5 7 5 8H-56l5-8-5-7 5-8z')),
  );
}

/** An owner's skills are served with the order. */
function drawReceipt({ t, font, owner, still }: Table, { served, strokes }: Keepsake): void {
  const items: [string, number][] = [
    [t('receiptLattes'), served],
    [t('receiptStrokes'), strokes],
    ...(owner?.skills.slice(0, 2) ?? []).map((skill): [string, number] => [skill, 1]),
  ];
  const step = 116 / items.length;
  still(`host receipt ${items.join()}`, around(RECEIPT, 14), (pen) => {
    const paper = `M-112 0h224v244${'l-8 8l-8-8'.repeat(14)}z`;
    pen.faint(0.35, () => pen.at({ x: 5, y: 6 }, () => pen.fill(WOOD.deep, paper)));
    pen.fill(CREAM.base, paper);
    pen.write(WOOD.deep, t('name'), 0, 42, 28, 190);
    for (const y of [66, 192]) repeat(16, (dash) => pen.box(WOOD.light, dash * 12 - 94, y, 7, 2));
    for (const [row, [item, count]] of items.entries()) {
      const y = 72 + row * step;
      pen.write(WOOD.deep, t('receiptCount', { count }), 76, y + step / 2, 22, 46);
      paintWords(
        pen.context,
        item,
        { x: -94, y, width: 144, height: step },
        { font, size: 22, align: 'left' },
      );
    }
    pen.write(BERRY.shade, t('receiptTotal'), 0, 218, 26, 190);
  });
}

/** What a visit leaves on the table: a photo of its tree, the stamp card, the receipt and the last cup. */
export function drawKeepsake(table: Table, keepsake: Keepsake, tree: Tree | null, ticks: number): void {
  const { pen, t } = table;
  const setting = table.tall ? UPRIGHT : WIDE;
  pen.at(setting.receipt, () => drawReceipt(table, keepsake));
  if (keepsake.served > 0) pen.at(setting.cup, () => drawLatteFromAbove(pen, keepsake.art));
  pen.at(setting.photo, () => drawPhoto(table, tree));
  pen.at(setting.card, () => drawCard(pen, t, keepsake.stamps, ticks));
  pen.at(setting.thanks, () => owned.get()?.paintThanks(table));
}

/** Petals of the tree drift over a full card. */
function drawPetals({ pen, view, seconds }: Easel, { season }: Tree): void {
  repeat(18, (petal) => {
    const fall = (seconds * (0.05 + 0.04 * grain(petal, 0)) + grain(petal, 7)) % 1;
    const x = view.x + view.width * grain(petal, 3) + 24 * Math.sin(seconds + petal);
    pen.at({ x, y: view.y - 10 + fall * (view.height + 20), angle: seconds + petal }, () =>
      pen.fill(cycle(season.blossom, 1 + (petal % 2)), 'M-8 0Q0-10 8 0Q0 8-8 0'),
    );
  });
}

export function paintKeepsake(easel: Easel): void {
  const { state, reducedMotion, inviting } = easel;
  const keepsake = keepsakeOf(state);
  const tree = keepsake.stamps.includes('tree') ? treeOf(state.tree) : null;
  easel.still('table', easel.view, CLOTH);
  drawKeepsake(easel, keepsake, tree, reducedMotion || !inviting ? Infinity : state.sceneTicks);
  if (tree && state.collected && !reducedMotion) drawPetals(easel, tree);
}
