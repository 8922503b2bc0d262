import { SPOTS, currentTrack, trackCount } from '@pocket-arcade/core/cozy-cafe';
import type { Layers } from '@pocket-arcade/stage';
import { drawBoombox, drawBoomboxLife, drawKey } from '../art/boombox.ts';
import { drawDimCorners, drawWallpaper } from '../art/interior.ts';
import { drawFern } from '../art/plants.ts';
import { drawBooks, drawCup, drawShadow } from '../art/props.ts';
import { drawLights, drawNotes, drawSteam } from '../art/weather.ts';
import { across, band, cycle, repeat, type Easel } from '../art/easel.ts';
import { trackTitle } from '../wording.ts';
import { AMBER, CREAM, ROSE, SAGE, SPINES, WOOD } from '../palette.ts';
import { drawWood } from './close-up.ts';

const STAND = { x: 480, y: 540, scale: 1.2 };
/** A title any longer would be set too small to read. */
const LONGEST_TITLE = 26;

const BACKDROP: Layers = [
  (pen) => drawWallpaper(pen, 510, 2.2),
  (pen) => pen.glow(AMBER.pale, 480, 240, 480, 0.6),
  (pen) => {
    drawWood(pen, 506);
    band(pen, WOOD.shade, 580, 606);
    band(pen, WOOD.deep, 606, 740);
    across(pen, 330, (x) => pen.at({ x: x - 30, y: 740, scale: 2.7 }, () => drawBooks(pen, 0, 0, 10, 42)));
    pen.faint(0.45, () => band(pen, WOOD.deep, 606, 740));
    band(pen, WOOD.shade, 740, 752);
    drawShadow(pen, 480, 540, 330, 14);
    drawShadow(pen, 880, 536, 60);
    drawShadow(pen, 84, 552, 76);
    pen.at({ x: 880, y: 536, scale: 2.7 }, () => drawFern(pen, SAGE.base, SAGE.shade));
    repeat(3, (tape) => {
      const x = 18 + (tape % 2) * 9;
      const y = 526 - tape * 25;
      pen.box(cycle(SPINES, tape * 2 + 1), x, y, 124, 24, 4);
      pen.box(CREAM.light, x + 22, y + 5, 90, 14, 2);
      pen.line(WOOD.base, 1.6, `M${x + 30} ${y + 12}q4-6 8 0${'t8 0'.repeat(4 + tape)}`);
    });
    pen.at({ x: 80, y: 477, scale: 2.6 }, () => drawCup(pen, ROSE.shade));
  },
  drawDimCorners,
];

function shorten(title: string): string {
  const letters = Array.from(title);
  return letters.length > LONGEST_TITLE ? `${letters.slice(0, LONGEST_TITLE - 1).join('')}…` : title;
}

export function paintBoombox(easel: Easel): void {
  const { pen, state, t } = easel;
  const { playing, track } = state.boombox;
  easel.still('shelf', easel.view, BACKDROP);
  const { x, width } = easel.view;
  const nail = { x: 480, y: easel.tall ? -90 : -14 };
  drawLights(easel, { x: x - 10, y: nail.y + 110 }, nail, 30, 9);
  drawLights(easel, nail, { x: x + width + 10, y: nail.y + 74 }, 36, 9);
  for (const key of ['previous', 'toggle', 'next'] as const) {
    const sign = key === 'toggle' ? (playing ? 'pause' : 'play') : key;
    const sunk = (key === 'toggle' && playing ? 6 : 0) + 5 * easel.lift(key) + 12 * easel.press(key);
    pen.at({ ...SPOTS[key], y: SPOTS[key].y + sunk }, () => drawKey(pen, sign));
  }
  easel.still('boombox', { x: 150, y: 30, width: 660, height: 520 }, (baking) =>
    baking.at(STAND, () => drawBoombox(baking)),
  );
  pen.at(STAND, () => {
    drawBoomboxLife(easel);
    pen.write(
      SAGE.light,
      t('trackNumber', { number: track + 1, count: trackCount(state) }),
      -150,
      -236,
      23,
      52,
    );
    pen.write(
      playing ? AMBER.base : CREAM.deep,
      shorten(trackTitle(currentTrack(state), t)),
      30,
      -236,
      29,
      290,
    );
  });
  drawSteam(easel, 80, 416, 1.9);
  if (playing) drawNotes(easel, easel.tall ? 752 : 812, easel.tall ? 170 : 270, 2.3, WOOD.shade);
}
