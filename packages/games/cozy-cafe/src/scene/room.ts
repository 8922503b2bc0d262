import type { Point, Rectangle } from '@pocket-arcade/core';
import { FRAMES, SPOTS, TREE_FRAME, type Scene } from '@pocket-arcade/core/cozy-cafe';
import type { Drawing, Layers } from '@pocket-arcade/stage';
import { drawBoombox, drawBoomboxLife, drawKey } from '../art/boombox.ts';
import { drawChalkboard, writeChalkboard } from '../art/chalk.ts';
import { drawDoor, swingOf } from '../art/door.ts';
import { INTERIOR, WINDOW, drawSeats, drawWindowBars } from '../art/interior.ts';
import { drawLatte, drawMachine } from '../art/machine.ts';
import { cover, drawFrame, drawPicture, paintPurpleTree } from '../art/paintings.ts';
import { drawBookcase, drawPendant, drawShadow } from '../art/props.ts';
import { drawBeacon, drawLights, drawNotes, drawRain, drawSteam } from '../art/weather.ts';
import { LIFT, around, band, drawThing, pathOf, type Easel } from '../art/easel.ts';
import { AMBER, PLUM, WALL, WOOD } from '../palette.ts';
import { owned } from '../parts.ts';
import { drawCatCorner, drawDoormat, drawFloorCushion, drawVisitorsTable } from './foreground.ts';

const BORDER = 10;

/** A finger cannot hover, so a beacon marks the way to the first scene that has not been seen. */
export const BEACONS: readonly (Point & { scene: Scene })[] = [
  { scene: 'coffee', x: 842, y: 279 },
  { scene: 'gallery', x: 526, y: 158 },
  { scene: 'boombox', x: 555, y: 306 },
  { scene: 'books', x: 420, y: 408 },
];

/** The lamplight behind the pictures, the boombox and the coffee machine: where, and how wide. */
const POOLS = [
  [532, 166, 270],
  [516, 370, 220],
  [780, 330, 190],
] as const;

/** The furnishings are in a warm shade, so that what can be used stands out from them. */
function inShade(draw: Drawing): Drawing {
  return (pen) => {
    draw(pen);
    pen.faint(0.2, () => {
      pen.context.globalCompositeOperation = 'source-atop';
      band(pen, WOOD.deep);
    });
  };
}

const BACKDROP: Layers = [
  ...INTERIOR,
  (pen) => {
    pen.faint(0.6, () => {
      pen.context.globalCompositeOperation = 'multiply';
      band(pen, WALL.shade);
    });
  },
  ...POOLS.map(
    ([x, y, radius]): Drawing =>
      (pen) =>
        pen.glow(AMBER.light, x, y, radius, 0.6),
  ),
  (pen) => {
    for (const radius of [126, 120, 114])
      drawShadow(pen, SPOTS.books.x, SPOTS.books.y + 3, radius, radius / 10);
    drawPendant(pen, SPOTS.exit.x, 88, 0.9);
  },
];

/** Whatever hangs on the wall lights up while it is in hand. */
function drawLit(easel: Easel, id: string, frame: Rectangle, draw: () => void): void {
  const { pen } = easel;
  const lift = easel.lift(id);
  const middle = { x: frame.x + frame.width / 2, y: frame.y + frame.height / 2 };
  pen.glow(AMBER.pale, middle.x, middle.y, 190, lift);
  pen.faint(lift, () => pen.line(AMBER.pale, 8, pathOf(frame)));
  draw();
  pen.glow(AMBER.pale, middle.x, frame.y, 90, 0.3 * lift);
}

