// A friend's run, as a girl of moonlight a step behind her. It loads with a challenge.
import { lerp } from '@pocket-arcade/core';
import { SPEED, isLevel, type Runner, type Scene, type State } from '@pocket-arcade/core/butterfly-run';
import { drawSprite, ghostly, type Context, type Ghost, type Sprite } from '@pocket-arcade/stage';
import { GIRL_X, GROUND_Y, UNITS_A_PIXEL } from '../art/frame.ts';
import { FEET } from '../art/girl.ts';
import { ACTORS } from '../palette.ts';
import { KIT, frameOf } from './kit.ts';

/** Both run at one speed, so without a lag she would hide the ghost. */
const LAG_TICKS = Math.round((24 * UNITS_A_PIXEL) / SPEED);
const TICKS_A_STRIDE_FRAME = 4;
const OPACITY = 0.7;
const MOONLIT = ghostly(ACTORS);

interface Step {
  x: number;
  y: number;
  pose: 'run' | 'rise' | 'drop' | 'hurt' | 'sit';
}

/** The friend's last try at each level, tick by tick. */
type Tracks = Partial<Record<Scene, Step[]>>;

const haunted = new WeakMap<State, Tracks>();

function stepOf({ girl: { x, y, rise }, hearts, stillTicks }: State): Step {
  if (hearts === 0) return { x, y, pose: y > 0 ? 'hurt' : 'sit' };
  if (stillTicks > 0) return { x, y, pose: 'hurt' };
  return { x, y, pose: y === 0 ? 'run' : rise > -3 ? 'rise' : 'drop' };
}

export function createGhost(): Ghost<Runner> {
  const tracks: Tracks = {};
  return {
    note(state) {
      if (!isLevel(state.scene)) return;
      if (state.ticks === 0 && state.hearts > 0) tracks[state.scene] = [];
      (tracks[state.scene] ??= []).push(stepOf(state));
    },
    haunt: (state) => void haunted.set(state, tracks),
  };
}

function spriteOf({ pose }: Step, ticks: number): Sprite {
  return pose === 'run' ? frameOf(KIT.girl().run, ticks / TICKS_A_STRIDE_FRAME) : KIT.girl()[pose];
}

/** `run` is how far the picture has come. A friend who fell for good stays sitting there, to be passed. */
export function paintGhost(context: Context, state: State, run: number, blend: number): void {
  const track = haunted.get(state)?.[state.scene];
  const tick = state.ticks - LAG_TICKS;
  const [before, now] = [tick - 1, tick].map((each) => track?.[Math.min(each, track.length - 1)]);
  if (!before || !now || state.hearts === 0) return;
  const x = GIRL_X + (lerp(before.x, now.x, blend) - run) / UNITS_A_PIXEL;
  const y = GROUND_Y - lerp(before.y, now.y, blend) / UNITS_A_PIXEL;
  context.globalAlpha = OPACITY;
  drawSprite(context, spriteOf(now, tick), MOONLIT, x - FEET.x, y - FEET.y + 1);
  context.globalAlpha = 1;
}
