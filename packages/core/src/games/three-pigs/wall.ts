import type { Random, Tick } from '../../index.ts';
import { LOOSE, MATERIALS, PEEPHOLES, SCORE, UNEVENNESS, WALL } from './tuning.ts';
import type { Brick, Cause, Material, PlayedOptions, Pigs, State } from './types.ts';

interface Span {
  from: number;
  to: number;
}

const WHOLE_ROW: Span = { from: WALL.x, to: WALL.x + WALL.width };

function spansBetweenPeepholes(): Span[] {
  const { middles, width } = PEEPHOLES;
  const starts = [WHOLE_ROW.from, ...middles.map((x) => x + width / 2)];
  const ends = middles.map((x) => x - width / 2);
  return starts.map((from, index) => ({ from, to: ends[index] ?? WHOLE_ROW.to }));
}

/** Joints are whole numbers, so that neighbours are exactly flush and the apple finds no ledge. */
function jointsOf({ from, to }: Span, columns: number, staggered: boolean, random: Random): number[] {
  const count = Math.max(1, Math.round((columns * (to - from)) / WALL.width));
  const inner = Array.from({ length: staggered ? count : count - 1 }, (_, joint) => {
    const place = joint + (staggered ? 0.5 : 1) + random.between(-UNEVENNESS, UNEVENNESS);
    return from + Math.round((place * (to - from)) / count);
  });
  return [...inner, to];
}

/** Fills the front of the house, from the ground up. */
export function layWall(
  { rows, columns, peepholes }: Pick<PlayedOptions, 'rows' | 'columns' | 'peepholes'>,
  material: Material,
  random: Random,
): Brick[] {
  const { strength } = MATERIALS[material];
  const levelOf = (row: number): number => WALL.y + Math.round(WALL.height * (1 - row / rows));
  const bricks: Brick[] = [];
  for (let row = 0; row < rows; row++) {
    const y = levelOf(row + 1);
    const height = levelOf(row) - y;
    const peeped = peepholes && y < PEEPHOLES.bottom && y + height > PEEPHOLES.top;
    for (const span of peeped ? spansBetweenPeepholes() : [WHOLE_ROW]) {
      let x = span.from;
      for (const joint of jointsOf(span, columns, !peeped && row % 2 === 1, random)) {
        bricks.push({ id: bricks.length, x, y, width: joint - x, height, strength });
        x = joint;
      }
    }
  }
  return bricks;
}

export function strike(state: State, brick: Brick, damage: number, cause: Cause, { emit }: Tick<Pigs>): void {
  const { material } = state;
  const streak = cause === 'apple' ? state.streak : 0;
  brick.strength = state.tumbleTicks === null ? Math.max(0, brick.strength - damage) : 0;
  const broken = brick.strength === 0;
  if (broken) state.bricks = state.bricks.filter(({ id }) => id !== brick.id);
  if (cause !== 'tumble')
    state.score += (broken ? MATERIALS[material].points : SCORE.perCrack) + streak * SCORE.perStreak;
  emit({ type: broken ? 'break' : 'crack', brick: { ...brick }, material, cause, streak });
}

/** Spares the player the hunt for the last few bricks. */
export function loosen(state: State, tick: Tick<Pigs>): void {
  const few = Math.ceil(state.laid * LOOSE.share);
  if (state.bricks.length > few || state.bricks.length === 0) return;
  const interval = Math.floor(LOOSE.ticks / few);
  if (state.tumbleTicks === null) tick.emit({ type: 'loose' });
  state.tumbleTicks = (state.tumbleTicks ?? interval) - 1;
  if (state.tumbleTicks > 0) return;
  state.tumbleTicks = interval;
  strike(state, tick.random.pick(state.bricks), 1, 'tumble', tick);
}
