import { radians, type Point } from '@pocket-arcade/core';
import {
  BOARD,
  CELL,
  FLOOR,
  LAST_ROW,
  REST_Y,
  canShoot,
  centreOf,
  dropsLeft,
  isDrawn,
  previewOf,
  type BallzGame,
  type Block,
  type Cell,
  type Event,
  type State,
} from '@pocket-arcade/core/ballz';
import { easeOut, type Pen, type Surface } from '@pocket-arcade/stage';
import { blink, gazeAt, paintBlock, type Face, type Mood } from '../art/block.ts';
import { paintText } from '../art/letters.ts';
import { paintPreview, paintPull, paintRing, paintStarBall } from '../art/pieces.ts';
import { paintPodium, paintSeal } from '../art/seal.ts';
import { paintSpotlight } from '../art/tent.ts';
import { GOLD, RED, relativeStrength } from '../palette.ts';
import { played } from '../parts.ts';
import { MIDDLE } from './camera.ts';
import { moodOf } from './cast.ts';
import type { Effects } from './effects.ts';
import type { Scenery } from './scenery.ts';
import { createSwarm, homeOf } from './swarm.ts';

/** Where the glove that shows a new player what to do takes hold. */
const LESSON = { x: 310, y: 484 };

/** The moving picture of one run. */
export interface Board {
  event: (event: Event) => void;
  tick(state: State): void;
  paint(pen: Pen, scenery: Scenery, state: State, blend: number, time: number): void;
}

/** The seal stays until its last ball has left, and then swims to where the first came down. */
function perchOf(state: State): { x: number; balls: number } {
  const { volley, launchX, balls } = state;
  if (!volley) return { x: launchX, balls };
  const waiting = volley.size - volley.launched;
  return waiting > 0
    ? { x: launchX, balls: waiting }
    : { x: homeOf(state).x, balls: volley.size - volley.flying.length };
}

