import { cos, sin } from '../../index.ts';
import { activity, directionOf, isOver, newActor, offset } from './actors.ts';
import { GHOST } from './tuning.ts';
import type { Kill, State } from './types.ts';

/** The angle between a sunflower's seeds, which spreads any number evenly. */
const GOLDEN_ANGLE = 2.39996;
const RISE_HEIGHT = 8;
const PACES = 5;

export function raiseGhost(state: State, kill: Kill, riseTicks: number): void {
  const victim = state.options.level.entities[kill.id];
  if (victim?.kind !== 'creature') return;
  const { species, message } = victim;
  const ghost = { ...newActor(state.nextId--, 'ghost', kill), species, message };
  state.ghosts = [...state.ghosts, { ...ghost, state: activity('rise', riseTicks) }].slice(-GHOST.most);
}

/** Each drifts to its own place round the player, at its own pace, and looks at nothing else. */
export function haunt({ ghosts, player, ticks }: State): void {
  for (const [place, ghost] of ghosts.entries()) {
    const { transform, state } = ghost;
    if (state?.mode === 'rise' && !isOver(state)) {
      transform.lift = (RISE_HEIGHT * state.ticks) / state.lastsTicks;
      continue;
    }
    if (state?.mode === 'rise') ghost.state = activity('chase');
    const angle = place * GOLDEN_ANGLE + ticks * GHOST.turn;
    const radius = GHOST.nearest + GHOST.spread * Math.sqrt(place);
    const pull = GHOST.pull * (1 - (place % PACES) / (2 * PACES));
    const way = offset(transform, player.transform);
    transform.velocity = { x: (way.x + cos(angle) * radius) * pull, y: (way.y + sin(angle) * radius) * pull };
    transform.facing = directionOf(way);
    transform.lift = RISE_HEIGHT;
  }
}
