import { wrap } from '@pocket-arcade/core';
import { TICKS } from '@pocket-arcade/core/cozy-cafe';
import type { Pen } from '@pocket-arcade/stage';
import { drawTree, growTree, type Tree } from '../art/tree.ts';
import { drawSparkle } from '../art/weather.ts';
import { WHOLE, around, cycle, repeat, scatter, type Easel } from '../art/easel.ts';
import { AMBER, BERRY, CREAM, PLUM, type Season } from '../palette.ts';
import { drawDisc } from './close-up.ts';

const ROOT = { x: 450, y: 506 };
const SHORE = 450;
const TUFT_REACH = 45;

const trees = new WeakMap<object, Tree>();

function drawLantern(pen: Pen): void {
  pen.glow(AMBER.base, 0, -50, 70, 0.7);
  pen.box(AMBER.light, -11, -62, 22, 22);
  pen.fill(
    PLUM.deep,
    'M-20 4l6-10h8v-24l-12-6v-5h36v5L6-30v24h8l6 10zM-30-64q20-2 26-16q-3-8 4-11q7 3 4 11q6 14 26 16l-4 5h-52z',
  );
  pen.line(PLUM.deep, 3, 'M-11-60v20M0-60v20M11-60v20');
}

function drawLandscape(pen: Pen, { sky, hills, blossom }: Season): void {
  pen.box(pen.ramp(0, SHORE, sky), 0, 0, 960, SHORE);
  repeat(44, (star) =>
    pen.faint(0.8, () =>
      drawSparkle(
        pen,
        scatter(star) * 960,
        scatter(star + 70) ** 2 * 240,
        0.12 + 0.4 * scatter(star + 5) ** 3,
      ),
    ),
  );
  pen.glow(AMBER.pale, 560, 250, 360, 0.55);
  pen.oval(AMBER.pale, 560, 250, 150);
  pen.fill(hills[0], 'M560 451Q720 410 790 300h44Q890 400 1000 430v21z');
  pen.fill(CREAM.light, 'M790 300h44q12 22 28 42l-22-8-8 18-16-20-18 22-6-22-34 12q18-20 32-44');
  for (const [x, y] of [
    [690, 396],
    [-30, 340],
    [800, 200],
  ] as const)
    pen.faint(0.3, () => pen.fill(CREAM.light, `M${x} ${y}q40-12 70-9q24-13 56-3q40-2 84 12q-100 6-210 0`));
  pen.fill(hills[0], 'M0 451V380q70-50 140 0q70-20 130 30q100 10 160 41z');
  pen.fill(hills[1], 'M0 451V420q90-30 170 12q60 0 110 19zM660 451q120-34 190-14q60-24 110-16v30z');
  pen.box(pen.ramp(SHORE, 600, sky.toReversed().slice(0, 3)), 0, SHORE, 960, 150);
  pen.faint(0.4, () =>
    pen.fill(hills[1], 'M0 450v26q90 22 170-10q60 0 110-16zM660 450q120 28 190 12q60 20 110 12v-24z'),
  );
  pen.at({ x: 836, y: 500 }, () => {
    pen.faint(0.25, () => pen.line(BERRY.shade, 7, 'M-28 6v26M28 6v26'));
    pen.fill(
      BERRY.shade,
      'M-32 0l4-76h7L-24 0zM32 0l-4-76h-7L24 0zM-42-60h84v6h-84zM-3-76h6v18h-6zM-46-80h92l-3 8h-86z',
    );
    pen.fill(PLUM.deep, 'M-54-90q54 10 108 0l-5 11q-49 5-98 0z');
  });
  pen.faint(0.3, () => pen.oval(PLUM.deep, 450, 556, 270, 26));
  pen.fill(PLUM.deep, 'M170 552q30-22 80-26q80-30 200-28t190 28q60 4 90 26q-280 22-560 0');
  pen.fill(hills[1], 'M212 538q10-20 34-20t30 20zM560 540q6-14 22-14t22 14z');
  repeat(70, (petal) =>
    pen.oval(
      cycle(blossom, petal % 3),
      450 + (scatter(petal) - scatter(petal + 90)) * 210,
      520 + scatter(petal + 0.4) * 30,
      4,
      1.8,
    ),
  );
  pen.at({ x: 644, y: 534 }, () => drawLantern(pen));
}

export function paintTree(easel: Easel): void {
  const { pen, state, seconds } = easel;
  const { seed, ticks } = state.tree;
  const tree = trees.get(state.tree) ?? growTree(seed);
  const growth = easel.reducedMotion ? 1 : ticks / TICKS.growth;
  trees.set(state.tree, tree);
  easel.still(`landscape ${tree.season.sky[0]}`, WHOLE, (baking) => drawLandscape(baking, tree.season));
  repeat(12, (glint) => {
    const x = scatter(glint + 3) * 900 + 10 * Math.sin(seconds * 0.6 + glint);
    const y = glint % 2 ? 462 + glint * 2.5 : 574 + glint * 2;
    pen.faint(0.35, () => pen.box(CREAM.light, x, y, 30 + 50 * scatter(glint), 2.5, 2));
  });
  pen.at({ ...ROOT, angle: 0.005 * Math.sin(seconds * 0.8) }, () => {
    const tuft = around({ x: 0, y: 0, width: 0, height: 0 }, TUFT_REACH * tree.scale);
    if (growth < 1) drawTree(pen, tree, growth, (name, draw) => easel.still(`${name} ${seed}`, tuft, draw));
    else
      easel.still(`tree ${seed}`, { x: -420, y: -480, width: 840, height: 510 }, (baking) =>
        drawTree(baking, tree, 1, (_, draw) => draw(baking)),
      );
  });
  repeat(34, (petal) => {
    const fall = wrap(seconds * (0.07 + 0.05 * scatter(petal)) + scatter(petal + 50), 1);
    const from = cycle(tree.tufts, petal * 7);
    const x = ROOT.x + from.x * tree.scale + fall * 170 + 16 * Math.sin(seconds + petal);
    pen.faint((growth - 0.85) * 7 * Math.min(1, 3 * Math.sin(Math.PI * fall)), () =>
      pen.at({ x, y: ROOT.y + from.y * tree.scale + fall * 330, angle: seconds * 1.3 + petal }, () =>
        pen.fill(cycle(tree.season.blossom, 2 + (petal % 2)), 'M-6 0Q0-7 6 0Q0 5-6 0'),
      ),
    );
  });
  drawDisc(easel, 'again', 'seedling');
}
