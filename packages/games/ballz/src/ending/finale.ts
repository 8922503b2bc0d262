import { TURN } from '@pocket-arcade/core';
import type { BallzGame, Result } from '@pocket-arcade/core/ballz';
import { easeOut, type Pen, type Surface } from '@pocket-arcade/stage';
import { paintLetterBlock } from '../art/block.ts';
import { paintText } from '../art/letters.ts';
import { STAR } from '../art/pieces.ts';
import { paintMarquee } from '../art/signs.ts';
import { BALL_COLOURS, CREAM, CRIMSON, GOLD, NAVY, SHADOW } from '../palette.ts';
import { MIDDLE } from '../scene/camera.ts';
import type { Scenery } from '../scene/scenery.ts';
import { TROUPE, paintShow } from '../scene/show.ts';

const NOSE = { x: MIDDLE - 22, y: 592, scale: 2 };
/** The marquee, from the point at which it rests on the seal's ball. */
const SIGN = { x: -190, y: -248, width: 380, height: 248 };
const COUNT_TICKS = 40;
const CONFETTI = 34;
const STREAMER = 'M-9-3q5-5 9 0t9 0v6q-5 5-9 0t-9 0';

function paintConfetti(pen: Pen, half: number, time: number): void {
  for (let piece = 0; piece < CONFETTI; piece++) {
    const fallen = (piece * 0.37 + time / (420 + 9 * piece)) % 1;
    const x = MIDDLE + (half - 26) * (2 * ((piece * 0.618) % 1) - 1) + 12 * Math.sin(time / 30 + piece);
    const pose = { x, y: 184 + 630 * fallen, angle: piece + TURN * fallen, scale: Math.min(1, 20 * fallen) };
    pen.at(pose, () => pen.fill(BALL_COLOURS[piece % 4] ?? CREAM, piece % 3 ? STREAMER : STAR));
  }
}

/** Blocks drop on to the marquee, each with one letter of a cheer. */
function paintCheer(pen: Pen, cheer: string, time: number, age: number): void {
  const letters = cheer.match(/\P{M}\p{M}*/gu) ?? [];
  const step = Math.min(72, SIGN.width / letters.length);
  for (const [place, letter] of letters.entries()) {
    const landed = easeOut((age - 6 * place) / 18);
    const hop = 9 * Math.max(0, Math.sin(time / 9 - place));
    const x = (place - (letters.length - 1) / 2) * step;
    const y = SIGN.y - 0.46 * step - hop - 30 * (1 - landed);
    pen.at({ x, y, scale: (landed * step) / 58, angle: place % 2 ? 0.04 : -0.04 }, () =>
      paintLetterBlock(pen, letter, TROUPE[place % TROUPE.length] ?? 1, { mood: 'awake', gaze: TURN / 4 }),
    );
  }
}

/** The seal balances a marquee with the score up in lights. `age` is in ticks. */
export function paintFinale(
  pen: Pen,
  scenery: Scenery,
  t: Surface<BallzGame>['t'],
  { score }: Result,
  time: number,
  age: number,
): void {
  const counted = String(Math.ceil(score * easeOut(age / COUNT_TICKS)));
  const height = Math.min(106, 270 / String(score).length);
  paintShow(pen, scenery, time, 'glad', NOSE, () => {
    paintConfetti(pen, scenery.half, time);
    pen.at({ x: MIDDLE, y: 534, angle: 0.015 * Math.sin(time / 22) }, () => {
      paintCheer(pen, t('bravo'), time, age);
      paintMarquee(pen, SIGN, Math.floor(time / 30));
      pen.faint(0.5, () => paintText(pen, SHADOW, counted, 0, -137, height));
      paintText(pen, NAVY, counted, 0, -142, height);
      paintText(pen, CRIMSON, t('balls'), 0, -51, 22, 190);
      for (const x of [-116, 116]) pen.at({ x, y: -55, scale: 1.3 }, () => pen.fill(GOLD, STAR));
    });
  });
  scenery.fair?.paintFinale(pen, time);
}
