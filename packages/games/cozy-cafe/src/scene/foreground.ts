// What stands nearest in the room. An upright frame brings it forward, under the thumbs.
import { SPOTS, STAMPS, isKeepsakeDue, stampsOf } from '@pocket-arcade/core/cozy-cafe';
import type { Pen } from '@pocket-arcade/stage';
import { drawBlanket, drawCat } from '../art/cat.ts';
import { LIFT, drawThing, repeat, type Easel } from '../art/easel.ts';
import { drawRug, drawTable } from '../art/interior.ts';
import { drawLatte } from '../art/machine.ts';
import { drawCandle, drawShadow } from '../art/props.ts';
import { drawBeacon, drawSteam } from '../art/weather.ts';
import { AMBER, BERRY, CREAM, ROSE, SAGE, WOOD } from '../palette.ts';

const CAT_SCALE = 0.66;

/** Draws something of the wide room at another place, enlarged. */
function bringForward(pen: Pen, name: 'cat' | 'card', x: number, y: number, draw: () => void): void {
  const scale = 1.3;
  pen.at({ x: x - scale * SPOTS[name].x, y: y - scale * SPOTS[name].y, scale }, draw);
}

export function drawCatCorner(easel: Easel): void {
  const { pen } = easel;
  drawThing(easel, 'cat', drawBlanket, () => pen.at({ x: 0, y: 0, scale: CAT_SCALE }, () => drawCat(easel)));
}

/** The cat on a pouffe, on the rug. */
export function drawFloorCushion(easel: Easel): void {
  easel.still('pouffe', { x: 380, y: 670, width: 420, height: 150 }, (pen) => {
    drawRug(pen, 586, 768, 204, 44);
    drawShadow(pen, 486, 774, 88);
    pen.box(ROSE.deep, 402, 688, 168, 86, 34);
    pen.box(ROSE.shade, 402, 684, 168, 44, 22);
  });
  bringForward(easel.pen, 'cat', 486, 688, () => drawCatCorner(easel));
}

/** The way out, where the door is not in view. */
export function drawDoormat({ pen, t, lift, isBackdrop }: Easel): void {
  pen.at({ x: 876, y: 748 - LIFT * lift('exit') }, () => {
    pen.fill(WOOD.deep, 'M-62-44H62L76 48H-76z');
    pen.fill(WOOD.pale, 'M-57-39H57L69 41H-69z');
    repeat(15, (tuft) => pen.line(WOOD.pale, 3, `M${tuft * 10 - 70} 49v6`));
    if (!isBackdrop) pen.write(WOOD.deep, t('goodbye'), 0, -12, 36, 104);
    pen.line(ROSE.deep, 5, 'M-24 22h46M12 12l11 10-11 10');
  });
}

/** The stamp card, standing on its edge, with a dot for each stamp. */
function drawStandingCard({ pen, state, lift }: Easel): void {
  const stamps = stampsOf(state);
  pen.at({ x: SPOTS.card.x, y: SPOTS.card.y - LIFT * lift('card') }, () => {
    pen.box(WOOD.deep, -35, -53, 70, 54, 6);
    pen.box(CREAM.light, -33, -51, 66, 50, 4);
    pen.box(SAGE.deep, -33, -51, 66, 12, [4, 4, 0, 0]);
    pen.line(AMBER.light, 2.5, 'M-16-45h32');
    for (const [place, stamp] of STAMPS.entries())
      pen.oval(
        stamps.includes(stamp) ? BERRY.base : CREAM.shade,
        19 * (place % 3) - 19,
        17 * Math.floor(place / 3) - 29,
        7,
      );
  });
}

export function drawVisitorsTable(easel: Easel): void {
  const { pen, state, seconds } = easel;
  function draw(): void {
    easel.still('table', { x: 190, y: 470, width: 156, height: 116 }, drawTable);
    pen.at({ x: 217, y: 486 }, () => drawCandle(pen, seconds));
    drawStandingCard(easel);
    if (state.coffee.served > 0) {
      pen.at({ x: 317, y: 489, scale: 0.28 }, () => drawLatte(pen, state.coffee.art, 1, 1));
      drawSteam(easel, 317, 468, 0.7);
    }
    if (easel.inviting && isKeepsakeDue(state)) drawBeacon(easel, { x: 300, y: 436 });
  }
  if (easel.tall) bringForward(pen, 'card', 686, 668, draw);
  else draw();
}
