// A race with a friend: their run as a figure of mist, and the time that is compared. It loads with a challenge.
import { TICKS_A_SECOND, clamp, isSame, type Point } from '@pocket-arcade/core';
import { CELL_PIXELS, type Chase, type Round, type State } from '@pocket-arcade/core/granny-maze';
import {
  drawSprite,
  ghostly,
  readSprite,
  type Context,
  type Ghost,
  type Measure,
} from '@pocket-arcade/stage';
import { runnerSprite, type Pose } from '../art/figures.ts';
import { LANTERN } from '../art/parts.ts';
import { FIGURE } from '../palette.ts';
import { strideAt } from './motion.ts';
import type { Shot } from './round.ts';

const SCALE = 4 / 3;
const OPACITY = 0.62;
const EDGE_PIXELS = 10;
const MISTY = ghostly(FIGURE);
const WISP = readSprite(LANTERN);

/** The seconds that one person took to win the match. Waiting and lost rounds count against them. */
export const measure: Measure<Chase> = {
  of: ({ winner }, { options: { computer }, ticks }) =>
    computer === 'none' || winner === computer ? null : Math.round((100 * ticks) / TICKS_A_SECOND) / 100,
  lowerIsBetter: true,
  format: (value) => ({ value, decimals: 2, toString: () => `${value.toFixed(2)} s` }),
};

/** The friend's way through one round, tick by tick. */
interface Track {
  round: Round;
  steps: (Point & Pose)[];
}

const haunted = new WeakMap<State, Track[]>();

export function createGhost(): Ghost<Chase> {
  const tracks: Track[] = [];
  return {
    note({ round, options }) {
      if (tracks.at(-1)?.round !== round) tracks.push({ round, steps: [] });
      const { x, y, heading, moving } = round[options.computer === 'kitty' ? 'bear' : 'kitty'];
      const stride = moving && round.stage === 'chase' ? strideAt(round.ticks) : 0;
      tracks.at(-1)?.steps.push({ x, y, heading, stride, mood: 'open' });
    },
    haunt: (state) => void haunted.set(state, tracks),
  };
}

/** `age` is the ticks since the round opened. Out of view, the ghost's lantern shows at the edge which way it went. */
export function paintGhost(context: Context, state: State, shot: Shot, age: number): void {
  const { round, alone, cameras, picture, mazeHeight, flame } = shot;
  const track = round.stage === 'closing' ? undefined : haunted.get(state)?.[state.winners.length];
  const step = track?.steps[clamp(age - 1, 0, track.steps.length - 1)];
  // Fresh mazes may differ after the first.
  if (!alone || !step || !isSame(track.round.garden.rows, round.garden.rows)) return;
  const x = Math.round(step.x) + CELL_PIXELS / 2 - cameras[alone].x;
  const y = Math.round(step.y) + CELL_PIXELS - 2 - cameras[alone].y;
  const seen = {
    x: clamp(x, EDGE_PIXELS, picture.width - EDGE_PIXELS),
    y: clamp(y, 2 * EDGE_PIXELS, mazeHeight - 2),
  };
  const sprite = seen.x === x && seen.y === y ? runnerSprite(alone, step, SCALE) : WISP;
  // It fades as it comes under the player, who must stay plain to see.
  const apart = Math.hypot(step.x - round[alone].x, step.y - round[alone].y);
  context.globalAlpha = OPACITY * flame * clamp(apart / CELL_PIXELS, 0.25, 1);
  const [left, top] = [picture.x + seen.x - (sprite.width - 1) / 2, picture.y + seen.y - sprite.height];
  drawSprite(context, sprite, MISTY, left, top, step.heading === 'left');
  context.globalAlpha = 1;
}