function drawSecretFrame(easel: Easel): void {
  const { pen } = easel;
  const { x, y, width, height } = TREE_FRAME;
  const open = Math.max(0.07 * easel.lift('tree'), 0.8 * swingOf(easel, 'frame'));
  pen.box(pen.ramp(y, y + height, [PLUM.shade, PLUM.pale]), x + 2, y + 2, width - 4, height - 4);
  pen.glow(PLUM.light, x + width / 2, y + height / 2, 190, open);
  pen.at({ x: x * open, y: 0, stretch: 1 - open }, () =>
    easel.still('tree', around(TREE_FRAME, BORDER), (baking) => {
      drawFrame(baking, TREE_FRAME, BORDER + 2, true);
      cover(baking, around(TREE_FRAME, -BORDER), paintPurpleTree);
    }),
  );
}

/** The rest of the room dims for a picture in hand. */
function drawWallArt(easel: Easel): void {
  const { pen, lift } = easel;
  const dim = lift('tree') + FRAMES.reduce((sum, _, index) => sum + lift(`picture${index + 1}`), 0);
  pen.faint(0.2 * Math.min(dim, 1), () => pen.fill(WOOD.deep, pathOf(easel.view)));
  for (const [index, frame] of FRAMES.entries())
    drawLit(easel, `picture${index + 1}`, frame, () => drawPicture(easel, index, frame, BORDER));
  drawLit(easel, 'tree', TREE_FRAME, () => drawSecretFrame(easel));
}

function drawThings(easel: Easel): void {
  const { pen, state, owner } = easel;
  drawThing(easel, 'menu', drawChalkboard, () => {
    writeChalkboard(easel);
    if (owner?.skills.length) owned.get()?.paintSpecials(easel, owner);
  });
  drawThing(easel, 'books', drawBookcase);
  pen.at({ x: 0, y: -LIFT * easel.lift('books') }, () =>
    drawThing(
      easel,
      'boombox',
      (baking) => {
        for (const [index, sign] of (['previous', 'play', 'next'] as const).entries())
          baking.at({ x: index * 104 - 104, y: -286 }, () => drawKey(baking, sign));
        drawBoombox(baking);
      },
      () => {
        drawBoomboxLife(easel);
        pen.line(AMBER.base, 10, 'M-150-237H40');
      },
    ),
  );
  drawThing(easel, 'coffee', drawMachine, () =>
    pen.at({ x: 0, y: -42 }, () => drawLatte(pen, state.coffee.art, 0, 0)),
  );
}

/** The door and the window seat, which an upright frame leaves out. */
function drawStreetSide(easel: Easel): void {
  easel.pen.within(WINDOW, () => drawRain(easel, { x: 176, y: 80, width: 184, height: 250 }, 26));
  easel.still('bars', { x: 140, y: 60, width: 256, height: 330 }, inShade(drawWindowBars));
  drawDoor(easel, 'exit');
  drawCatCorner(easel);
}

export function paintRoom(easel: Easel): void {
  const { state, view, tall, owner } = easel;
  easel.still('walls', view, BACKDROP);
  if (!tall) drawStreetSide(easel);
  drawThings(easel);
  if (owner) owned.get()?.paintCorner(easel, owner);
  const seats = tall
    ? { x: 670, y: 450, width: 340, height: 180 }
    : { x: 70, y: 450, width: 930, height: 180 };
  easel.still(
    'seats',
    seats,
    inShade((pen) => drawSeats(pen, !tall)),
  );
  if (tall) {
    drawFloorCushion(easel);
    drawDoormat(easel);
  }
  drawVisitorsTable(easel);
  drawSteam(easel, 826, 268, 0.8, 0.8);
  if (state.boombox.playing) drawNotes(easel, 592, 350, 0.9, WOOD.deep);
  drawWallArt(easel);
  for (let x = 240 * Math.floor(view.x / 240); x < view.x + view.width; x += 240)
    drawLights(easel, { x, y: 24 }, { x: x + 240, y: 24 }, 17, 7);
  const beacon = BEACONS.find(({ scene }) => !state.visited.includes(scene));
  if (beacon && easel.inviting) drawBeacon(easel, beacon);
}
