import type { Drawing, Pen, Pose } from '@pocket-arcade/stage';
import { PAPER } from '../palette.ts';
import { paintArm } from './arti.ts';
import { paintHead } from './face.ts';
import { backing, glue, scrap, tear } from './paper.ts';
import { BEYOND, BREADTH, paintCat, paintLamp, paintOpenBook, paintWall } from './room.ts';
import { alarmClock, partyHat, pillow } from './things.ts';
import { paintFrame } from './window.ts';

const DESK_Y = 520;
const BINDINGS = [PAPER.berry, PAPER.pine, PAPER.amber, PAPER.indigo, PAPER.rust];
const WORD_PAPERS = [PAPER.sky, PAPER.blush, PAPER.gold];
/** Capitals cut with scissors, on a grid of 60 by 80. */
const LETTERS: Partial<Record<string, string>> = {
  S: 'M52 3 49 25 29 21 26 27 52 40 56 62 40 81 2 77 5 55 27 60 30 54 4 41 1 17 19 0z',
  L: 'M4 0 29 2 26 58 54 55 55 80 2 81z',
  E: 'M1 2 54 0 52 21H25V31L47 30V49H25V60L55 58 54 81 3 80z',
  P: 'M1 1 38 0 57 15 56 42 40 55H25L26 81 3 80zM24 18V38L35 35V21z',
  R: 'M1 1 38 0 55 14 54 37 44 46 59 79 35 81 25 55V81L2 80zM24 17V36L34 33V20z',
  T: 'M0 1 58 0 57 23 41 22 42 81 17 80 18 23 1 24z',
  U: 'M0 1 23 0V55L29 60 35 55 34 1 57 2 56 65 41 81H16L2 66z',
  D: 'M2 0 36 2 56 20 57 58 38 79 3 81zM25 22V59L35 52V29z',
  Y: 'M-2 2 22 0 29 26 37 0 61 3 41 50V81L17 80 18 50z',
  ',': 'M6 62H24L23 80 10 94 4 90 10 80H5z',
};

/** A host's own name for the game may need other letters, and is set in type. */
function paintTitle(pen: Pen, name: string, renamed: boolean): void {
  const words = name.toUpperCase().split(' ');
  const lineHeight = Math.min(96, 288 / words.length);
  for (const [line, word] of words.entries())
    pen.at({ x: 28 + 4 * line, y: 44 + lineHeight * line, angle: -0.05 }, () => {
      const colour = WORD_PAPERS[line % WORD_PAPERS.length] ?? PAPER.gold;
      if (renamed) return pen.write(colour, word, 150, 40, 0.8 * lineHeight, 300);
      for (const [place, letter] of word.split('').entries())
        pen.at(
          {
            x: 61 * place - (letter === ',' ? 16 : 0),
            y: 3 * Math.sin(2 * place + line),
            angle: 0.04 * Math.cos(3 * place + line),
          },
          () => {
            const path = LETTERS[letter] ?? '';
            glue(pen, colour, path, 6);
          },
        );
    });
}

function paintBooks(pen: Pen): void {
  for (let book = 0; book < 11; book++) {
    const isTop = book === 10;
    const [x, y, width] = [isTop ? -76 : 4 * Math.sin(2.3 * book) - 32, -14 * (book + 1), isTop ? 112 : 64];
    glue(pen, BINDINGS[book % BINDINGS.length] ?? PAPER.pine, scrap(x, y, width, 14), 1.5);
    if (book % 3 === 1) pen.box(PAPER.oat, x + 5, y + 3, width - 6, 8, 2);
    else pen.line(PAPER.gold, 1.5, `M${x + 7} ${y + 3}v8m50 0v-8m-35 4h20`);
  }
}

function paintSleeper(pen: Pen): void {
  pen.fill(PAPER.pine, 'M-20 14Q0-56 50-50Q96-42 100 14z');
  pen.at({ x: -36, y: -14, scale: 1.1, stretch: 1.4, angle: 0.1 }, () => pillow(pen));
  pen.at({ x: -8, y: -50, angle: -0.36, scale: 0.95 }, () => {
    paintHead(pen, { slump: 0.7, gloom: 0, gaze: 0, expression: 'shut' });
    pen.at({ x: -16, y: -80, angle: -0.1, scale: 0.9 }, () => partyHat(pen));
  });
}

/** An upright frame is close to the window, so that the title stands against the night. */
export function windowPose(tall: boolean): Pose {
  return tall ? { x: -490, y: -470, scale: 2.2 } : { x: 190, y: -112, scale: 1.15 };
}

/** An upright frame has the title above the scene, and leaves out the lamp. */
export function coverPose(tall: boolean): Pose {
  return tall ? { x: -120, y: 50 } : { x: 0, y: 0 };
}

interface Cover {
  name: string;
  renamed: boolean;
  tall: boolean;
  /** Whether the owner's card takes the alarm clock's place. */
  hasCard: boolean;
}

/** Late at night Arti is doing all three at once, and the cat has plans for her coffee. */
export function coverLayers({ name, renamed, tall, hasCard }: Cover): Drawing[] {
  const scene: Drawing[] = [
    (pen) => {
      pen.box(PAPER.wood, -BEYOND, DESK_Y - 24, BREADTH, BEYOND);
      pen.at({ x: 738, y: DESK_Y, scale: 1.85 }, () => {
        paintBooks(pen);
        pen.at({ x: 6, y: -154, scale: 0.85 }, () => paintCat(pen, true));
      });
    },
    (pen) => {
      pen.at({ x: hasCard ? 34 : 62, y: DESK_Y, scale: 1.5, stretch: -1 }, () => paintLamp(pen));
      if (!hasCard && !tall) pen.at({ x: 200, y: DESK_Y - 36, scale: 1.15 }, () => alarmClock(pen));
      pen.at({ x: 480, y: DESK_Y - 42, scale: 2 }, () => {
        paintSleeper(backing(pen, PAPER.cream, 1.5));
        paintSleeper(pen);
        pen.at({ x: -4, y: 24 }, () => paintOpenBook(pen));
        paintArm(pen, { x: 66, y: -26 }, { x: 92, y: 14 }, { x: 46, y: 13 });
      });
    },
    (pen) => tear(pen, PAPER.bark, scrap(-BEYOND, DESK_Y + 22, BREADTH, BEYOND), -3, 0.7),
  ];
  const titlePose = tall ? { x: 112, y: -160, scale: 1.06 } : { x: 0, y: 0 };
  return [
    (pen) => paintWall(pen, { x: 170, y: 420 }),
    (pen) => pen.at(windowPose(tall), () => paintFrame(pen)),
    ...scene.map(
      (layer): Drawing =>
        (pen) =>
          pen.at(coverPose(tall), () => layer(pen)),
    ),
    (pen) => pen.at(titlePose, () => paintTitle(pen, name, renamed)),
  ];
}
