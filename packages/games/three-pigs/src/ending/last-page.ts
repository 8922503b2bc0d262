import { PAGE, type Material, type Pigs, type State } from '@pocket-arcade/core/three-pigs';
import type { Pen, Surface } from '@pocket-arcade/stage';
import { paintApple } from '../art/apple.ts';
import { paintSmoke } from '../art/house.ts';
import type { Gallery } from '../owner/gallery.ts';
import { COLOUR, applePaint } from '../palette.ts';
import type { Turn } from '../scene/book.ts';
import type { Placing } from '../scene/camera.ts';
import { paintPicture, pictureOf } from '../scene/picture.ts';
import type { Scenery } from '../scene/scenery.ts';
import { paintEnding } from './feast.ts';
import { paintWreck } from './wreck.ts';

/** The last page looks closely at where the room is, or was, and leaves the lawn to the book. */
const CLOSE_UPS: Record<'wide' | 'tall', Placing> = {
  wide: { x: -108, y: -88, scale: 1.3 },
  tall: { x: -180, y: -70, scale: 1.5 },
};

/** What lies at each side of the lawn, as a distance from the middle, a height and an angle. */
const HEAP = [
  [250, 322, -0.4],
  [204, 326, 0.25],
  [232, 346, 0.1],
  [246, 440, -0.5],
  [232, 464, 0.2],
  [250, 486, 0],
] as const;
/** The pieces that the gust has carried up after the roof. */
const ALOFT = [
  [196, 122],
  [262, 146],
  [318, 104],
  [560, 150],
] as const;

function paintPiece(pen: Pen, scenery: Scenery, id: number, material: Material): void {
  scenery.brick(pen, { id, x: 0, y: 0, width: 50, height: 26, strength: 1 }, material);
}

/** The roof is still on its way over the hills. */
function paintSky(pen: Pen, scenery: Scenery, material: Material, tall: boolean, time: number): void {
  const bob = Math.sin(time / 40);
  pen.at({ x: 0, y: tall ? -56 : 0 }, () => {
    pen.line(
      COLOUR.white,
      3,
      'M150 160q70 6 120-30t90-10M226 100q40 2 66-14q14-12 0-15t-8 9M300 166q50-4 90-20',
    );
    for (const [id, [x, y]] of ALOFT.entries())
      pen.at({ x, y: y + 4 * Math.sin(time / 30 + id), scale: 0.6, angle: id + 0.5 + 0.3 * bob }, () =>
        paintPiece(pen, scenery, id, material),
      );
    pen.at({ x: 290, y: 126 + 4 * bob, scale: 0.44, angle: -0.2 + 0.02 * bob }, () =>
      scenery.roof(pen, material),
    );
  });
}

/** A picnic in the wreck of the house, or the wolf in the pot among the apples that he dropped. */
export function paintLastPage(
  pen: Pen,
  surface: Surface<Pigs>,
  tall: boolean,
  turn: Turn,
  gallery: Gallery | undefined,
  state: State,
  time: number,
): void {
  const { winner, material } = state;
  const zoom = CLOSE_UPS[tall ? 'tall' : 'wide'];
  const scenery = turn(zoom);
  const won = winner === 'wolf';
  const picture = won && pictureOf(surface);
  pen.at(zoom, () => {
    scenery.backdrop(pen);
    if (won) {
      if (!gallery && !picture) paintSky(pen, scenery, material, tall, time);
      paintWreck(pen);
    } else {
      scenery.room(pen);
      paintSmoke(pen, time);
      scenery.roof(pen, material);
    }
    if (picture) paintPicture(pen, picture);
    else paintEnding(pen, won, time);
    for (const side of [-1, 1]) {
      for (const [id, [out, y, angle]] of HEAP.entries()) {
        pen.at({ x: PAGE.width / 2 + side * out, y, angle: side * angle }, () =>
          won ? paintPiece(pen, scenery, id, material) : paintApple(pen, applePaint(material)),
        );
      }
    }
  });
  if (!picture) gallery?.paintWashing(pen, state, time);
}
