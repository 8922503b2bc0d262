import type { State } from '../types.ts';

const FRAMES = 4;
const FRAME_TICKS = { moving: 8, still: 16 };

/** Animation: every actor's frames go round. The sword's follow its swing instead. */
export function animate({ player, actors, ghosts }: State): void {
  for (const { kind, animation, transform } of [player, ...actors, ...ghosts]) {
    const isMoving = transform.velocity.x !== 0 || transform.velocity.y !== 0;
    animation.ticks += 1;
    if (kind !== 'sword' && animation.ticks % FRAME_TICKS[isMoving ? 'moving' : 'still'] === 0)
      animation.frame = (animation.frame + 1) % FRAMES;
  }
}
