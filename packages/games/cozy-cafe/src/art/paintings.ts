import type { Rectangle } from '@pocket-arcade/core';
import { grain, paintPrint, type Drawing, type Pen } from '@pocket-arcade/stage';
import { around, cycle, pathOf, repeat, type Easel } from './easel.ts';
import { AMBER, BERRY, CREAM, DUSK, LEAF, PLUM, ROSE, SAGE, STEEL, WOOD } from '../palette.ts';
import { owned } from '../parts.ts';
import { drawLeaf } from './plants.ts';
import { drawSparkle } from './weather.ts';

/** The cafe's own pictures are painted at this size. */
export const CANVAS = { width: 400, height: 300 } as const;

function paintHarbour(pen: Pen): void {
  pen.box(pen.ramp(0, 190, [ROSE.base, ROSE.light, AMBER.light]), 0, 0, 400, 300);
  pen.glow(AMBER.pale, 170, 160, 150, 0.9);
  pen.oval(CREAM.light, 170, 160, 46);
  pen.line(ROSE.pale, 12, 'M40 62h80M80 76h76M230 44h60M250 102h44');
  pen.box(pen.ramp(184, 300, [SAGE.base, SAGE.deep]), 0, 184, 400, 116);
  pen.fill(ROSE.shade, 'M0 185v-26q30-20 56 4q30 6 44 22z');
  repeat(6, (glint) =>
    pen.line(AMBER.light, 4, `M${130 + glint * 6 + (glint % 2) * 8} ${194 + glint * 14}h${74 - glint * 12}`),
  );
  pen.fill(WOOD.shade, 'M262 206q14-14 24-34q40-26 114-20v62z');
  pen.fill(LEAF.base, 'M282 176q30-34 118-28v18q-70-8-118 10');
  pen.fill(CREAM.light, 'M322 160l7-78h20l7 78z');
  pen.fill(BERRY.base, 'M324 140l2-18h26l2 18zM327 106l2-14h20l2 14zM325 66l14-15 14 15z');
  pen.box(AMBER.base, 330, 66, 18, 14);
  pen.box(WOOD.deep, 324, 79, 30, 4, 2);
  pen.fill(CREAM.light, 'M88 238V150q34 40 42 88zM82 238v-70q-10 44-34 70z');
  pen.fill(BERRY.shade, 'M46 243h90q-8 20-26 20H68q-16 0-22-20');
  pen.line(WOOD.shade, 2.4, 'M206 82q8-8 14 0q6-8 14 0M186 102q6-6 10 0q4-6 10 0');
}

function paintLemons(pen: Pen): void {
  pen.box(SAGE.shade, 0, 0, 400, 300);
  repeat(10, (stripe) => pen.faint(0.3, () => pen.box(SAGE.base, stripe * 42 + 4, 0, 18, 220)));
  pen.box(CREAM.light, 0, 216, 400, 84);
  pen.faint(0.4, () => {
    repeat(10, (stripe) => pen.fill(ROSE.base, `M${stripe * 42} 216h20l${stripe * 6 - 27} 84h-26z`));
    repeat(3, (stripe) => pen.box(ROSE.base, 0, 226 + stripe * 28, 400, 12));
  });
  pen.line(LEAF.deep, 3.5, 'M164 130Q160 70 108 44M166 130Q186 60 262 48');
  for (const [index, [x, y]] of (
    [
      [150, 82],
      [132, 60],
      [110, 45],
      [184, 92],
      [204, 70],
      [232, 55],
      [258, 48],
    ] as const
  ).entries()) {
    drawLeaf(pen, LEAF.deep, x, y, 1.9, index < 3 ? -1.9 : 1.9);
    drawLeaf(pen, LEAF.light, x, y, 1.8, index < 3 ? 0.1 : 0.3);
  }
  pen.faint(0.2, () => pen.oval(WOOD.deep, 210, 254, 120, 14));
  pen.ring(DUSK.base, 9, 114, 172, 24, 30);
  pen.fill(DUSK.base, 'M134 250C96 200 146 164 136 116h66q-16 18-10 40q40 56 2 94z');
  pen.line(CREAM.light, 3, 'M126 200q10-14 20 0t20 0 20 0 18-2M128 218h74');
  for (const [x, y, angle] of [
    [250, 92, 1.4],
    [282, 232, -0.4],
    [236, 248, 0.15],
  ] as const) {
    pen.at({ x, y, angle }, () => {
      pen.fill(AMBER.shade, 'M-36 0C-20-32 20-32 36 0C20 32-20 32-36 0');
      pen.fill(AMBER.base, 'M-36 0C-20-32 20-32 34-3C14 18-20 18-36 0');
      pen.line(AMBER.pale, 3.5, 'M-16-10q8-7 18-6');
    });
  }
}

