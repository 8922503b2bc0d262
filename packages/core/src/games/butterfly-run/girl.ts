import type { Tick } from '../../index.ts';
import { BODY, GRAVITY, JUMP, SIZES, SPEED } from './tuning.ts';
import type { Girl, Runner, Thing } from './types.ts';

/** Nothing farther along the course than this can touch her. */
const REACH = BODY.width + Math.max(...Object.values(SIZES).map(({ width }) => width));

export function newGirl(): Girl {
  return { x: 0, y: 0, rise: 0, airTicks: 0, bufferTicks: 0 };
}

export function moveGirl(girl: Girl, held: boolean, emit: Tick<Runner>['emit']): void {
  girl.x += SPEED;
  if (girl.y === 0 && girl.bufferTicks > 0) {
    Object.assign(girl, { rise: JUMP.rise, bufferTicks: 0 });
    emit({ type: 'jump' });
  }
  girl.bufferTicks = Math.max(0, girl.bufferTicks - 1);
  if (!held && girl.airTicks >= JUMP.leastTicks) girl.rise = Math.min(girl.rise, JUMP.cutRise);
  if (fly(girl)) emit({ type: 'land' });
}

/** One tick under gravity. It says whether she landed. */
export function fly(girl: Girl): boolean {
  if (girl.y === 0 && girl.rise === 0) return false;
  girl.y += girl.rise;
  girl.rise -= GRAVITY;
  girl.airTicks += 1;
  if (girl.y > 0) return false;
  Object.assign(girl, { y: 0, rise: 0, airTicks: 0 });
  return true;
}

function touches(girl: Girl, { kind, x, y }: Thing): boolean {
  const { width, height } = SIZES[kind];
  return Math.abs(x - girl.x) < (width + BODY.width) / 2 && girl.y < y + height && y < girl.y + BODY.height;
}

export function touchedBy(girl: Girl, things: readonly Thing[]): Thing[] {
  return things.filter((thing) => Math.abs(thing.x - girl.x) < REACH && !thing.spent && touches(girl, thing));
}
