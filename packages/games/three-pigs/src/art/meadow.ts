import { TURN, createRandom, type Random, type Rectangle } from '@pocket-arcade/core';
import { PAGE } from '@pocket-arcade/core/three-pigs';
import type { Pen } from '@pocket-arcade/stage';
import { COLOUR, INK, PAINT } from '../palette.ts';
import { flat, limb, ovalPath, shaded } from './ink.ts';

const HEDGE_FROM_Y = 720;
const CLOUD = 'M-36 10a9 9 0 0 1 3-18a13 13 0 0 1 20-9a15 15 0 0 1 28 5a10 10 0 0 1 15 7a8 8 0 0 1 2 15Z';

/** A scalloped oval, for foliage and clouds. */
export function billow(x: number, y: number, across: number, upright: number, bumps: number): string {
  const corners = Array.from({ length: bumps + 1 }, (_, bump) => {
    const angle = (TURN * (bump + 0.22 * Math.sin((bump % bumps) * 2.4))) / bumps;
    return `${x + across * Math.cos(angle)} ${y + upright * Math.sin(angle)}`;
  });
  const radius = (1.9 * (across + upright)) / bumps;
  return `M${corners.join(`A${radius} ${radius} 0 0 1 `)}Z`;
}

function paintFlower(pen: Pen, x: number, y: number, petals: string): void {
  pen.line(PAINT.farLeaves[0], 1.6, `M${x} ${y}q2 5 0 11`);
  for (let petal = 0; petal < 5; petal++)
    pen.at({ x, y, angle: (TURN * petal) / 5 }, () => flat(pen, petals, ovalPath(0, -4, 2.6, 3.2), 0.8));
  pen.oval(PAINT.straw[1], x, y, 2);
}

function paintTufts(pen: Pen, random: Random): void {
  const patches = [
    [92, 388],
    [190, 348],
    [150, 452],
    [330, 484],
    [450, 350],
    [490, 452],
    [780, 400],
    [-70, 440],
    [70, 770],
    [640, 660],
    [420, 900],
  ] as const;
  for (const [index, [x, y]] of patches.entries()) {
    for (let tuft = 0; tuft < 3; tuft++) {
      const place = `M${x + tuft * 22 - 22} ${y + random.between(-9, 9)}`;
      pen.line(COLOUR.grass, 1.8, `${place}q0-5-4-8m8 8q0-7 1-12m3 12q1-5 5-7`);
    }
    if (index % 3 !== 0) continue;
    paintFlower(pen, x - 9, y - 2, COLOUR.white);
    paintFlower(pen, x + 14, y + 6, index === 3 ? COLOUR.white : PAINT.pig[0]);
  }
}

/** The tree on the left. Its trunk and its lowest leaves are where the apple bounces. */
function paintTree(pen: Pen): void {
  limb(pen, PAINT.bark[0], 10, 'M14 160Q44 140 60 100M0 180Q-30 150-40 100');
  shaded(
    pen,
    PAINT.bark,
    'M-12 80H31Q26 200 30 330Q27 440 33 486Q38 504 52 510Q30 516 18 509Q6 520-10 512L-36 511Q-16 500-14 460Q-6 260-12 80Z',
    8,
  );
  pen.line(INK, 1.4, 'M12 190q-4 30 0 56M20 300q3 26-1 50M8 390q-3 30 3 62M20 470q0 16 6 26');
  flat(pen, PAINT.bark[1], ovalPath(13, 274, 5, 9), 1.6);
  shaded(pen, PAINT.farLeaves, billow(34, 72, 124, 44, 15), 8);
  shaded(pen, PAINT.leaves, billow(36, 22, 116, 62, 13), 9);
  pen.line(PAINT.farLeaves[1], 1.8, 'M112 28q6 7 13 0M124 42q6 7 13 0M84 8q6 7 13 0M20 102q6 7 13 0');
  shaded(pen, PAINT.leaves, billow(-8, 516, 44, 28, 9), 6);
  paintFlower(pen, 14, 506, COLOUR.white);
  paintFlower(pen, 62, 98, PAINT.pig[0]);
  paintFlower(pen, 104, 90, COLOUR.white);
}