function paintRooftops(pen: Pen): void {
  pen.box(pen.ramp(0, 300, [DUSK.deep, DUSK.base, DUSK.haze]), 0, 0, 400, 300);
  repeat(16, (star) =>
    drawSparkle(pen, grain(star, 0) * 400, grain(star, 40) * 190, 0.2 + 0.5 * grain(star, 9)),
  );
  pen.glow(AMBER.light, 200, 140, 170, 0.6);
  pen.oval(AMBER.pale, 200, 140, 84);
  for (const [x, y, radius] of [
    [160, 104, 13],
    [246, 112, 9],
    [256, 160, 14],
  ] as const)
    pen.oval(AMBER.light, x, y, radius);
  pen.fill(DUSK.shade, 'M0 300V214l36-34 36 34v20h250v-30h20v-24h16v24l42 20v76z');
  pen.fill(DUSK.night, 'M30 300l60-86h220l60 86zM104 216v-34h-5v-9h36v9h-5v34z');
  pen.fill(
    DUSK.night,
    'M178 216q-8-34 12-54q-12-10-6-24l-1-20 14 11q6-2 12 0l14-11-1 20q6 14-6 24q20 20 12 54z',
  );
  pen.line(DUSK.night, 8, 'M224 211q36 4 30-22q-3-12 8-14');
  for (const x of [194, 212]) pen.oval(AMBER.base, x, 144, 3.4, 4.4);
  repeat(3, (pane) => pen.box(AMBER.base, 130 + pane * 60, 246, 22, 30, [11, 11, 0, 0]));
}

export function paintPurpleTree(pen: Pen): void {
  pen.box(pen.ramp(0, 300, [CREAM.light, ROSE.pale]), 0, 0, 400, 300);
  pen.oval(ROSE.light, 262, 190, 40);
  pen.fill(PLUM.light, 'M0 300V250q130-50 400 6v44z');
  pen.fill(
    PLUM.deep,
    'M170 262q30-30 14-70q-10-24-44-50q40 14 54 36q0-40 16-74q2 40-2 60q16-24 52-30q-46 26-44 64q2 40 16 64z',
  );
  pen.fill(PLUM.shade, 'M0 300V280q200-46 400-4v24z');
  for (const [layer, colour] of [PLUM.shade, PLUM.base, PLUM.light].entries()) {
    for (const [x, y] of [
      [140, 132],
      [206, 78],
      [262, 122],
    ] as const) {
      repeat(11 - layer * 2, (tuft) => {
        const reach = Math.sqrt(tuft / 10);
        pen.oval(
          colour,
          x - layer * 3 + 40 * reach * Math.cos(tuft * 2.4),
          y - layer * 8 + 22 * reach * Math.sin(tuft * 2.4),
          18 - layer * 4,
        );
      });
    }
  }
  repeat(7, (petal) => pen.oval(PLUM.base, 116 + petal * 28, 170 + 56 * grain(petal, 0), 4, 3));
}

export const PAINTINGS: readonly Drawing[] = [paintHarbour, paintLemons, paintRooftops];

/** Draws one of the cafe's own pictures so that it covers an area, and crops it to that. */
export function cover(pen: Pen, area: Rectangle, draw: Drawing): void {
  const scale = Math.max(area.width / CANVAS.width, area.height / CANVAS.height);
  const x = area.x + (area.width - CANVAS.width * scale) / 2;
  const y = area.y + (area.height - CANVAS.height * scale) / 2;
  pen.within(pathOf(area), () => pen.at({ x, y, scale }, () => draw(pen)));
}

/** A frame whose outer edge is `area`. The picture goes `border` inside that. */
export function drawFrame(pen: Pen, area: Rectangle, border: number, gilded: boolean): void {
  const box = (colour: string, { x, y, width, height }: Rectangle): void =>
    pen.box(colour, x, y, width, height, 2);
  pen.faint(0.22, () => box(WOOD.deep, { ...area, x: area.x + border / 4, y: area.y + border / 2 }));
  box(gilded ? AMBER.deep : WOOD.shade, area);
  box(gilded ? AMBER.base : WOOD.base, around(area, -border * 0.16));
  box(gilded ? AMBER.deep : WOOD.deep, around(area, -border * 0.48));
  box(CREAM.light, around(area, -border * 0.58));
}

/** A framed picture. Until a host's has loaded, a work has its cover and an artwork one of the cafe's own. */
export function drawPicture(easel: Easel, place: number, area: Rectangle, border: number): void {
  const { exhibition, font } = easel;
  const print = easel.print(exhibition.pictureAt(place));
  const work = exhibition.workAt(place);
  easel.still(`host picture ${place} ${print !== null}`, around(area, border), (pen) => {
    const inside = around(area, -border);
    drawFrame(pen, area, border, false);
    if (print) {
      // Neither a black logo nor a white one is lost on this mount.
      pen.fill(STEEL.shade, pathOf(inside));
      pen.context.imageSmoothingQuality = 'high';
      paintPrint(pen.context, print, inside);
    } else if (work) pen.at(inside, () => owned.get()?.paintCover(pen.context, work, inside, { font }));
    else cover(pen, inside, cycle(PAINTINGS, place));
  });
}
