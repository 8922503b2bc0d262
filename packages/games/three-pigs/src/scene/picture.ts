import { PAGE, WALL, type Pigs } from '@pocket-arcade/core/three-pigs';
import { exhibitsOf, type Exhibits, type Pen, type Print, type Surface } from '@pocket-arcade/stage';
import { limb } from '../art/ink.ts';
import { PAINT } from '../palette.ts';

const WORK_PIXELS = 560;
/** It is as large as the wall. */
const PICTURE_PIXELS = 768;
const FRAME = 6;

/** The one loader of the `picture` option and of a profile's pictures. */
export function picturesOf(surface: Surface<Pigs>): Exhibits {
  return exhibitsOf(surface, PAGE, WORK_PIXELS);
}

/** The host's `picture`, once it has loaded. */
export function pictureOf(surface: Surface<Pigs>): Print | null {
  const { picture } = surface.options();
  return picture ? picturesOf(surface).print(picture, PICTURE_PIXELS) : null;
}

/** Hangs it in the room, whole and as large as fits. */
export function paintPicture(pen: Pen, { canvas }: Print): void {
  const fit = Math.min((WALL.width - 2 * FRAME) / canvas.width, (WALL.height - 3 * FRAME) / canvas.height);
  const [width, height] = [canvas.width * fit, canvas.height * fit];
  const x = WALL.x + (WALL.width - width) / 2;
  const y = WALL.y + (WALL.height - height + FRAME) / 2;
  const edge = `M${x} ${y}h${width}v${height}H${x}Z`;
  limb(pen, PAINT.straw[0], FRAME, edge);
  pen.fill(PAINT.cream[0], edge);
  pen.context.drawImage(canvas, x, y, width, height);
}
