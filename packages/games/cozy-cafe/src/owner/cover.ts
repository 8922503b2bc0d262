import type { Size, Work } from '@pocket-arcade/core';
import {
  createPen,
  initialsOf,
  paintWords,
  seedOf,
  type Context,
  type Drawing,
  type Theme,
} from '@pocket-arcade/stage';
import { cycle, pathOf, repeat } from '../art/easel.ts';
import { drawFern, drawMonstera } from '../art/plants.ts';
import { drawCakeStand, drawCroissant, drawCup, drawShadow, drawTeapot } from '../art/props.ts';
import { AMBER, BERRY, CREAM, DUSK, PLUM, ROSE, SAGE, WOOD } from '../palette.ts';

/** The wall, the arch behind the subject, and the table. */
const SCHEMES = [
  [SAGE.deep, AMBER.light, ROSE.base],
  [DUSK.shade, ROSE.pale, AMBER.shade],
  [ROSE.deep, CREAM.base, SAGE.shade],
  [PLUM.bark, PLUM.pale, BERRY.base],
  [WOOD.deep, AMBER.base, DUSK.light],
] as const;

/** Each subject, and the scale at which it fills the arch. */
const SUBJECTS: readonly (readonly [Drawing, number])[] = [
  [drawTeapot, 1.35],
  [(pen) => drawCup(pen, BERRY.base), 1.9],
  [drawFern, 0.95],
  [drawCakeStand, 1],
  [drawCroissant, 1.9],
  [drawMonstera, 0.46],
];

/** A poster narrower than this has room for initials only. */
const NARROWEST_TITLED = 160;

/** A cafe poster: a still life in an arch, beside the work's title. */
export function paintCover(
  context: Context,
  { title }: Work,
  size: Size,
  { font }: Pick<Theme, 'font'>,
): void {
  const pen = createPen(context, font);
  const hash = seedOf(title);
  const [wall, arch, table] = cycle(SCHEMES, hash);
  const [subject, near] = cycle(SUBJECTS, hash / SCHEMES.length);
  const scale = size.width / 240;
  const height = size.height / scale;
  const floor = height * 0.8;
  pen.within(pathOf({ ...size, x: 0, y: 0 }), () =>
    pen.at({ x: 0, y: 0, scale }, () => {
      pen.box(wall, 0, 0, 240, height);
      pen.box(arch, 12, floor - 108, 92, 108, [46, 46, 0, 0]);
      pen.box(table, 0, floor, 240, height);
      repeat(10, (check) => pen.faint(0.3, () => pen.box(CREAM.light, check * 24 + 6, floor, 12, height)));
      drawShadow(pen, 58, floor + 7, 38);
      pen.at({ x: 58, y: floor + 7, scale: near }, () => subject(pen));
      if (size.width < NARROWEST_TITLED)
        return pen.write(CREAM.light, initialsOf(title), 172, floor / 2, 84, 116);
      context.fillStyle = CREAM.light;
      paintWords(
        context,
        title,
        { x: 112, y: 10, width: 120, height: floor - 16 },
        { font, size: 28, least: 16 },
      );
    }),
  );
}
