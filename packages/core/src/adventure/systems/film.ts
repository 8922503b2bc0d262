import { clamp, lerp, type Point } from '../../index.ts';
import { SCENE } from '../tuning.ts';
import type { State } from '../types.ts';
import { roomBounds } from '../world.ts';

function frame(player: number, start: number, room: number, scene: number): number {
  return room <= scene ? start + (room - scene) / 2 : clamp(player - scene / 2, start, start + room - scene);
}

function framing({ options, room, player: { transform } }: State): Point {
  const { x, y, width, height } = roomBounds(options.level, room);
  return { x: frame(transform.x, x, width, SCENE.width), y: frame(transform.y, y, height, SCENE.height) };
}

export function snapCamera(state: State): void {
  state.camera = { ...framing(state), before: framing(state), slideTicks: 0 };
}

/** Camera: it keeps to the player's room, and slides to the next, slowing as it arrives. */
export function film(state: State): void {
  const { x, y, slideTicks } = state.camera;
  const goal = framing(state);
  const share = 2 / (slideTicks + 1);
  const place = slideTicks > 1 ? { x: lerp(x, goal.x, share), y: lerp(y, goal.y, share) } : goal;
  state.camera = { ...place, before: { x, y }, slideTicks: Math.max(slideTicks - 1, 0) };
}
