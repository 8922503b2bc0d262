import { ROOM } from '@pocket-arcade/core/sleep-rest-study';
import type { Pen } from '@pocket-arcade/stage';
import { PAPER } from '../palette.ts';
import { cut, rosette, scrap } from './paper.ts';

const FLOOR_Y = 536;
/** The wall and the floor go on this far past the room, to fill a frame of another shape. */
const BEYOND = 1080;

function paintShell(pen: Pen): void {
  const width = ROOM.width + 2 * BEYOND;
  pen.box(PAPER.wall, -BEYOND, -BEYOND, width, width);
  for (let x = -BEYOND; x < ROOM.width + BEYOND; x += 72) pen.box(PAPER.stripe, x, -BEYOND, 36, width);
  pen.box(PAPER.panel, -BEYOND, 424, width, 120);
  cut(pen, PAPER.stripe, scrap(-BEYOND, 418, width, 9));
  pen.box(PAPER.floor, -BEYOND, FLOOR_Y, width, BEYOND);
  for (const y of [562, 594]) pen.box(PAPER.plank, -BEYOND, y, width, 2.5);
  cut(pen, PAPER.indigo, scrap(-BEYOND, FLOOR_Y - 12, width, 13));
  cut(pen, PAPER.mauve, rosette(420, 594, 290, 56, 27), 3);
  pen.oval(PAPER.plum, 420, 594, 256, 21);
  pen.ring(PAPER.mauve, 3, 420, 594, 200, 13);
}

function paintShelf(pen: Pen): void {
  for (const [index, height] of [50, 58, 46, 54].entries())
    cut(pen, index % 2 ? PAPER.dusk : PAPER.panel, scrap(616 + 17 * index, 264 - height, 16, height), 2);
  for (let leaf = -2; leaf <= 2; leaf++)
    pen.at({ x: 754, y: 240, angle: 0.55 * leaf }, () =>
      cut(pen, PAPER.panel, 'M0 0Q-16-16 0-38Q16-16 0 0z', 2),
    );
  cut(pen, PAPER.dusk, 'M736 236H772L767 264H741z', 2);
  cut(pen, PAPER.panel, scrap(604, 262, 182, 10));
}

function paintCat(pen: Pen): void {
  cut(pen, PAPER.ginger, 'M-30 0C-34-40 44-46 44-6Q44 0 36 0z', 3);
  pen.line(PAPER.darkWood, 4, 'M8-29l-2 10M20-27l-3 10M31-22l-4 8');
  pen.line(PAPER.ginger, 9, 'M38-5Q56 10 42 26');
  cut(pen, PAPER.ginger, 'M-48-12L-48-38L-35-30H-25L-12-38L-11-12Q-12 1-30 1Q-47 1-48-12z', 2);
  pen.line(PAPER.night, 2, 'M-42-15q4 4 8 0M-26-15q4 4 8 0');
  pen.fill(PAPER.darkWood, 'M-33-10h6l-3 4zM-45-32l6 4-6 3zM-15-32l-6 4 6 3z');
}

function paintBed(pen: Pen): void {
  const quilt = 'M78 458Q160 448 250 458Q258 490 254 530Q168 538 76 530Q70 494 78 458z';
  pen.oval(PAPER.shadow, 140, 556, 140, 9);
  cut(pen, PAPER.darkWood, 'M6 556V418Q15 400 24 418V510H252V464Q261 448 270 464V556H254V534H24V556z', 6);
  cut(pen, PAPER.haze, scrap(24, 474, 228, 38), 3);
  cut(pen, PAPER.mist, 'M26 446Q56 440 90 458Q94 470 88 480H28Q20 464 26 446z', 3);
  cut(pen, PAPER.plum, quilt);
  pen.within(quilt, () => {
    for (let patch = 0; patch < 15; patch += 2)
      pen.fill(
        patch % 4 ? PAPER.wood : PAPER.mauve,
        scrap(98 + 32 * (patch % 5), 450 + 29 * Math.floor(patch / 5), 32, 29),
      );
    cut(pen, PAPER.mist, scrap(68, 446, 30, 92), 3);
  });
  pen.at({ x: 182, y: 458 }, () => paintCat(pen));
}

function paintDesk(pen: Pen): void {
  pen.oval(PAPER.shadow, 712, 556, 130, 9);
  cut(pen, PAPER.darkWood, 'M596 456H826V556H742V472H612L606 556H596z', 6);
  for (const y of [470, 510]) {
    cut(pen, PAPER.wood, scrap(749, y, 70, 35), 2);
    pen.oval(PAPER.mist, 784, y + 17, 4);
  }
  pen.faint(0.22, () => pen.fill(PAPER.gold, 'M742 388L772 408L760 450H680z'));
  pen.line(PAPER.night, 5, 'M800 444L816 404L774 380');
  cut(pen, PAPER.night, 'M780 450Q800 432 820 450z', 2);
  pen.oval(PAPER.cream, 757, 398, 9);
  cut(pen, PAPER.pine, 'M738 386Q756 362 778 372Q790 390 775 411z', 3);
  for (let book = 0; book < 3; book++) {
    const [x, y] = [598 + 5 * (book % 2), 437 - 13 * book];
    cut(pen, book % 2 ? PAPER.mauve : PAPER.pine, scrap(x, y, 52, 13), 2);
  }
  cut(pen, PAPER.wood, scrap(584, 449, 252, 12), 5);
}

/** Everything that never changes. It is cut from duller paper than what falls, so that it stays behind. */
export function paintRoom(pen: Pen): void {
  paintShell(pen);
  paintShelf(pen);
  paintBed(pen);
  paintDesk(pen);
}
