import { clamp, lerp, wrap, type Point } from '@pocket-arcade/core';
import { SPOTS, STEPS, STEP_LABELS, progressOf, type Step } from '@pocket-arcade/core/cozy-cafe';
import { easeOut, grain, type Layers } from '@pocket-arcade/stage';
import { drawDimCorners, drawTiles, drawWallpaper } from '../art/interior.ts';
import {
  drawBean,
  drawBell,
  drawGrinder,
  drawHand,
  drawJug,
  drawLatte,
  drawLatteFromAbove,
  drawMachine,
} from '../art/machine.ts';
import { drawPothos } from '../art/plants.ts';
import { drawJar, drawPendant, drawShadow, drawShelf, drawTeapot } from '../art/props.ts';
import { drawSparkle, drawSteam } from '../art/weather.ts';
import { LIFT, across, band, cycle, drawThing, pathOf, repeat, seenBy, type Easel } from '../art/easel.ts';
import { middleOf, movedIn } from './framing.ts';
import { AMBER, BERRY, COFFEE, CREAM, SAGE, STEEL, WOOD } from '../palette.ts';
import { drawWood } from './close-up.ts';

/** The cup is drawn forward from under the spouts to take its milk. */
const CUP = { brewing: { x: 450, y: 428 }, pouring: { x: 560, y: 492 } };

const UNMOVED = { x: 0, y: 0 };
/** In an upright frame the counter is deeper, and the jug and the bell stand in front of the machines. */
const FORWARD: Partial<Record<Step, Point>> = { pour: { x: -350, y: 190 }, serve: { x: -308, y: 186 } };

function shiftOf(step: Step, tall: boolean): Point {
  return (tall && FORWARD[step]) || UNMOVED;
}

const backdropOf = (tall: boolean): Layers => [
  (pen) => {
    drawWallpaper(pen, 210, 2);
    drawTiles(pen, seenBy(pen).x, 190, 7, 38);
    band(pen, SAGE.shade, 184, 194);

    pen.at({ x: 676, y: 140, scale: 1.6 }, () => {
      drawShelf(pen, 0, 0, 180);
      repeat(2, (jar) =>
        pen.at({ x: 24 + jar * 31, y: 0 }, () =>
          drawJar(pen, cycle([COFFEE.base, BERRY.base], jar), 44 - jar * 9),
        ),
      );
      pen.at({ x: 102, y: 0, scale: 0.9 }, () => drawTeapot(pen));
      pen.at({ x: 154, y: 0, scale: 0.9 }, () => drawPothos(pen));
    });
  },
  (pen) => pen.glow(AMBER.base, 480, 330, 520, 0.3),
  (pen) => {
    drawWood(pen, 450);
    const edge = tall ? 694 : 500;
    band(pen, SAGE.deep, edge);
    across(pen, 40, (x) => pen.faint(0.3, () => pen.box(SAGE.shade, x, edge + 104, 28, 600, 14)));
    band(pen, WOOD.shade, edge, edge + 14);
    for (const [step, radius] of [
      ['grind', 84],
      ['brew', 204],
      ['pour', 66],
      ['serve', 68],
    ] as const)
      pen.at(shiftOf(step, tall), () => drawShadow(pen, SPOTS[step].x, SPOTS[step].y, radius, 8));
    for (const [index, x] of [40, 226, 246].entries()) drawBean(pen, x, 482 + (index % 2) * 7, index * 2.2);
  },
  (pen) => {
    drawDimCorners(pen);
    drawPendant(pen, 222, 84, 1.3);
  },
];

/** Rises from 0 to 1 over the first share of a step, and falls again over the last. */
function swell(progress: number, share: number): number {
  return easeOut(Math.min(progress, 1 - progress) / share);
}

function drawGrinding({ pen, state, reducedMotion }: Easel): void {
  const ground = progressOf(state.coffee, 'grind');
  const reach = 96 * Math.cos(reducedMotion ? 0 : ground * 6 * Math.PI);
  pen.within('M-68-260h136v60H-68z', () =>
    repeat(15, (bean) => {
      const hop = reducedMotion ? 0 : 3 * Math.sin(ground * 60 + bean) * swell(ground, 0.1);
      const x = bean < 9 ? bean * 13 - 52 : (bean - 9) * 14 - 35;
      drawBean(pen, x, (bean < 9 ? -206 : -216) + ground * 30 + hop, grain(bean, 0) * 3);
    }),
  );
  pen.box(AMBER.base, -72, -205, 144, 9, 4);
  pen.line(STEEL.deep, 7, `M0-232H${reach * 0.5}q${reach * 0.2}-8 ${reach * 0.5}-2`);
  pen.oval(STEEL.deep, 0, -235, 9, 7);
  pen.at({ x: reach, y: -236 }, () => pen.fill(BERRY.base, 'M-5 0C-22-38 22-38 5 0z'));
  const grounds = ground * (1 - easeOut(5 * progressOf(state.coffee, 'brew')));
  pen.box(WOOD.deep, -44, -72, 76, 44, 3);
  pen.fill(COFFEE.crema, `M-38-50Q-6 ${-50 - 42 * grounds} 26-50z`);
  pen.box(WOOD.light, -47, -56 - 14 * (1 - easeOut(grounds * 4)), 82, 46 - 14 * easeOut(grounds * 4), 4);
  pen.oval(AMBER.base, -6, -42, 7);
}

