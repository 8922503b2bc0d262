import { mapInSteps, once, onceInSteps, type Sprite } from '@pocket-arcade/stage';
import { BREEZES, makePortrait } from '../art/portrait.ts';
import {
  makeBank,
  makeBench,
  makeCrest,
  makeDream,
  makeFlowerField,
  makeHomeTree,
  makeSignpost,
} from './art.ts';
import { makeHeading } from './lettering.ts';

type Picture = 'field' | 'tree' | 'signpost' | 'bench' | 'dream' | 'crest' | 'bank';

export const ENDING_KIT: Record<Picture, () => Sprite> & { sleeper: () => Sprite[] } = {
  field: onceInSteps(makeFlowerField),
  tree: once(makeHomeTree),
  signpost: once(makeSignpost),
  bench: once(makeBench),
  dream: once(makeDream),
  bank: once(makeBank),
  crest: once(makeCrest),
  sleeper: onceInSteps(() => mapInSteps(BREEZES, (breeze) => makePortrait('asleep', breeze))),
};

function headingOf(first: string, second: string): Record<'wide' | 'tall', () => Sprite> {
  return {
    wide: once(() => makeHeading(first, second, false)),
    tall: once(() => makeHeading(first, second, true)),
  };
}

/** The words that are drawn, by their keys in the text. */
export const HEADINGS: Record<'won' | 'beaten', Record<'wide' | 'tall', () => Sprite>> = {
  won: headingOf('Home', 'at last!'),
  beaten: headingOf('Too tired', 'to run'),
};
