import { clamp, lerp } from '@pocket-arcade/core';
import {
  BALL,
  BLOCK_SIZE,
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
  type Cell,
  type Event,
  type State,
} from '@pocket-arcade/core/ballz';
import type { Context, Surface } from '@pocket-arcade/stage';
import { paintFloor, paintWarning, type Tile } from './art/frame.ts';
import { paintBlock, paintPreview, paintPull, paintRing, write } from './art/pieces.ts';
import { circle, dip } from './art/shapes.ts';
import { createEffects } from './effects.ts';
import { createSwarm, homeOf } from './swarm.ts';

/** How red the floor is, by the drops that are left. */
const ALARM = [1, 0.75, 0.2];

/** The moving picture of one run. */
export interface Scene {
  event: (event: Event) => void;
  tick(state: State): void;
  paint(context: Context, state: State, blend: number, mosaic: Tile[]): void;
}

export function createScene(surface: Surface<BallzGame>, first: State): Scene {
  const effects = createEffects(surface);
  const swarm = createSwarm();
  const alarmOf = (state: State): number => ALARM[dropsLeft(state)] ?? 0;
  let alarm = alarmOf(first);
  let ticks = 0;
  swarm.tick(first);

  function paintRows(context: Context, state: State, blend: number, time: number): void {
    const { theme } = surface;
    const settled = effects.settled(blend);
    const warnedRow = dropsLeft(state) === 1 ? LAST_ROW - 1 : null;
    // The new row grows into the place that the others are leaving.
    const scaleOf = ({ row }: Cell): number => (row === 1 ? settled : 1);
    context.save();
    context.translate(0, (settled - 1) * CELL);
    for (const block of state.blocks) {
      const pulse = effects.pulse(block);
      paintBlock(
        context,
        theme,
        centreOf(block),
        block.strength,
        (BLOCK_SIZE - 6 * pulse) * scaleOf(block),
        pulse,
      );
      if (block.row === warnedRow) paintWarning(context, block.column, block.row, 3 * Math.sin(time / 8));
    }
    for (const ring of state.rings)
      paintRing(context, theme, centreOf(ring), scaleOf(ring), Math.sin(time / 12 + ring.row));
    context.restore();
  }

  /** A ball on the floor, over the number that are waiting there. */
  function paintPile(context: Context, x: number, balls: number): void {
    if (balls === 0) return;
    const { theme } = surface;
    dip(context, theme.accent, 0.2);
    context.beginPath();
    context.arc(x, FLOOR, 17, Math.PI, 0);
    context.fill();
    dip(context, theme.ink);
    circle(context, { x, y: REST_Y }, BALL.radius + 1);
    context.fill();
    const label = surface.t('ballCount', { balls });
    const margin = 7 * label.length;
    if (surface.phase() !== 'ready' || surface.pilot() === 'demo')
      write(context, theme, label, { x: clamp(x, margin, BOARD.width - margin), y: FLOOR + 21 }, 18);
  }

  function paintPiles(context: Context, state: State): void {
    const { volley, launchX, balls } = state;
    if (!volley) return paintPile(context, launchX, balls);
    const waiting = volley.size - volley.launched;
    // Two counts could stand on top of each other, so the second waits for the first to run out.
    if (waiting > 0) paintPile(context, launchX, waiting);
    else paintPile(context, homeOf(state).x, volley.size - volley.flying.length);
  }

  return {
    event: (event) => effects.event(event),

    tick(state) {
      ticks += 1;
      alarm = lerp(alarm, alarmOf(state), 0.1);
      effects.tick();
      swarm.tick(state);
    },

    paint(context, state, blend, mosaic) {
      const { theme } = surface;
      const { pull, launchX } = state;
      const time = surface.reducedMotion ? 0 : ticks + blend;
      effects.paintWaves(context, mosaic);
      context.translate(0, effects.shake());
      paintFloor(context, theme, alarm);
      paintRows(context, state, blend, time);
      if (canShoot(state) && effects.settled(blend) > 0.9 && (!pull || isDrawn(pull)))
        paintPreview(context, theme, { x: launchX, y: REST_Y }, previewOf(state), time / 24);
      effects.paint(context, blend);
      swarm.paint(context, theme, blend);
      paintPiles(context, state);
      if (pull) paintPull(context, theme, pull);
    },
  };
}
