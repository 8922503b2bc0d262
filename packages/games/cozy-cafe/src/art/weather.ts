import { lerp, wrap, type Point, type Rectangle } from '@pocket-arcade/core';
import { grain, type Pen } from '@pocket-arcade/stage';
import { across, cycle, repeat, type Easel } from './easel.ts';
import { AMBER, CREAM, DUSK, ROSE, WOOD } from '../palette.ts';

const SPARKLE = 'M0-10Q1.5-1.5 10 0Q1.5 1.5 0 10Q-1.5 1.5-10 0Q-1.5-1.5 0-10';

const BULBS = [AMBER.light, AMBER.base, ROSE.light];
const HALO: Rectangle = { x: -26, y: -26, width: 52, height: 52 };

export function drawRain({ pen, seconds }: Easel, area: Rectangle, drops: number): void {
  for (const [depth, speed] of [300, 470].entries()) {
    let path = '';
    repeat(drops / (1 + depth), (drop) => {
      const fall = wrap(grain(drop + 200 * depth, 0) * area.height + seconds * speed, area.height);
      const x = area.x + wrap(grain(drop * 3 + depth, 5) * area.width - fall * 0.14, area.width);
      path += `M${x} ${area.y + fall}l${-1.6 - depth} ${11 + 8 * depth}`;
    });
    pen.faint(0.24 + 0.18 * depth, () => pen.line(DUSK.rain, 1 + 0.4 * depth, path));
  }
}

/** A string of fairy lights that hangs between two nails. */
export function drawLights(easel: Easel, from: Point, to: Point, sag: number, bulbs: number): void {
  const { pen, seconds } = easel;
  const middle = {
    x: (from.x + to.x) / 2 + 5 * Math.sin(seconds * 0.9 + from.x),
    y: (from.y + to.y) / 2 + 2 * sag + 2 * Math.sin(seconds * 1.3 + from.x),
  };
  pen.line(WOOD.deep, 1.6, `M${from.x} ${from.y}Q${middle.x} ${middle.y} ${to.x} ${to.y}`);
  repeat(bulbs, (bulb) => {
    const share = (bulb + 0.5) / bulbs;
    const along = (axis: 'x' | 'y'): number =>
      lerp(lerp(from[axis], middle[axis], share), lerp(middle[axis], to[axis], share), share);
    const colour = cycle(BULBS, bulb);
    pen.at({ x: along('x'), y: along('y') + 7 }, () => {
      pen.context.globalAlpha *= 0.82 + 0.18 * Math.sin(seconds * 1.6 + bulb * 2.1 + from.x);
      easel.still(colour, HALO, (baking) => {
        baking.glow(colour, 0, 0, 26, 0.75);
        baking.box(WOOD.deep, -2, -8, 4, 5, 1);
        baking.oval(colour, 0, 1, 4, 5);
        baking.oval(CREAM.light, 0, 1.5, 2.2, 3);
      });
    });
  });
}

/** Three wisps that rise from a point, about 60 high at a scale of 1. */
export function drawSteam({ pen, seconds }: Easel, x: number, y: number, scale: number, strength = 1): void {
  repeat(3, (wisp) => {
    const life = wrap(seconds * 0.3 + wisp / 3 + x, 1);
    const curl = 8 * Math.sin(seconds * 1.2 + wisp * 2);
    pen.at({ x: x + (wisp - 1) * 7 * scale, y: y - life * 26 * scale, scale }, () =>
      pen.faint(0.6 * strength * Math.sin(Math.PI * life), () =>
        pen.fill(CREAM.light, `M0 0C${-8 + curl}-12 ${6 - curl}-22 0-40C${14 - curl}-22 ${curl}-12 0 0`),
      ),
    );
  });
}

export function drawSparkle(pen: Pen, x: number, y: number, scale: number): void {
  pen.at({ x, y, scale }, () => pen.fill(CREAM.light, SPARKLE));
}

/** A glint on the corner of something that can be used. */
export function drawBeacon({ pen, seconds }: Easel, { x, y }: Point): void {
  const swell = Math.sin(seconds * 3);
  pen.glow(AMBER.pale, x, y, 30, 0.7 + 0.2 * swell);
  pen.at({ x, y, scale: 1.45 + 0.2 * swell }, () => {
    pen.line(AMBER.deep, 2.2, SPARKLE);
    pen.fill(CREAM.light, SPARKLE);
  });
}

export function drawNotes(
  { pen, seconds }: Easel,
  x: number,
  y: number,
  scale: number,
  colour: string,
): void {
  repeat(3, (note) => {
    const life = wrap(seconds * 0.28 + note / 3, 1);
    const sway = Math.sin(life * 7 + note * 2);
    pen.at({ x: x + (sway * 7 + note * 8) * scale, y: y - life * 56 * scale, scale, angle: sway * 0.2 }, () =>
      pen.faint(1.6 * Math.sin(Math.PI * life), () => {
        pen.oval(colour, -3, 0, 4, 3.2);
        pen.line(colour, 1.8, note === 1 ? 'M0 0V-13l10-2v13' : 'M0 0V-14q1 5 6 6');
        if (note === 1) pen.oval(colour, 7, -2, 4, 3.2);
      }),
    );
  });
}

/** Roofs against the sky, standing on `ground`, with a few windows lit. */
export function drawSkyline(
  pen: Pen,
  colour: string,
  ground: number,
  tallest: number,
  variety: number,
): void {
  across(pen, 58, (left, house) => {
    const x = left - 14;
    const top = ground - tallest * (0.5 + 0.5 * grain(house, variety));
    const roof = cycle(
      ['l30-22 30 22', 'h8v-14h9v14h43', 'l10-15h40l10 15', 'h18l12-40 12 40h18'],
      house * 1.4 + variety,
    );
    pen.fill(colour, `M${x} ${ground}V${top}${roof}V${ground}z`);
    repeat(6, (pane) => {
      if (grain(house * 7 + pane + variety, 0) < 0.66) return;
      pen.faint(0.7, () =>
        pen.box(AMBER.base, x + 13 + 22 * (pane % 2), top + 12 + 22 * Math.floor(pane / 2), 8, 11, 1),
      );
    });
  });
}
