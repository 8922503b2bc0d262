import type { Tick } from '../../index.ts';
import { LATTE_ARTS, STEPS, STEP_TICKS } from './tuning.ts';
import type { Cafe, Coffee, Step } from './types.ts';

export function beginStep(coffee: Coffee, step: Step, { emit, random }: Tick<Cafe>): void {
  if (step !== coffee.step) return emit({ type: 'notYet' });
  if (coffee.ticksLeft > 0) return;
  if (step === 'pour') coffee.art = random.pick(LATTE_ARTS.filter((art) => art !== coffee.art));
  if (step === 'serve') coffee.served += 1;
  coffee.ticksLeft = STEP_TICKS[step];
  emit({ type: step });
}

export function workOn(coffee: Coffee): void {
  if (coffee.ticksLeft === 0) return;
  coffee.ticksLeft -= 1;
  if (coffee.ticksLeft === 0) coffee.step = STEPS[STEPS.indexOf(coffee.step) + 1] ?? 'grind';
}

/** How far a step has come for the cup in hand, from 0 to 1. */
export function progressOf(coffee: Coffee, step: Step): number {
  if (step !== coffee.step) return Number(STEPS.indexOf(step) < STEPS.indexOf(coffee.step));
  return coffee.ticksLeft === 0 ? 0 : 1 - coffee.ticksLeft / STEP_TICKS[step];
}