function paintFence(pen: Pen, left: number, right: number): void {
  limb(pen, PAINT.cream[1], 3, `M${left} 277H${right}m0 16H${left}`);
  for (let x = left; x < right; x += 21)
    pen.at({ x, y: 305, angle: Math.sin(x) * 0.06 }, () =>
      flat(pen, PAINT.cream[0], 'M-6 0V-36L0-44 6-36V0Z', 1.8),
    );
}

/** Flowering bushes close the foot of an upright picture. */
function paintHedge(pen: Pen, left: number, right: number, bottom: number): void {
  for (let row = bottom > 1000 ? 2 : 0; row >= 0; row--) {
    for (let x = left + (row % 2) * 60; x < right + 60; x += 124) {
      const y = bottom - 52 * row + 10 * Math.sin(x);
      shaded(pen, row % 2 ? PAINT.farLeaves : PAINT.leaves, billow(x, y, 74, 44, 11), 7);
      paintFlower(pen, x - 14, y - 28, row % 2 ? PAINT.pig[0] : COLOUR.white);
    }
  }
}

export interface Plot {
  /** How much nearer to the house the two trees stand. */
  inset?: number;
  /** How many times as far from the house the lane lies. */
  depth?: number;
}

/** The land runs on past the page, as far as is `visible`. */
export function paintMeadow(pen: Pen, visible: Rectangle, { inset = 0, depth = 1 }: Plot): void {
  const [left, right, bottom] = [
    visible.x - 4,
    visible.x + visible.width + 4,
    visible.y + visible.height + 4,
  ];
  const land = (edge: string, y: number): string => `M${left} ${bottom}V${y}H-240${edge}H${right}V${bottom}Z`;
  pen.box(pen.ramp(0, 260, [COLOUR.skyHigh, COLOUR.skyLow]), left, visible.y, right - left, visible.height);
  pen.glow(COLOUR.butter, 560, -200, 170, 1);
  pen.oval(COLOUR.butter, 560, -200, 48);
  for (const [x, y] of [
    [400, -70],
    [150, -190],
    [630, -165],
    [92, 190],
    [640, 164],
    [250, 22],
    [-90, 160],
    [800, 186],
  ] as const)
    pen.at({ x, y, scale: y < 0 ? 1.7 : 1 }, () => pen.fill(COLOUR.white, CLOUD));
  pen.fill(COLOUR.farHill, land('Q-70 276 0 236T170 238T420 230T720 214T960 236', 236));
  pen.fill(COLOUR.nearHill, land('Q-90 230 0 250T200 250T720 256T960 250', 250));
  const ground = land('Q360 268 960 294', 294);
  pen.fill(pen.ramp(290, 520, [COLOUR.meadowFar, COLOUR.meadowNear]), ground);
  pen.line(COLOUR.grass, 2, ground);
  // A path branches from the lane and winds up to the door.
  const lane = land(
    'Q120 508 300 518T520 518C580 512 548 456 574 410S606 350 602 316H642C650 360 622 390 618 430S630 514 690 516T960 520',
    524,
  );
  pen.at({ x: 0, y: 316 * (1 - depth), scale: depth, stretch: 1 / depth }, () => {
    pen.fill(COLOUR.lane, lane);
    pen.line(
      COLOUR.laneEdge,
      2,
      `${lane}M130 548h16M250 564h10M262 560h6M470 540h14M580 560h12M610 366h10M588 424h12M590 484h16`,
    );
    flat(pen, COLOUR.meadowNear, land('Q120 616 360 626T960 622', 626), 0.6);
  });
  pen.faint(0.16, () => pen.fill(INK, 'M130 310H590L612 326H160Z'));
  paintTufts(pen, createRandom(4));
  paintFence(pen, left, right);
  for (let stone = 0; stone < 11; stone++)
    shaded(pen, PAINT.stone, `M${132 + stone * 42} 306h36q3 0 3 6t-4 6h-34q-4 0-4-6t3-6Z`, 3);
  if (bottom > HEDGE_FROM_Y) paintHedge(pen, left, right, bottom);
  for (const x of [-230, 950]) pen.at({ x, y: 130, scale: 0.5 }, () => paintTree(pen));
  pen.at({ x: inset, y: 0 }, () => paintTree(pen));
  pen.at({ x: PAGE.width - inset, y: 0, stretch: -1 }, () => paintTree(pen));
}
