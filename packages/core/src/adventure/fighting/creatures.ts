// What a creature does with itself, and what it does about the player.
import { cos, distance, sin, type Point, type Species, type Tick } from '../../index.ts';
import { HEADINGS, begin, directionOf, halt, isOver, offset, scaled } from '../actors.ts';
import { announce, press, shoots, signal } from './attacks.ts';
import { canSee } from './sight.ts';
import { CELL, CREATURE, NATURES } from '../tuning.ts';
import type { Foe, Adventure, Mode, State } from '../types.ts';
import { cellUnder, centreOf, isInRoom } from '../world.ts';

const HOP = { ticks: 28, height: 5 };
const OOZE_RATE = 0.16;
const FLUTTER = { rate: 0.04, radius: 9, height: 6 };
const LOOK_ROUND_TICKS = 90;
const COMPASS = ['down', 'left', 'down', 'right'] as const;

function isHopper(species: Species): boolean {
  return NATURES[species].attack === 'leap';
}

function go(foe: Foe, mode: Mode, goal: Point, speed: number): void {
  const { transform } = foe;
  const way = offset(transform, goal);
  const far = distance(transform, goal);
  // A slime surges and slows, and is as quick as its level says on average.
  const surge = foe.species === 'slime' ? 1 + 0.8 * sin(foe.animation.ticks * OOZE_RATE) : 1;
  transform.velocity = scaled(way, Math.min(speed * surge, far));
  if (far > 1) transform.facing = directionOf(way);
  begin(foe, mode);
}

function stay(foe: Foe, mode: Mode, watched?: Point): void {
  halt(foe);
  begin(foe, mode);
  if (watched) foe.transform.facing = directionOf(offset(foe.transform, watched));
}

/** Notes the cell it is in, and forgets any loop since it was last there. */
function layTrail({ transform, temper: { trail } }: Foe): void {
  const here = centreOf(cellUnder(transform));
  const known = trail.findIndex(({ x, y }) => x === here.x && y === here.y);
  if (known < 0) trail.push(here);
  else trail.length = known + 1;
}

/** With no player to mind, it retraces its steps, and then patrols or passes the time. */
function potter(foe: Foe, species: Species, company: Point | undefined): void {
  const { transform, patrol, temper, animation } = foe;
  const crumb = temper.trail.at(-1);
  const stop = patrol?.points[patrol.next];
  if (crumb) {
    go(foe, 'walk', crumb, Math.max(patrol?.speed ?? 0, CREATURE.strollSpeed));
    if (distance(transform, crumb) < CELL / 4) temper.trail.pop();
  } else if (patrol && stop) {
    go(foe, 'walk', stop, patrol.speed);
    if (distance(transform, stop) <= patrol.speed) patrol.next = (patrol.next + 1) % patrol.points.length;
  } else if (species === 'moth' && !temper.isGuard) {
    const angle = animation.ticks * FLUTTER.rate;
    const { x, y } = temper.home;
    const goal = { x: x + cos(angle) * FLUTTER.radius, y: y + sin(2 * angle) * (FLUTTER.radius / 2) };
    go(foe, 'walk', goal, CREATURE.strollSpeed);
  } else if (distance(transform, temper.home) > 1) {
    go(foe, 'walk', temper.home, CREATURE.strollSpeed);
  } else {
    stay(foe, species === 'slime' && !company ? 'sleep' : 'idle', company);
    if (!company)
      transform.facing = COMPASS[Math.floor(animation.ticks / LOOK_ROUND_TICKS + foe.id) % 4] ?? 'down';
  }
}

function isShy({ player }: State, foe: Foe, far: number): boolean {
  if (foe.species === 'spitter') return far < CREATURE.hideRange;
  const gaze = HEADINGS[player.transform.facing];
  const way = scaled(offset(player.transform, foe.transform), 1);
  return foe.species === 'nighthopper' && gaze.x * way.x + gaze.y * way.y > 0.5;
}

function decide(state: State, foe: Foe, species: Species, tick: Tick<Adventure>): void {
  const { transform, follow, temper } = foe;
  const target = state.player.transform;
  const nature = NATURES[species];
  const far = distance(transform, target);
  const sight = Math.max(nature.range, CREATURE.wakeRange, follow ? (follow.range ?? Infinity) : 0);
  const sees =
    far <= sight &&
    state.camera.slideTicks === 0 &&
    state.player.state.mode !== 'fallen' &&
    isInRoom(state, transform) &&
    canSee(state, transform, target);
  // Nobody attacks while one of them is speaking, so that the player can read in peace.
  const isWary = sees && temper.trust < 1 && state.speech?.voice !== 'creature';
  const range = temper.isGuard && !shoots(nature) ? CREATURE.guardRange : nature.range;
  const before = foe.state.mode;

  if (isWary && isShy(state, foe, far)) stay(foe, 'hide', target);
  else if (isWary && foe.damage > 0 && far < range) signal(state, foe, nature, tick);
  else if (sees && follow && far <= (follow.range ?? Infinity)) {
    go(foe, 'chase', target, far > CREATURE.heel ? follow.speed : 0);
    if (before === 'idle' || before === 'walk' || before === 'sleep') announce(foe, 'notice', tick);
  } else {
    potter(foe, species, sees && far < CREATURE.wakeRange ? target : undefined);
    if (before === 'sleep' && foe.state.mode === 'idle') announce(foe, 'notice', tick);
  }
}

function liftOf({ state: { mode }, animation, temper }: Foe, species: Species): number {
  if (species === 'moth') return FLUTTER.height + 2 * sin(animation.ticks * FLUTTER.rate * 3);
  // A friend of any species bounces for joy.
  const hops =
    mode === 'idle' ? temper.trust === 1 : isHopper(species) && (mode === 'walk' || mode === 'chase');
  return hops ? HOP.height * Math.abs(sin((animation.ticks * Math.PI) / HOP.ticks)) : 0;
}

export function actAsCreature(state: State, foe: Foe, species: Species, tick: Tick<Adventure>): void {
  const { mode } = foe.state;
  foe.transform.lift = liftOf(foe, species);
  if (mode === 'signal' || mode === 'attack') press(state, foe, NATURES[species], tick);
  else if (isOver(foe.state)) decide(state, foe, species, tick);
  const now = foe.state.mode;
  if (!foe.temper.isGuard && (now === 'chase' || now === 'attack' || now === 'hurt')) layTrail(foe);
}
