import type { Point } from '@pocket-arcade/core';
import type { Drawing, Pen } from '@pocket-arcade/stage';
import { PAPER } from '../palette.ts';
import { LEAF, cut, disc, glue, rosette, scrap, star, tear, torn } from './paper.ts';
import { paintFrame } from './window.ts';

const FLOOR_Y = 540;
/** The wall and the floor go on this far past the room, to fill a frame of another shape. */
export const BEYOND = 1080;
export const BREADTH = 3000;

/** Wallpaper, with a lamp's light laid on it in rings of tissue. */
export function paintWall(pen: Pen, lamp: Point): void {
  pen.box(pen.ramp(0, 420, [PAPER.rafter, PAPER.wall]), -BEYOND, -BEYOND, BREADTH, BREADTH);
  pen.faint(0.08, () => {
    for (let x = -BEYOND; x < BREADTH - BEYOND; x += 40) pen.box(PAPER.gold, x, -BEYOND, 3, BREADTH);
  });
  for (const radius of [260, 190, 125, 70])
    pen.faint(0.17, () =>
      pen.fill(radius > 150 ? PAPER.orange : PAPER.gold, torn(disc(lamp.x, lamp.y, radius))),
    );
}

/** It stands on the origin and shines to the left. */
export function paintLamp(pen: Pen): void {
  pen.faint(0.3, () => pen.fill(PAPER.gold, torn('M-70-78L-30-58L-24 0H-140z')));
  pen.glow(PAPER.gold, -52, -66, 90, 0.8);
  pen.line(PAPER.bark, 5, 'M0-6L18-58L-32-96');
  pen.oval(PAPER.amber, 18, -58, 5);
  pen.oval(PAPER.white, -52, -68, 11);
  glue(pen, PAPER.spruce, 'M-22 0Q0-20 22 0zM-78-80Q-62-108-40-100L-33-108L-22-101L-25-92Q-14-76-26-55z');
}

export function paintCat(pen: Pen, isAwake: boolean): void {
  pen.line(PAPER.orange, 9, 'M36-6Q54 0 46 20T52 42');
  glue(pen, PAPER.orange, 'M-30 0C-34-44 44-50 44-6Q44 0 36 0z', 2);
  pen.fill(PAPER.rust, 'M0-35l4 16 4-16zM14-35l1 16 7-14zM28-30l-3 14 9-10z');
  glue(pen, PAPER.orange, 'M-51-18L-49-46L-36-36H-24L-11-46L-9-18Q-9-2-30-2Q-51-2-51-18z', 2);
  pen.fill(PAPER.blush, 'M-46-40l7 5-7 4zM-14-40l-7 5 7 4z');
  pen.oval(PAPER.cream, -30, -10, 10, 7);
  for (const x of [-40, -21]) {
    if (isAwake) {
      pen.fill(PAPER.cream, `M${x - 6}-24h12a6 7 0 0 1-12 0z`);
      pen.oval(PAPER.ink, x - 2, -21, 2.4, 3);
    }
    pen.line(PAPER.ink, 1.6, `M${x - 6}-24q6 ${isAwake ? 0 : 7} 12 0`);
  }
  pen.line(PAPER.ink, 1, 'M-36-10q3 4 6-2q3 6 6 2M-44-13l-13-2m13 5l-12 3M-16-13l13-2m-13 5l12 3');
  pen.fill(PAPER.berry, 'M-33-16h6l-3 4z');
}

export function paintOpenBook(pen: Pen): void {
  glue(pen, PAPER.berry, 'M-66 4L-54-18H54L66 4z', 2);
  glue(pen, PAPER.cream, 'M-62 0L-50-22Q-20-28 0-18Q20-28 50-22L62 0Q24-6 0 2Q-24-6-62 0z', 1);
  pen.line(
    PAPER.wood,
    1.2,
    'M0-17V1M-45-17q20-4 37 2M-48-12q20-4 40 2M-51-7q20-3 30-1M45-17q-20-4-37 2M48-12q-20-4-40 2',
  );
}

function paintShell(pen: Pen): void {
  for (let x = -BEYOND; x < BREADTH - BEYOND; x += 50) cut(pen, PAPER.panel, scrap(x, 456, 49, 90), 2);
  glue(pen, PAPER.darkWood, scrap(-BEYOND, 450, BREADTH, 10));
  pen.box(PAPER.darkWood, -BEYOND, FLOOR_Y, BREADTH, BEYOND);
  for (const y of [558, 582, 612]) pen.box(PAPER.panel, -BEYOND, y, BREADTH, 2);
  glue(pen, PAPER.rafter, scrap(-BEYOND, FLOOR_Y - 12, BREADTH, 13));
  for (const [ring, colour] of [PAPER.rafter, PAPER.wall, PAPER.rafter].entries())
    glue(pen, colour, rosette(420, 594, 300 - 40 * ring, 90, 31 - 6 * ring), 1);
}

