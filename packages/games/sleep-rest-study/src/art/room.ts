import { ROOM } from '@pocket-arcade/core/sleep-rest-study';
import type { Pen } from '@pocket-arcade/stage';
import { PAPER } from '../palette.ts';
import { cut, rosette, scrap, star } from './paper.ts';

const FLOOR_Y = 536;
const MUTED = [PAPER.mauve, PAPER.haze, PAPER.wood, PAPER.pine, PAPER.indigo];

function muted(index: number): string {
  return MUTED[index % MUTED.length] ?? PAPER.haze;
}

function paintShell(pen: Pen): void {
  pen.box(PAPER.wall, 0, 0, ROOM.width, FLOOR_Y);
  for (let stripe = 0; stripe < 12; stripe++) {
    pen.fill(PAPER.stripe, scrap(72 * stripe + 6, -4, 36, 440));
    for (let y = 40 + 45 * (stripe % 2); y < 410; y += 90)
      pen.fill(PAPER.stripe, star(72 * stripe + 60, y, 7, 4, 0.4));
  }
  pen.box(PAPER.panel, 0, 424, ROOM.width, 120);
  for (let x = 20; x < ROOM.width; x += 40) pen.line(PAPER.indigo, 1.5, `M${x} 430V530`);
  cut(pen, PAPER.haze, scrap(-5, 418, 850, 9));
  pen.box(PAPER.floor, 0, FLOOR_Y, ROOM.width, 100);
  pen.line(
    PAPER.plank,
    2.5,
    'M0 562H840M0 594H840M90 562l-14 32M740 562l14 32M30 594l-16 36M800 594l16 36M350 538l-4 24M520 538l4 24',
  );
  cut(pen, PAPER.haze, scrap(-5, FLOOR_Y - 12, 850, 13));
  cut(pen, PAPER.mauve, rosette(420, 594, 290, 56, 27), 3);
  pen.oval(PAPER.plum, 420, 594, 256, 21);
  pen.ring(PAPER.mauve, 3, 420, 594, 200, 13);
}

function paintBunting(pen: Pen): void {
  for (const left of [-6, 420]) {
    pen.line(PAPER.haze, 2, `M${left} 8q213 70 426 0`);
    for (let flag = 0; flag < 9; flag++) {
      const share = (flag + 0.5) / 9;
      const place = { x: left + 426 * share, y: 8 + 140 * share * (1 - share), angle: 0.32 - 0.64 * share };
      pen.at(place, () => cut(pen, muted(flag), 'M-16 0H16L0 32z', 3));
    }
  }
}

function paintLeaf(pen: Pen, x: number, y: number, angle: number, scale: number, shade: boolean): void {
  pen.at({ x, y, angle, scale }, () =>
    cut(pen, shade ? PAPER.pine : PAPER.teal, 'M0 0Q-13-12 0-28Q13-12 0 0z', 2),
  );
}

function paintShelf(pen: Pen): void {
  cut(pen, PAPER.darkWood, 'M386 240h8v20zM526 240h8v20z');
  for (const [index, height] of [50, 58, 46, 54].entries()) {
    const x = 378 + 17 * index;
    cut(pen, muted(index), scrap(x, 234 - height, 16, height), 3);
    pen.line(PAPER.mist, 2, `M${x + 4} ${244 - height}h7M${x + 4} 224h7`);
  }
  pen.at({ x: 462, y: 234, angle: -0.32 }, () => cut(pen, PAPER.plum, scrap(0, -50, 15, 50), 3));
  for (let leaf = 0; leaf < 5; leaf++) paintLeaf(pen, 516, 210, 0.55 * leaf - 1.1, 1.25, leaf % 2 === 0);
  cut(pen, PAPER.mist, 'M498 206H534L529 234H503z', 3);
  cut(pen, PAPER.wood, scrap(368, 232, 182, 10), 5);
  pen.line(PAPER.pine, 2, 'M532 208Q550 214 545 300');
  for (let leaf = 0; leaf < 6; leaf++)
    paintLeaf(pen, 545, 222 + 15 * leaf, leaf % 2 ? 2.2 : -2.2, 0.65, leaf % 2 === 0);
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
  pen.faint(0.22, () => pen.fill(PAPER.gold, 'M742 388L772 408L760 450H664z'));
  pen.line(PAPER.night, 5, 'M800 444L816 404L774 380');
  cut(pen, PAPER.night, 'M780 450Q800 432 820 450z', 2);
  pen.oval(PAPER.cream, 757, 398, 9);
  cut(pen, PAPER.pine, 'M738 386Q756 362 778 372Q790 390 775 411z', 3);
  cut(pen, PAPER.haze, 'M668 396H734L730 444H738V450H664V444H672z', 3);
  pen.fill(PAPER.mist, star(701, 420, 11));
  for (let book = 0; book < 3; book++) {
    const [x, y] = [598 + 5 * (book % 2), 437 - 13 * book];
    cut(pen, muted(2 * book + 3), scrap(x, y, 52, 13), 2);
    pen.box(PAPER.mist, x + 6, y + 4, 44, 5);
  }
  cut(pen, PAPER.wood, scrap(584, 449, 252, 12), 5);
  pen.line(PAPER.pine, 4, 'M666 502Q678 482 690 502');
  cut(pen, PAPER.pine, 'M648 556Q642 498 678 498Q714 498 708 556z');
  cut(pen, PAPER.teal, scrap(659, 526, 38, 24), 2);
  pen.line(PAPER.mist, 2, 'M664 533H691');
}

function paintSnapshots(pen: Pen): void {
  const pictures = ['M-17 12L-6-8L2 4L8-3L17 12z', 'M0 9C-22-4-8-20 0-8C8-20 22-4 0 9z', star(0, -3, 13)];
  for (const [index, picture] of pictures.entries()) {
    pen.at({ x: 392 + 56 * index, y: 322 + 20 * (index % 2), angle: index % 2 ? 0.12 : -0.1 }, () => {
      cut(pen, PAPER.haze, scrap(-22, -25, 44, 52), 3);
      pen.box(PAPER.indigo, -17, -19, 34, 31);
      pen.fill(muted(index), picture);
      pen.box(PAPER.wood, -9, -29, 18, 8);
    });
  }
}

/** Everything that never changes. It is cut from duller paper than what falls, so that it stays behind. */
export function paintRoom(pen: Pen): void {
  paintShell(pen);
  paintBunting(pen);
  paintShelf(pen);
  paintSnapshots(pen);
  paintBed(pen);
  paintDesk(pen);
}
