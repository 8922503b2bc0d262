// What an upright frame sees over the top of the meadow.
import {
  DUSK,
  HEADROOM,
  SKY,
  areaOf,
  drained,
  hover,
  landOf,
  remembered,
  shaded,
  showsAt,
  tree,
  variantAt,
  type Moment,
} from '@pocket-arcade/adventure';
import { CELL, SCENE, worldOf, type State } from '@pocket-arcade/core/adventure';
import { ditherAt, drawSprite, rampOf, type Context } from '@pocket-arcade/stage';

const sky = remembered(() =>
  shaded(
    SCENE.width,
    HEADROOM,
    (x, y) => rampOf(SKY)[Math.floor(1 + (4 * y) / HEADROOM + 0.6 * ditherAt(x, y))],
  ),
);

/** Paints the sky and the treetops against it, if the meadow ends at the top of the scene, and says whether it does. */
export function paintHorizon(context: Context, state: State, moment: Moment): boolean {
  const { camera, drain } = moment;
  const { atlas } = worldOf(state.options.level);
  const [left, row] = [Math.floor(camera.x / CELL), Math.round(camera.y / CELL)];
  const beyond = atlas.roomAt(left + SCENE.width / CELL / 2, row - 1);
  if (areaOf(state) !== 'meadow' || beyond?.area === 'meadow' || state.camera.y !== state.camera.before.y)
    return false;
  drawSprite(context, sky(), drained(DUSK, drain), camera.x, camera.y - HEADROOM);
  const palette = drained(landOf('meadow', null), drain);
  for (let column = left; column <= left + SCENE.width / CELL; column++) {
    if (showsAt('tree', atlas, column, row, moment))
      hover(
        context,
        tree(variantAt(column, row), 'meadow'),
        palette,
        (column + 0.5) * CELL,
        (row + 1) * CELL + 3,
      );
  }
  return true;
}
