import * as v from 'valibot';
import {
  FIGHTING_SYSTEMS,
  GHOST,
  SAVE_VERSION,
  arrive,
  newState,
  open,
  playWith,
  raiseGhost,
  readLevel,
  readSave,
  writeSave,
} from '../../adventure/index.ts';
import { optionsOf, type Rules, type Setup } from '../../index.ts';
import { ABOUT } from './about.ts';
import { WORLD, checkStartRoom, fingerprintOf } from './level.ts';
import { OPTIONS } from './options.ts';
import { isRehearsal, rehearse } from './rehearsal.ts';
import { resultOf, scoring } from './scoring.ts';
import type { Mercy, Options, State } from './types.ts';

function init({ options, save }: Setup<Mercy>): State {
  const state: State = newState({ ...options, level: readLevel(options.level) });
  const place = isRehearsal(options) ? rehearse(state) : open(state, save);
  for (const kill of state.kills.slice(-GHOST.most)) raiseGhost(state, kill, 0);
  arrive(state, place);
  return state;
}

export const rules: Rules<Mercy> = {
  ...playWith(FIGHTING_SYSTEMS),
  id: ABOUT.slug,
  version: 1,
  options: v.pipe(optionsOf<Options>(OPTIONS, { world: WORLD }), v.transform(checkStartRoom)),
  scoring,
  init,
  result: resultOf,
  save: {
    version: SAVE_VERSION,
    slot: (options) => (isRehearsal(options) ? 'rehearsal' : fingerprintOf(options.level)),
    write: (state) => (isRehearsal(state.options) ? null : writeSave(state)),
    read: readSave,
  },
};
