import type { State } from '@pocket-arcade/core/blindspot-pong';
import { isBlinking, type Context } from '@pocket-arcade/stage';
import { FAR, MIDDLE, paintGround } from '../art/court.ts';
import { at, fill, stroke } from '../art/strokes.ts';
import type { Gallery } from '../owner/gallery.ts';
import { negative, type Inks } from '../palette.ts';
import type { Frame } from '../scene/frame.ts';
import { paintRays, paintTrophy } from './trophy.ts';

/** The cup stands on the floor beside the chart or, in an upright frame, on top of the chart. */
const WIDE = { cup: { x: 190, y: 176 }, scale: 1.1, horizon: 344 };
const UPRIGHT = { cup: { x: MIDDLE.x, y: -14 }, scale: 0.98, horizon: 420 };
/** The wall is veiled, so that the cup and the chart stand out from it. */
const VEIL = 0.66;
const TILE = 46;
const TILES_ACROSS = 16;
const ROWS = 9;
/** How much nearer each row of tiles is than the one behind it. */
const NEARING = 1.24;
const EYE_HEIGHT = 70;

/** A chequered floor that runs from the wall towards the viewer. */
function paintFloor(context: Context, { ink, background }: Inks, horizon: number): void {
  const tiles = new Path2D();
  const corner = (column: number, row: number): [number, number] => [
    MIDDLE.x + column * TILE * NEARING ** row,
    horizon + EYE_HEIGHT * (NEARING ** row - 1),
  ];
  for (let row = 0; row < ROWS; row++)
    for (let column = (row % 2) - TILES_ACROSS; column < TILES_ACROSS; column += 2) {
      tiles.moveTo(...corner(column, row));
      tiles.lineTo(...corner(column + 1, row));
      tiles.lineTo(...corner(column + 1, row + 1));
      tiles.lineTo(...corner(column, row + 1));
    }
  fill(context, new Path2D(`M${-FAR} ${horizon}H${FAR}V${FAR}H${-FAR}`), background);
  context.globalAlpha = 0.3;
  fill(context, tiles, ink);
  context.globalAlpha = 1;
  stroke(context, new Path2D(`M${-FAR} ${horizon}H${FAR}`), background, 10);
}

/** The optician's room behind the ending's chart. The cup gloats when it is the computer's. */
export function paintPodium(
  context: Context,
  inks: Inks,
  { tall }: Frame,
  { winner, options }: State,
  time: number,
  gallery?: Gallery,
): void {
  const { cup, scale, horizon } = tall ? UPRIGHT : WIDE;
  const isLost = winner === 'right' && options.opponent !== 'human';
  const look = {
    x: tall ? 0 : 24,
    y: 0,
    shut: time > 0 && isBlinking(Math.floor(time) + 40) ? 1 : Number(isLost) * 0.36,
    smile: 0,
    pupilRadius: 40,
    paintPupil: gallery?.paintPupil,
  };
  paintGround(context, negative(inks));
  at(context, cup, scale, () => paintRays(context, inks, time / 700));
  paintGround(context, inks, VEIL);
  paintFloor(context, inks, horizon);
  at(context, cup, scale, () => paintTrophy(context, inks, look));
  gallery?.paintMedals(context, cup, scale, tall);
}
