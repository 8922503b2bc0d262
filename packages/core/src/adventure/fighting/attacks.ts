// How a creature attacks: a signal, the attack of its species, and a rest.
import { TURN, atan2, cos, distance, sin, type Point, type Tick } from '../../index.ts';
import {
  begin,
  directionOf,
  halt,
  isOver,
  offset,
  placeOf,
  scaled,
  sourceOf,
  spawn,
  square,
} from '../actors.ts';
import { CREATURE, SHOT, type Nature } from '../tuning.ts';
import type { Foe, Adventure, State } from '../types.ts';

export function angleTo(from: Point, to: Point): number {
  return atan2(to.y - from.y, to.x - from.x);
}

export function shoot(state: State, foe: Foe, angle: number, speed: number, ticksLeft: number): void {
  const { id: owner, damage, species } = foe;
  const shot = spawn(state, 'shot', sourceOf(foe), {
    owner,
    damage,
    box: square(SHOT.size),
    lifespan: { ticksLeft },
  });
  if (species) shot.species = species;
  shot.transform.velocity = scaled({ x: cos(angle), y: sin(angle) }, speed);
}

export function announce(
  foe: Foe,
  type: 'notice' | 'signal' | 'attack' | 'hit',
  { emit }: Tick<Adventure>,
): void {
  emit({ type, species: foe.species ?? null, ...sourceOf(foe) });
}

export function shoots({ attack }: Nature): boolean {
  return attack === 'spit' || attack === 'dust';
}

/** The aim is fixed here, so that whoever heeds the signal can step out of the way. */
export function signal({ player }: State, foe: Foe, nature: Nature, tick: Tick<Adventure>): void {
  const { x, y, velocity } = player.transform;
  const leadTicks = player.state.mode === 'walk' && nature.attack !== 'lunge' ? CREATURE.leadTicks : 0;
  const aim = { x: x + velocity.x * leadTicks, y: y + velocity.y * leadTicks };
  halt(foe);
  foe.transform.facing = directionOf(offset(foe.transform, aim));
  begin(foe, 'signal', nature.signalTicks, aim);
  announce(foe, 'signal', tick);
}

function launch(state: State, foe: Foe, nature: Nature, tick: Tick<Adventure>): void {
  const { transform, temper } = foe;
  const { attack, attackTicks, speed } = nature;
  const aim = foe.state.aim ?? placeOf(foe);
  const angle = angleTo(transform, aim);
  begin(foe, 'attack', attackTicks, aim);
  announce(foe, 'attack', tick);
  if (attack === 'spit') {
    shoot(state, foe, angle, speed, SHOT.ticks);
  } else if (attack === 'dust') {
    for (let mote = 0; mote < SHOT.dustMotes; mote++)
      shoot(state, foe, angle + (mote * TURN) / SHOT.dustMotes, speed, SHOT.dustTicks);
  } else if (!temper.isGuard) {
    const pace = attack === 'leap' ? distance(transform, aim) / attackTicks : speed;
    transform.velocity = scaled(offset(transform, aim), pace);
  }
}

/** Whether a wall took most of the last tick's move. */
function wasStopped({ transform }: Foe, speed: number): boolean {
  return distance(transform.before, transform) < speed * 0.75;
}

/** Carries on a signal or an attack. */
export function press(state: State, foe: Foe, nature: Nature, tick: Tick<Adventure>): void {
  const { mode, ticks, lastsTicks } = foe.state;
  if (mode === 'signal') {
    if (isOver(foe.state)) launch(state, foe, nature, tick);
    return;
  }
  const share = ticks / lastsTicks;
  if (nature.attack === 'leap') foe.transform.lift = 4 * CREATURE.leapHeight * share * (1 - share);
  if (nature.attack === 'charge' && !foe.temper.isGuard && wasStopped(foe, nature.speed)) {
    halt(foe);
    begin(foe, 'dizzy', CREATURE.dizzyTicks);
    tick.emit({ type: 'bonk', ...sourceOf(foe) });
  } else if (isOver(foe.state)) {
    halt(foe);
    begin(foe, 'rest', nature.restTicks);
  }
}