function drawBrewing({ pen, state, seconds }: Easel): void {
  const brewed = progressOf(state.coffee, 'brew');
  const pressure = swell(brewed, 0.2);
  pen.at({ x: 0, y: -258, angle: -1.9 + pressure * (3.1 + 0.1 * Math.sin(seconds * 22)) }, () =>
    pen.line(WOOD.deep, 3, 'M0 4V-21'),
  );
  pen.oval(WOOD.deep, 0, -258, 4.5);
  pen.faint(pressure, () => {
    for (const x of [80, 122]) pen.oval(AMBER.pale, x, -254, 8);
  });
}

function drawCupAndJug(easel: Easel): void {
  const { pen, state, seconds } = easel;
  const { coffee } = state;
  const [brewed, poured] = [progressOf(coffee, 'brew'), progressOf(coffee, 'pour')];
  const forward = easeOut(poured / 0.2);
  const shift = shiftOf('pour', easel.tall);
  const x = lerp(CUP.brewing.x, CUP.pouring.x + shift.x, forward);
  const y = lerp(CUP.brewing.y - LIFT * easel.lift('brew'), CUP.pouring.y + shift.y, forward);
  if (progressOf(coffee, 'serve') === 0) {
    pen.faint(forward, () => drawShadow(pen, x, y, 52, 6));
    pen.at({ x, y }, () => drawLatte(pen, coffee.art, brewed, clamp((poured - 0.2) / 0.6, 0, 1)));
    drawSteam(easel, x, y - 66, 1.4, brewed * 1.4);
  }
  const flow = swell(brewed, 0.12);
  if (flow > 0)
    pen.line(COFFEE.base, flow * (4.5 + Math.sin(seconds * 20)), 'M438 330q1 24 6 44M462 330q-1 24-6 44');
  pen.at(shift, () => drawPouring(easel, swell(poured, 0.22)));
}

function drawPouring(easel: Easel, tilt: number): void {
  const { pen, seconds } = easel;
  if (tilt === 0) return drawThing(easel, 'pour', drawJug);
  if (tilt > 0.97)
    pen.line(
      CREAM.light,
      6,
      `M592 336Q${568 + 3 * Math.sin(seconds * 12)} 350 ${560 + 5 * Math.sin(seconds * 9)} 434`,
    );
  pen.at({ x: lerp(SPOTS.pour.x, 738, tilt), y: lerp(SPOTS.pour.y, 340, tilt), angle: -1.1 * tilt }, () => {
    drawJug(pen);
    pen.faint(tilt * 5, () => drawHand(pen));
  });
}

function drawLabel(easel: Easel, step: Step, number: number): void {
  const { pen, state, t } = easel;
  const due = state.coffee.step === step;
  const done = progressOf(state.coffee, step);
  const nudge = due ? 7 * Math.sin(easel.press('notYet') * 3 * Math.PI) : 0;
  const moved = easel.tall ? movedIn('coffee')[`${step}Step`] : undefined;
  const { x, y } = moved ? middleOf(moved) : STEP_LABELS[step];
  pen.at({ x: x + nudge, y, scale: (moved ? 0.9 : 1) + 0.06 * easel.lift(`${step}Step`) }, () => {
    pen.box(due ? AMBER.base : WOOD.deep, -78, -28, 156, 56, 28);
    if (due) pen.within(`M-78-28h${156 * done}v56H-78z`, () => pen.box(AMBER.pale, -78, -28, 156, 56, 28));
    pen.oval(due ? WOOD.deep : done ? SAGE.base : WOOD.shade, -50, 0, 19);
    if (done === 1) pen.line(WOOD.deep, 4.5, 'M-59 1l6 7 12-15');
    else pen.write(CREAM.light, String(number), -50, 1, 28);
    pen.write(due ? WOOD.deep : CREAM.shade, t(`${step}Step`), 21, 0, 32, 92);
  });
}

function drawServing(easel: Easel, shown: number): void {
  const { pen, state, seconds, t, reducedMotion } = easel;

  const arrived = reducedMotion ? 1 : shown;
  pen.faint(0.8 * shown, () => pen.fill(WOOD.deep, pathOf(easel.view)));
  pen.at(easel.tall ? { x: -128, y: 160 } : UNMOVED, () =>
    pen.faint(shown, () => {
      pen.glow(AMBER.base, 480, 262, 400, 0.7);
      pen.at(
        { x: 480, y: lerp(420, 262, arrived), scale: lerp(0.6, 2.05, arrived), angle: (1 - arrived) * 0.8 },
        () => drawLatteFromAbove(pen, state.coffee.art),
      );
      repeat(7, (star) =>
        drawSparkle(
          pen,
          480 + 280 * Math.cos(star * 0.9 + 0.3),
          262 + 210 * Math.sin(star * 0.9 + 0.3),
          2 * Math.sin(Math.PI * wrap(seconds * 0.6 + grain(star, 0), 1)),
        ),
      );
      pen.write(CREAM.light, t('enjoy'), 480, 532, 52, easel.tall ? 550 : 800);
    }),
  );
}

export function paintCoffee(easel: Easel): void {
  easel.still('counter', easel.view, backdropOf(easel.tall));
  drawThing(easel, 'grind', drawGrinder, () => drawGrinding(easel));
  drawThing(easel, 'brew', drawMachine, () => drawBrewing(easel));
  easel.pen.at(shiftOf('serve', easel.tall), () => drawThing(easel, 'serve', drawBell));
  drawCupAndJug(easel);
  const served = swell(progressOf(easel.state.coffee, 'serve'), 0.16);
  easel.pen.faint(easel.isBackdrop ? 0 : 1 - served, () => {
    for (const [index, step] of STEPS.entries()) drawLabel(easel, step, index + 1);
  });
  drawServing(easel, served);
}
