import { wrap, type Rectangle } from '@pocket-arcade/core';
import { FRAMES, SHAPES, SPOTS, TREE_FRAME } from '@pocket-arcade/core/cozy-cafe';
import type { Pen } from '@pocket-arcade/stage';
import { drawBoombox, drawBoomboxLife, drawKey } from '../art/boombox.ts';
import { drawCat } from '../art/cat.ts';
import { drawDoor, swingOf } from '../art/door.ts';
import { WINDOW, drawForeground, drawInterior, drawWindowBars } from '../art/interior.ts';
import { drawLatte, drawMachine } from '../art/machine.ts';
import { cover, drawFrame, drawPicture, paintPurpleTree } from '../art/paintings.ts';
import { drawBookcase, drawCandle } from '../art/props.ts';
import { drawLights, drawNotes, drawRain, drawSparkle, drawSteam } from '../art/weather.ts';
import { WHOLE, around, drawThing, pathOf, repeat, type Easel } from '../art/easel.ts';
import { AMBER, CREAM, PLUM, ROSE, SAGE, WOOD } from '../palette.ts';

const BORDER = 10;

/** Where a glint invites a visitor to something not yet seen, as a finger cannot hover. */
const GLINTS = [
  ['boombox', 556, 320],
  ['coffee', 842, 272],
  ['books', 616, 408],
  ['gallery', 520, 84],
  ['tree', 642, 72],
] as const;

function drawChalkboard(pen: Pen): void {
  pen.faint(0.2, () => pen.at({ x: 3, y: 5 }, () => pen.fill(WOOD.deep, SHAPES.board)));
  pen.fill(WOOD.light, SHAPES.board);
  pen.box(WOOD.deep, -64, -130, 128, 122, 5);
  repeat(4, (row) => {
    const y = -78 + row * 18;
    pen.oval([ROSE.light, SAGE.light, AMBER.light, PLUM.light][row] ?? CREAM.base, -48, y, 3.5);
    pen.line(CREAM.shade, 1.8, `M-38 ${y}q3-5 6 0${'t6 0'.repeat(8 - ((row * 2) % 3))}M40 ${y}h10`);
  });
}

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
  pen.faint(0.2 * Math.min(dim, 1), () => pen.fill(WOOD.deep, pathOf(WHOLE)));
  for (const [index, frame] of FRAMES.entries())
    drawLit(easel, `picture${index + 1}`, frame, () => drawPicture(easel, index, frame, BORDER));
  drawLit(easel, 'tree', TREE_FRAME, () => drawSecretFrame(easel));
}

function drawThings(easel: Easel): void {
  const { pen, state, t } = easel;
  drawThing(easel, 'menu', drawChalkboard, () => pen.write(CREAM.light, t('menu'), 0, -108, 27, 112));
  drawThing(easel, 'books', drawBookcase);
  pen.at({ x: 0, y: -6 * easel.lift('books') }, () =>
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
  pen.glow(AMBER.pale, SPOTS.cat.x, SPOTS.cat.y - 24, 110, 0.7 * easel.lift('cat'));
  pen.at(SPOTS.cat, () => drawCat(easel));
}

export function paintRoom(easel: Easel): void {
  const { pen, state, seconds } = easel;
  easel.still('room', WHOLE, drawInterior);
  pen.within(WINDOW, () => drawRain(easel, { x: 176, y: 80, width: 184, height: 250 }, 26));
  easel.still('bars', { x: 140, y: 60, width: 256, height: 330 }, drawWindowBars);
  drawDoor(easel, 'exit');
  drawThings(easel);
  easel.still('foreground', { x: 0, y: 340, width: 960, height: 260 }, drawForeground);
  pen.at({ x: 268, y: 484 }, () => drawCandle(pen, seconds));
  drawSteam(easel, 228, 462, 0.7);
  drawSteam(easel, 826, 268, 0.8, 0.8);
  if (state.coffee.served > 0) {
    pen.at({ x: 308, y: 485, scale: 0.34 }, () => drawLatte(pen, state.coffee.art, 1, 1));
    drawSteam(easel, 308, 462, 0.7);
  }
  if (state.boombox.playing) drawNotes(easel, 574, 338, 0.9, WOOD.shade);
  drawWallArt(easel);
  repeat(4, (swag) => drawLights(easel, { x: swag * 240, y: 24 }, { x: swag * 240 + 240, y: 24 }, 17, 7));
  for (const [index, [scene, x, y]] of GLINTS.entries()) {
    const glint = easel.reducedMotion
      ? 0.8
      : Math.sin(Math.PI * Math.min(wrap(seconds - index * 0.9, 4.5), 1));
    if (!state.visited.includes(scene)) drawSparkle(pen, x, y, 1.3 * glint);
  }
}
