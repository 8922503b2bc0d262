import type { Rectangle } from '@pocket-arcade/core';
import { grain, type Owner } from '@pocket-arcade/stage';
import { around, cycle, pathOf, repeat, type Easel } from '../art/easel.ts';
import { AMBER, BERRY, CREAM, ROSE, SAGE, WOOD } from '../palette.ts';
import { circleOf, drawPortrait, letter, type Desk } from './lettering.ts';

const CORKBOARD: Rectangle = { x: 850, y: 62, width: 104, height: 186 };
const NOTES = [AMBER.light, SAGE.light, ROSE.pale];

/** The first skills, as the lines of the chalkboard on the wall. */
export function paintSpecials(easel: Easel, { skills }: Owner): void {
  const shown = skills.slice(0, 3);
  const height = 108 / shown.length;
  easel.pen.box(WOOD.deep, -68, -118, 136, 108);
  for (const [line, skill] of shown.entries())
    letter(easel, cycle(NOTES, line), skill, { x: -66, y: line * height - 118, width: 132, height }, 26);
}

/** The corkboard, with the portrait and the first links, and the name on the counter. */
export function paintCorner(easel: Easel, owner: Owner): void {
  const { pen } = easel;
  easel.still('corkboard', around(CORKBOARD, 10), (baking) => {
    baking.line(WOOD.shade, 8, pathOf(CORKBOARD));
    baking.fill(WOOD.light, pathOf(CORKBOARD));
    repeat(60, (fleck) =>
      baking.oval(WOOD.base, 853 + 98 * grain(fleck, 1), 66 + 178 * grain(fleck, 2), 1.4),
    );
  });
  const links = owner.links.slice(0, 2);
  pen.at({ x: 902, y: 152 - 19 * links.length, angle: 0.05 }, () => {
    pen.box(CREAM.light, -42, -44, 84, 92, 2);
    drawPortrait(easel, owner, { x: -36, y: -38, width: 72, height: 72 });
    pen.oval(BERRY.base, 0, -42, 4.5);
  });
  for (const [place, { label }] of links.entries())
    pen.at({ x: 902, y: 224 - 38 * (links.length - 1 - place), angle: place ? 0.04 : -0.05 }, () => {
      pen.box(cycle(NOTES, place), -49, -16, 98, 32, 2);
      pen.oval(BERRY.base, 0, -16, 3.5);
      letter(easel, WOOD.deep, label, { x: -46, y: -13, width: 92, height: 28 }, 22);
    });
  easel.spot(undefined, CORKBOARD, true);

  pen.box(AMBER.shade, 690, 409, 250, 56, 10);
  pen.box(WOOD.deep, 693, 412, 244, 50, 8);
  letter(easel, AMBER.light, owner.name, { x: 700, y: 411, width: 230, height: 52 }, 32);
}

/** The exhibition's banner, which hangs beside the picture or, in an upright frame, over it. */
export function paintBanner(easel: Easel, owner: Owner): void {
  const { pen, t, tall, view } = easel;
  const face = tall ? { x: 196, y: -112, width: 92, height: 92 } : { x: 848, y: 10, width: 64, height: 64 };
  if (tall) {
    pen.line(AMBER.deep, 3, `M220-122V${view.y}M740-122V${view.y}`);
    pen.fill(ROSE.deep, 'M164-122H796L778-66l18 56H164l18-56z');
    letter(easel, CREAM.light, owner.name, { x: 300, y: -118, width: 462, height: 66 }, 50);
    letter(easel, AMBER.light, t('exhibition'), { x: 300, y: -54, width: 462, height: 36 }, 28);
  } else {
    pen.fill(ROSE.deep, `M810 ${view.y}H950V192l-70 22-70-22z`);
    letter(easel, CREAM.light, owner.name, { x: 814, y: 80, width: 132, height: 78 }, 30);
    letter(easel, AMBER.light, t('exhibition'), { x: 812, y: 160, width: 136, height: 28 }, 22);
  }
  drawPortrait(easel, owner, face, circleOf(face));
  pen.line(AMBER.base, 4, circleOf(face));
}

/** The owner's tag, which is tucked in with the keepsake. */
export function paintThanks(desk: Desk): void {
  const { pen, owner, t } = desk;
  if (!owner) return;
  const face = { x: -124, y: -30, width: 60, height: 60 };
  pen.faint(0.35, () => pen.box(WOOD.deep, -127, -32, 262, 76, [38, 8, 8, 38]));
  pen.box(ROSE.deep, -132, -38, 262, 76, [38, 8, 8, 38]);
  drawPortrait(desk, owner, face, circleOf(face));
  letter(desk, AMBER.light, t('thanksFrom'), { x: -58, y: -33, width: 182, height: 28 }, 22);
  letter(desk, CREAM.light, owner.name, { x: -58, y: -6, width: 182, height: 38 }, 30);
}
