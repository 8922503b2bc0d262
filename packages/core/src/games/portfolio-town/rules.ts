import * as v from 'valibot';
import {
  PEACEFUL_SYSTEMS,
  arrive,
  centreOf,
  newState,
  open,
  outcomeOf,
  playWith,
} from '../../adventure/index.ts';
import { optionsOf, type Rules, type Setup } from '../../index.ts';
import { ABOUT } from './about.ts';
import { findOpening, placeBefore, worksSeen } from './exhibits.ts';
import { PLOT, WORLD, readTown } from './level.ts';
import { OPTIONS } from './options.ts';
import type { Options, Result, State, Town } from './types.ts';

function checkStartAt(options: Options): Options {
  if (options.startAt !== null) findOpening(readTown(options.level), options.startAt);
  return options;
}

function init({ options }: Setup<Town>): State {
  const { startAt } = options;
  const level = readTown(options.level);
  const state: State = newState({ startAt, level });
  const opening = startAt === null ? undefined : findOpening(level, startAt);
  arrive(state, opening ? centreOf(placeBefore(state, opening)) : open(state, null));
  if (opening && opening.kind !== 'landmark') state.player.transform.facing = 'up';
  return state;
}

function result(state: State): Result | null {
  const outcome = outcomeOf(state);
  return (
    outcome && { ...outcome, works: { seen: worksSeen(state), of: state.options.level.works?.length ?? 0 } }
  );
}

export const rules: Rules<Town> = {
  ...playWith(PEACEFUL_SYSTEMS),
  id: ABOUT.slug,
  version: 1,
  options: v.pipe(optionsOf<Options>(OPTIONS, { world: WORLD }), v.transform(checkStartAt)),
  standIns: { level: PLOT },
  init,
  result,
};
