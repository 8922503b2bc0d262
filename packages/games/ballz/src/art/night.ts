import { TURN, type Rectangle } from '@pocket-arcade/core';
import type { Pen, Theme } from '@pocket-arcade/stage';
import { CREAM, GLOW, GOLD, LIGHT, NIGHT_SEA, PINK, RED, WATER } from '../palette.ts';
import { paintBlock } from './block.ts';
import { STAR } from './pieces.ts';
import { paintTent } from './tent.ts';

// Here x is measured from the middle of the tent, and `half` is half the width of its opening.

/** Laid over the theme's background, from the top down. */
const NIGHT_SKY = ['#101a8099', '#2a1ca8b0', '#7424b8d0', '#f0479a'];
const RING_LIGHT = ['#1a0c7040', '#3812a880', '#7a1cc8b0'];
const VELVET = ['#8e0f30', '#d81e38', '#ff5240'] as const;
const FOLD = '#5c062c80';
const SKYLINE = '#3a1580';
const BENCH = '#26105e';
const LAMP = '#ffa62e';
/** Keeps the audience dimmer than the blocks in play. */
const HALF_LIGHT = '#3a158033';

const CURTAIN = 'M0 0H54Q50 280 26 440 56 540 66 670v70H0';
/** The strengths whose colours the audience wears. */
const COSTUMES = [10, 50, 100, 30, 70];
const SEAT = 54;

function paintLamp(pen: Pen, x: number, y: number, radius: number): void {
  pen.glow(LAMP, x, y, 5 * radius, 0.75);
  pen.oval(GOLD, x, y, radius);
  pen.oval(LIGHT, x, y, 0.6 * radius);
}

function paintStars(pen: Pen, { x, y, width }: Rectangle): void {
  for (let star = 0; star < width / 14; star++) {
    const place = { x: x + ((star * 0.618) % 1) * width, y: y + ((star * star * 0.137) % 1) * (560 - y) };
    pen.at({ ...place, scale: star % 5 ? 0.2 : 0.5, angle: star }, () => pen.fill(CREAM, STAR));
  }
}

function paintLitWheel(pen: Pen): void {
  pen.glow(PINK, 0, 0, 170, 0.4);
  pen.line(SKYLINE, 8, 'M-60 200L0 0 60 200');
  pen.ring(PINK, 3, 0, 0, 84);
  pen.ring(GLOW, 2, 0, 0, 54);
  for (let cabin = 0; cabin < 12; cabin++) {
    const [x, y] = [84 * Math.cos((cabin * TURN) / 12), 84 * Math.sin((cabin * TURN) / 12)];
    pen.line(GLOW, 2, `M0 0L${x} ${y}`);
    pen.box(cabin % 2 ? RED : WATER, x - 9, y + 5, 18, 12, [2, 2, 8, 8]);
    paintLamp(pen, x, y, 3);
  }
  paintLamp(pen, 0, 0, 7);
}

function paintCarousel(pen: Pen): void {
  pen.box(SKYLINE, -76, 30, 152, 170);
  pen.glow(LAMP, 0, 56, 110, 0.9);
  for (let pole = -2; pole <= 2; pole++) pen.line(LAMP, 3, `M${34 * pole} 30v170`);
  for (let stripe = 3; stripe >= 0; stripe--) {
    const x = 26 * stripe + 13;
    pen.fill(stripe % 2 ? VELVET[1] : PINK, `M0-50Q${0.3 * x} 0 ${x} 24v10H${-x}v-10Q${-0.3 * x} 0 0-50`);
  }
  pen.fill(GOLD, 'M-1-46v-30l24 8-21 8v14');
  for (let lamp = -4; lamp <= 4; lamp++) paintLamp(pen, 22 * lamp, 33, 3);
}

