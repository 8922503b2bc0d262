import { BODIES, centreOf, separation, type BodyId } from '@pocket-arcade/core/outer-experience';
import { MathUtils } from 'three';
import type { Shot } from './shot.ts';

const MOST = { moon: 4.6, jupiter: 1.35 };
/** The family swells and shrinks again over these distances from Jupiter. */
const SWELLS = { from: [40, 135], to: [190, 400] } as const;
/** A body is never enlarged to more than this share of its distance, so it cannot swallow the ship. */
const WIDEST = { moon: 0.05, jupiter: 0.125 };

/** Jupiter's moons would be specks in a view of all their orbits, so from afar the family is drawn larger. */
export function drawnRadius(id: BodyId, { ship, seconds }: Pick<Shot, 'ship' | 'seconds'>): number {
  const { radius, parent } = BODIES[id];
  if (id !== 'jupiter' && !parent) return radius;
  const kind = parent ? 'moon' : 'jupiter';
  const away = separation(ship.position, centreOf('jupiter', seconds));
  const share = MathUtils.smoothstep(away, ...SWELLS.from) - MathUtils.smoothstep(away, ...SWELLS.to);
  const widest = WIDEST[kind] * separation(ship.position, centreOf(id, seconds));
  return MathUtils.clamp(widest, radius, radius * MathUtils.lerp(1, MOST[kind], share));
}
