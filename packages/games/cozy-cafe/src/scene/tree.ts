import { wrap, type Point, type Rectangle } from '@pocket-arcade/core';
import { TICKS, type State } from '@pocket-arcade/core/cozy-cafe';
import { grain, type Drawing, type Pen } from '@pocket-arcade/stage';
import { FIRST_BLOSSOM, growTree, prepareBlossom, treeLayers, type Stamp, type Tree } from '../art/tree.ts';
import { drawSparkle } from '../art/weather.ts';
import { band, cycle, repeat, seenBy, type Easel } from '../art/easel.ts';
import { AMBER, BERRY, CREAM, PLUM, type Season } from '../palette.ts';
import { drawDisc } from './close-up.ts';

export const ROOT: Point = { x: 450, y: 506 };
const CROWN: Rectangle = { x: -440, y: -500, width: 880, height: 530 };
const SHORE = 450;
const MOON = { x: 590, y: 286, radius: 132 };
const ISLAND = 'M236 540q26-16 70-20q60-22 144-21t136 20q62 0 92 22q-90 12-220 12t-222-13';
/** The paper lanterns on the lake: where each floats, and how large it looks. */
const FLOATS = [
  [196, 492, 0.55],
  [150, 520, 0.75],
  [742, 528, 0.7],
  [800, 566, 1],
  [890, 544, 0.8],
  [300, 660, 1.4],
  [660, 690, 1.7],
] as const;

const trees = new WeakMap<object, Tree>();

export function treeOf(planted: State['tree']): Tree {
  const tree = trees.get(planted) ?? growTree(planted.seed);
  trees.set(planted, tree);
  return tree;
}

function drawLantern(pen: Pen): void {
  pen.glow(AMBER.base, 0, -50, 70, 0.7);
  pen.box(AMBER.light, -11, -62, 22, 22);
  pen.fill(
    PLUM.deep,
    'M-20 4l6-10h8v-24l-12-6v-5h36v5L6-30v24h8l6 10zM-30-64q20-2 26-16q-3-8 4-11q7 3 4 11q6 14 26 16l-4 5h-52z',
  );
  pen.line(PLUM.deep, 3, 'M-11-60v20M0-60v20M11-60v20');
}

function drawFloat(pen: Pen): void {
  pen.glow(AMBER.base, 0, -10, 46, 0.75);
  repeat(4, (ripple) =>
    pen.faint(0.6 - 0.13 * ripple, () =>
      pen.oval(AMBER.light, ripple % 2 ? 2 : -2, 6 + ripple * 5, 12 - ripple * 2, 1.3),
    ),
  );
  pen.box(pen.ramp(-22, 0, [AMBER.shade, AMBER.pale]), -9, -22, 18, 22, 2);
  pen.line(AMBER.deep, 1, 'M3-21V0');
  pen.box(PLUM.deep, -12, -1, 24, 4, 2);
}

function drawIsland(pen: Pen, { hills, blossom }: Season): void {
  pen.faint(0.3, () =>
    repeat(6, (ripple) =>
      pen.oval(PLUM.deep, 450 + (ripple % 2) * 18, 550 + ripple * 8, 224 - ripple * 34, 7 - ripple),
    ),
  );
  pen.fill(pen.ramp(496, 548, [hills[1], PLUM.deep]), ISLAND);
  for (const [x, y, scale] of [
    [300, 538, 1],
    [334, 544, 0.55],
    [562, 546, 0.65],
  ] as const)
    pen.at({ x, y, scale }, () => {
      pen.fill(PLUM.bark, 'M-30 0l6-20 18-12 20 5L28-8l2 8q-30 5-60 0');
      pen.fill(hills[0], 'M-6-32l20 5L28-8 10-20-14-23z');
    });
  for (const x of [258, 362, 530, 660])
    pen.fill(PLUM.deep, `M${x} 540q-2-16-11-24q11 6 14 17q0-18 5-29q-1 14 1 28q4-11 13-15q-8 9-9 23z`);
  repeat(150, (petal) =>
    pen.oval(
      cycle(blossom, petal % 3),
      450 + (grain(petal, 1) - grain(petal, 2)) * 170,
      516 + grain(petal, 3) * 28,
      2.6,
      1.1,
    ),
  );
  pen.at({ x: 612, y: 530, scale: 0.85 }, () => drawLantern(pen));
}