/** Three benches of small blocks, from a curtain out to the edge of the picture. */
function paintAudience(pen: Pen, from: number, to: number, firstWho: number): void {
  for (let bench = 0; bench < 3; bench++) {
    const y = 660 + 54 * bench;
    pen.box(BENCH, from - 60, y + 17, to, 160);
    for (let seat = 0, x = from + (bench % 2 ? SEAT / 2 : 0); x < to; seat++, x += SEAT) {
      const who = firstWho + 2 * bench + seat;
      const isCheering = (who + bench) % 4 === 0;
      const scale = 0.62 + 0.04 * ((who * 2) % 3) + 0.02 * bench;
      pen.at({ x, y: y + 17 - 27 * scale, scale, angle: 0.08 * Math.sin(5 * who) }, () => {
        for (const arm of isCheering ? [-1, 1] : []) {
          pen.line(BENCH, 4, `M${26 * arm} 0q${10 * arm}-6 ${8 * arm}-28`);
          pen.oval(CREAM, 34 * arm, -30, 5);
        }
        const strength = COSTUMES[who % COSTUMES.length] ?? 1;
        paintBlock(pen, { strength, who, mood: isCheering ? 'glad' : 'awake', gaze: -2.7 });
        pen.box(HALF_LIGHT, -27, -27, 54, 54, 8);
      });
    }
    pen.box(VELVET[0], from - 60, y + 14, to, 10);
    pen.box(LAMP, from - 60, y + 14, to, 2);
  }
}

function paintRing(pen: Pen, theme: Theme, half: number): void {
  pen.box(theme.background, -half, 132, 2 * half, 740);
  pen.box(pen.ramp(132, 820, RING_LIGHT), -half, 132, 2 * half, 740);
  pen.faint(0.09, () => {
    for (let x = -half; x < half; x += 120) pen.box(GLOW, x, 132, 60, 740);
  });
  pen.faint(0.16, () => {
    pen.ring(GLOW, 6, 0, 460, 164);
    pen.at({ x: 0, y: 462, scale: 12 }, () => pen.fill(GLOW, STAR));
  });
}

/** The right curtain, lit from below. Its lamps stand clear of the board, where they might pass for balls. */
function paintCurtain(pen: Pen): void {
  pen.fill(pen.ramp(38, 620, VELVET), CURTAIN);
  pen.fill(FOLD, 'M14 0h8Q22 280 12 440L24 740H15L10 440M34 0h9Q39 280 20 440L52 740H40L18 440');
  pen.box(GOLD, 0, 0, 5, 740);
  pen.line(GOLD, 11, 'M6 440h22');
  for (let y = 84; y < 420; y += 76) {
    const x = 52 - (y * y) / 7600;
    pen.glow(LAMP, x, y, 46, 0.6);
    pen.at({ x, y, scale: 1.05 }, () => pen.fill(GOLD, STAR));
    pen.oval(LIGHT, x, y, 3);
  }
}

/** The circus with its lamps lit. With an owner, the right wing is left to the owner's wheel and boat. */
export function paintNight(pen: Pen, theme: Theme, area: Rectangle, half: number, hasOwner: boolean): void {
  const { x, y, width, height } = area;
  const reach = width / 2;
  for (const ink of [theme.background, pen.ramp(60, 700, NIGHT_SKY)])
    pen.box(ink, x, y, width + 2, height + 2);
  paintStars(pen, area);
  for (let hill = -1820; hill < reach; hill += 364) pen.oval(SKYLINE, hill, 740, 250, 90);
  pen.box(NIGHT_SEA[0], x, 730, width + 2, height);
  if (reach > half + 130) {
    const middle = Math.min((half + 60 + reach) / 2, 520);
    pen.at({ x: -middle, y: 530 }, () => paintCarousel(pen));
    if (!hasOwner) pen.at({ x: middle, y: 520 }, () => paintLitWheel(pen));
    for (const stretch of hasOwner ? [-1] : [-1, 1])
      pen.at({ x: 0, y: 0, stretch }, () => paintAudience(pen, half + 84, reach + 20, 2 + stretch));
  }
  paintRing(pen, theme, half);
  paintTent(pen, half);
  for (const stretch of [-1, 1]) {
    pen.at({ x: 0, y: 0, stretch }, () => {
      pen.within(`M0 170H${reach}v702H0`, () => pen.at({ x: half, y: 132 }, () => paintCurtain(pen)));
      for (let lamp = 1; half + 54 + 32 * lamp < reach + 32; lamp++)
        paintLamp(pen, half + 52 + 32 * lamp, 181 - ((lamp % 15) - 7.5) ** 2, 3.5);
      for (let along = 25; along < half + 70; along += 51) paintLamp(pen, along, 133, 5);
    });
  }
}