function paintCurtain(pen: Pen): void {
  for (let fold = 0; fold < 3; fold++) {
    const [top, waist] = [226 + 26 * fold, 262 + 10 * fold];
    const cloth = `M${top} 82H306Q306 240 292 340L304 476H${waist - 10}L${waist} 340Q${top} 250 ${top} 82z`;
    tear(pen, fold % 2 ? PAPER.pine : PAPER.spruce, cloth, 3, 0.2);
  }
  glue(pen, PAPER.amber, scrap(259, 334, 36, 8), 2);
}

/** One swag of fairy lights. */
function paintLights(pen: Pen, left: number, top: number, width: number): void {
  pen.line(PAPER.bark, 2, `M${left} ${top}q${width / 2} 60 ${width} 0`);
  for (let along = 24; along < width; along += 36) {
    const share = along / width;
    const [x, y] = [left + along, top + 6 + 120 * share * (1 - share)];
    pen.glow(PAPER.amber, x, y, 34, 0.6);
    pen.oval(PAPER.gold, x, y, 4, 6);
  }
}

/** Paper stars on threads, for the wall above the window. They are dull, so as not to look like things to catch. */
function paintStars(pen: Pen): void {
  for (let x = 170; x < 700; x += 100) {
    const y = 28 + 16 * Math.sin(x * x);
    pen.line(PAPER.bark, 1.5, `M${x}-24V${y}`);
    glue(pen, x % 200 > 100 ? PAPER.wall : PAPER.darkWood, star(x, y, 22), 2);
  }
}

function paintKeepsakes(pen: Pen): void {
  for (const side of [-1, 1])
    pen.at({ x: 56 + 16 * side, y: 306 + 26 * side, angle: 0.12 * side, stretch: side }, () => {
      glue(pen, PAPER.wood, scrap(-21, -24, 42, 50), 2);
      pen.box(side < 0 ? PAPER.rust : PAPER.pine, -16, -19, 32, 32);
      pen.fill(PAPER.rafter, 'M-16 13L-4-8L4 4L9-2L16 13z');
    });
  glue(pen, PAPER.darkWood, scrap(752, 205, 90, 9), 5);
  glue(pen, PAPER.rust, 'M776 180H810L805 205H781z', 2);
  for (let leaf = 0; leaf < 17; leaf++) {
    const isTrailing = leaf > 5;
    const place = { x: 796 - leaf + 4 * Math.sin(leaf), y: Math.max(180, 132 + 9 * leaf) };
    pen.at(
      { ...place, angle: isTrailing ? 0.7 + 1.7 * (leaf % 2) : -0.6 * leaf, scale: isTrailing ? 1 : 1.5 },
      () => glue(pen, PAPER.pine, LEAF, 1.5),
    );
  }
}

function paintBed(pen: Pen): void {
  const quilt = torn('M62 468Q140 452 214 468Q226 510 222 552Q140 562 58 550z');
  glue(pen, PAPER.wood, 'M-4 572V420Q6 402 16 420V520H220V474Q229 458 238 474V572H222V542H16V572z', 5);
  glue(pen, PAPER.rust, scrap(16, 486, 200, 36));
  tear(pen, PAPER.oat, 'M16 450Q50 446 78 468L76 490H18z');
  glue(pen, PAPER.spruce, quilt);
  pen.within(quilt, () => {
    for (let patch = 0; patch < 15; patch++) {
      const [x, y] = [84 + 29 * (patch % 5), 458 + 34 * Math.floor(patch / 5)];
      glue(pen, patch % 2 ? PAPER.pine : PAPER.darkWood, `M${x} ${y}h29l-29 34z`, 1);
    }
    tear(pen, PAPER.pine, scrap(54, 452, 30, 110));
  });
  pen.at({ x: 150, y: 468 }, () => paintCat(pen, false));
}

function paintDesk(pen: Pen): void {
  glue(pen, PAPER.darkWood, 'M636 470H836V572H752V486H652L646 572H636z', 5);
  for (const y of [486, 526]) {
    glue(pen, PAPER.wood, scrap(759, y, 70, 35), 2);
    pen.oval(PAPER.bark, 794, y + 17, 4);
  }
  pen.at({ x: 716, y: 459, scale: 0.7 }, () => paintOpenBook(pen));
  pen.at({ x: 808, y: 463 }, () => paintLamp(pen));
  glue(pen, PAPER.wood, scrap(624, 462, 220, 12), 5);
}

/** Everything that never changes. It keeps low and to the sides, and an upright frame draws the furniture in. */
export function roomLayers(tall: boolean): Drawing[] {
  const inset = tall ? 105 : 0;
  return [
    (pen) => paintWall(pen, { x: 756 - inset, y: 396 }),
    paintShell,
    paintFrame,
    (pen) => {
      for (const side of [-1, 1]) pen.at({ x: 420, y: 0, stretch: side }, () => paintCurtain(pen));
      glue(pen, PAPER.wood, scrap(100, 76, 640, 10));
    },
    (pen) => {
      paintKeepsakes(pen);
      paintStars(pen);
      paintLights(pen, -30, 130, 145);
      for (const y of tall ? [-46, -170] : []) for (const x of [20, 420]) paintLights(pen, x, y, 400);
    },
    (pen) => {
      pen.at({ x: inset / 2, y: 0 }, () => paintBed(pen));
      pen.at({ x: -inset, y: 0 }, () => paintDesk(pen));
    },
  ];
}