export function createBoard(surface: Surface<BallzGame>, first: State): Board {
  const isGame = !surface.isBackdrop();
  const swarm = createSwarm();
  /** They come with the visitor's first press. */
  let effects: Effects | undefined;
  let sealX = perchOf(first).x;
  let sealStep = 0;
  let score = first.balls;

  swarm.tick(first);

  /** It glows higher and redder with each row that the blocks come nearer. */
  function paintRope(pen: Pen, left: number, time: number): void {
    const heat = Math.max(1 - left / 9, 0.2);
    const reach = 130 * heat;
    const glow = pen.ramp(FLOOR - reach, FLOOR, [`${RED}00`, `${RED}50`, RED]);
    pen.faint(heat * (0.9 + 0.1 * Math.sin(time / 9)) + 0.1, () =>
      pen.box(glow, 0, FLOOR - reach, BOARD.width, reach),
    );
    pen.box(surface.theme.ink, 0, FLOOR, BOARD.width, 8);
    pen.fill(RED, `M5 ${FLOOR}${'h12l-5 8h-12zm20 0'.repeat(21)}`);
    for (const x of [0, BOARD.width]) pen.oval(GOLD, x, FLOOR + 4, 10);
  }

  function paintRows(
    pen: Pen,
    state: State,
    settled: number,
    time: number,
    focus: Point,
    aimedAt?: Block | null,
  ): void {
    const left = dropsLeft(state);
    function place(cell: Cell): Point & { scale: number } {
      const { x, y } = centreOf(cell);
      // The new row grows into the place that the others are leaving.
      return { x, y: y + (settled - 1) * CELL, scale: cell.row === 1 ? settled : 1 };
    }
    for (const block of state.blocks) {
      const { column, row, strength } = block;
      const flinch = effects?.flinch(block) ?? 0;
      const squash = surface.reducedMotion ? 0 : 0.12 * flinch * flinch;
      // The turn in which it came stays the same as it drops.
      const who = column + 5 * (state.turn - row + LAST_ROW);
      const isThreatened = state.volley !== null || block === aimedAt;
      const mood = moodOf(block, left, flinch > 0, isThreatened);
      const pose = place(block);
      const angle = row === LAST_ROW - 1 ? 0.05 * Math.sin(time / 2.5) : 0;
      if (block === aimedAt) pen.box(surface.theme.ink, pose.x - 30, pose.y - 30, 60, 60, 11);
      pen.at({ ...pose, scale: pose.scale - squash, stretch: 1 + squash, angle }, () =>
        paintBlock(pen, {
          strength: relativeStrength(strength, state.balls),
          who,
          label: isGame ? (played.get()?.labelOf ?? String)(strength) : '',
          mood: blink(mood, time, who),
          gaze: gazeAt(pose, focus),
        }),
      );
      if (row === LAST_ROW - 1) pen.line(surface.theme.ink, 5, `M${pose.x - 10} ${pose.y + 46}l10 9 10-9`);
    }
    for (const ring of state.rings)
      pen.at({ ...place(ring), angle: time / 50 }, () => paintRing(pen, surface.theme));
  }

  function paintLauncher(pen: Pen, state: State, place: Point, mood: Mood, time: number): void {
    const { ink } = surface.theme;
    const { balls } = perchOf(state);
    // Its tail is always towards the middle, so that it fits at either wall.
    const side = place.x > MIDDLE ? -1 : 1;
    const lean = side * radians(90 - state.aimDegrees);
    pen.at({ x: place.x, y: FLOOR + 6, scale: 1.08, stretch: side }, () => {
      pen.glow(GOLD, 36, 84, 135, 0.55);
      paintPodium(pen);
      paintSeal(pen, {
        mood: blink(mood, time),
        gaze: lean - 2.2,
        nod: 0.12 * lean,
        flap: mood === 'awake' ? 0.4 * Math.sin(time / 16) : Math.sin(time / 2.5),
      });
      if (balls > 0) paintStarBall(pen, time);
    });
    if (balls === 0) return;
    const label = surface.t('ballCount', { balls });
    paintText(pen, ink, label, place.x + side * (92 + 9 * label.length), FLOOR + 36, 22);
  }

  return {
    event(event) {
      effects ??= played.get()?.createEffects(surface, () => score);
      effects?.event(event);
    },

    tick(state) {
      score = state.balls;
      sealX += sealStep;
      sealStep = (perchOf(state).x - sealX) / 4;
      effects?.tick();
      swarm.tick(state);
    },

    paint(pen, scenery, state, blend, time) {
      const { theme } = surface;
      const { pull, launchX, volley } = state;
      const settled = effects?.settled(blend) ?? 1;
      const nose = { x: sealX + sealStep * blend, y: REST_Y };
      const preview = canShoot(state) && settled > 0.9 && (!pull || isDrawn(pull)) ? previewOf(state) : null;
      const focus = volley?.flying[0] ?? nose;
      const calm = dropsLeft(state) < 2 ? 'scared' : 'awake';
      const crowd: Face = {
        mood: effects?.isCheering() ? 'glad' : calm,
        gaze: gazeAt({ x: -170, y: 540 }, focus),
      };

      scenery.paintBehind(pen, time, crowd);
      paintSpotlight(pen, MIDDLE, Math.max(nose.x - 110, 0), Math.min(nose.x + 110, BOARD.width));
      paintRope(pen, dropsLeft(state), time);
      swarm.paint(pen, effects?.ink() ?? theme.ink, blend);
      effects?.paintSparks(pen, blend);
      paintRows(pen, state, settled, time, focus, preview?.block);
      if (preview) paintPreview(pen, theme, { x: launchX, y: REST_Y }, preview, time / 24);
      paintLauncher(pen, state, nose, crowd.mood, time);
      effects?.paintWords(pen, blend);
      scenery.paintInFront(pen, time);
      scenery.fair?.paintRun(pen, time, state.turn);
      if (pull) {
        paintPull(pen, theme, pull);
      } else if (isGame && preview && state.turn === 1 && state.aimDegrees === 90) {
        const reach = 14 + 70 * easeOut(((time + 50) % 90) / 60);
        paintPull(pen, theme, { from: LESSON, to: { x: LESSON.x, y: LESSON.y + reach } });
      }
    },
  };
}
