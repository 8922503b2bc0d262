import { TURN, sin, type Random } from '../../index.ts';
import { BAND, COURT } from './tuning.ts';
import type { Band, State } from './types.ts';

export function restingBand(): Band {
  return { x: COURT.width / 2, width: BAND.width, on: false };
}

/** How far from mid-court a band of this width may stand. */
function leeway(width: number): number {
  return COURT.width / 2 - BAND.clearance - width / 2;
}

function modeOf({ options }: State): State['options']['blindspot'] {
  return options.classic ? 'centre' : options.blindspot;
}

/** The rally's first hit turns the band on, and each one after that widens it. */
export function growBand(state: State, random: Random): void {
  const { band } = state;
  if (band.on) band.width = Math.min(band.width + BAND.widthPerHit, BAND.widest);
  band.on = true;
  if (modeOf(state) === 'random') band.x = COURT.width / 2 + random.between(-1, 1) * leeway(band.width);
}

export function sweepBand(state: State): void {
  const { band } = state;
  if (!band.on || modeOf(state) !== 'moving') return;
  state.rallyTicks += 1;
  band.x = COURT.width / 2 + sin((TURN * state.rallyTicks) / BAND.sweepTicks) * leeway(band.width);
}