export function landscapeIn(season: Season): Drawing[] {
  const { sky, hills } = season;
  return [
    (pen) => {
      const { x, y, width } = seenBy(pen);
      band(pen, pen.ramp(0, SHORE, sky));
      repeat(44, (star) =>
        pen.faint(0.8, () =>
          drawSparkle(
            pen,
            x + grain(star, 0) * width,
            y + grain(star, 1) ** 2 * (240 - y),
            0.12 + 0.4 * grain(star, 2) ** 3,
          ),
        ),
      );
    },
    (pen) => {
      pen.glow(AMBER.pale, MOON.x, MOON.y, 380, 0.6);
      pen.oval(
        pen.ramp(MOON.y - MOON.radius, MOON.y + MOON.radius, [CREAM.light, AMBER.pale, AMBER.light]),
        MOON.x,
        MOON.y,
        MOON.radius,
      );
    },
    (pen) => {
      const mist = pen.ramp(340, 500, [hills[0], hills[0], cycle(sky, 3)]);
      pen.fill(mist, 'M560 451Q720 410 790 300h44Q890 400 1000 430l200 21z');
      pen.fill(CREAM.light, 'M790 300h44q12 22 28 42l-22-8-8 18-16-20-18 22-6-22-34 12q18-20 32-44');
      pen.faint(0.22, () => pen.fill(hills[1], 'M818 300h16Q890 400 1000 430v21H880Q826 380 818 300'));
      for (const [x, y] of [
        [690, 396],
        [-30, 340],
        [800, 200],
      ] as const)
        pen.faint(0.3, () =>
          pen.fill(CREAM.light, `M${x} ${y}q40-12 70-9q24-13 56-3q40-2 84 12q-100 6-210 0`),
        );
      pen.fill(mist, 'M-300 451Q-110 440 0 380q70-50 140 0q70-20 130 30q100 10 160 41z');
      pen.fill(
        hills[1],
        'M-200 451L0 420q90-30 170 12q60 0 110 19zM660 451q120-34 190-14q60-24 110-16l220 30z',
      );
    },
    (pen) => {
      band(pen, pen.ramp(SHORE, 675, sky.toReversed()), SHORE);
      pen.faint(0.4, () =>
        pen.fill(
          hills[1],
          'M-200 450L0 476q90 22 170-10q60 0 110-16zM660 450q120 28 190 12q60 20 110 12l220-24z',
        ),
      );
      repeat(22, (ripple) =>
        pen.faint(0.85 - ripple / 34, () =>
          pen.oval(
            AMBER.pale,
            MOON.x + 50 * (grain(ripple, 1) - 0.5),
            SHORE + 3 + ripple * (4 + ripple / 8),
            30 + 60 * grain(ripple, 2),
            1.4,
          ),
        ),
      );
      pen.at({ x: 842, y: 486, scale: 0.8 }, () => {
        pen.faint(0.25, () => pen.line(BERRY.shade, 7, 'M-28 6v26M28 6v26'));
        pen.fill(
          BERRY.shade,
          'M-32 0l4-76h7L-24 0zM32 0l-4-76h-7L24 0zM-42-60h84v6h-84zM-3-76h6v18h-6zM-46-80h92l-3 8h-86z',
        );
        pen.fill(PLUM.deep, 'M-54-90q54 10 108 0l-5 11q-49 5-98 0z');
      });
    },
    (pen) => drawIsland(pen, season),
  ];
}

export function paintTree(easel: Easel): void {
  const { pen, state, seconds } = easel;
  const tree = treeOf(state.tree);
  const growth = easel.reducedMotion ? 1 : state.tree.ticks / TICKS.growth;
  easel.still('landscape', easel.view, landscapeIn(tree.season));
  for (const [index, [x, y, scale]] of FLOATS.entries())
    pen.at({ x: x + 8 * Math.sin(seconds * 0.25 + index * 2), y: y + Math.sin(seconds + index), scale }, () =>
      easel.still('float', { x: -46, y: -56, width: 92, height: 92 }, drawFloat),
    );
  const stamp: Stamp = (onto, name, area, draw) => easel.still(name, area, draw, onto);
  const drawGrown = (): void => easel.still('tree', CROWN, treeLayers(tree, 1, stamp));
  if (growth < FIRST_BLOSSOM) prepareBlossom(pen, tree, stamp);
  pen.at({ ...ROOT, angle: 0.005 * Math.sin(seconds * 0.8) }, () => {
    if (growth >= 1) return drawGrown();
    // The grown tree is baked out of sight while the scene comes in, and not in the frame that first shows it.
    pen.within('M0 0z', drawGrown);
    for (const layer of treeLayers(tree, growth, stamp)) layer(pen);
  });
  repeat(34, (petal) => {
    const fall = wrap(seconds * (0.07 + 0.05 * grain(petal, 0)) + grain(petal, 50), 1);
    const from = cycle(tree.tufts, petal * 7);
    const x = ROOT.x + from.x + fall * 170 + 16 * Math.sin(seconds + petal);
    pen.faint((growth - 0.85) * 7 * Math.min(1, 3 * Math.sin(Math.PI * fall)), () =>
      pen.at({ x, y: ROOT.y + from.y + fall * 330, angle: seconds * 1.3 + petal }, () =>
        pen.fill(cycle(tree.season.blossom, 2 + (petal % 2)), 'M-4 0Q0-5 4 0Q0 4-4 0'),
      ),
    );
  });
  drawDisc(easel, 'again', 'seedling');
}
