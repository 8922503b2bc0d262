// Model-translated.
import type { Locale } from '@pocket-arcade/stage';
import { shell } from '../../../../stage/src/locales/de.ts';
import type { Text } from '../text.ts';

export const de: Locale<Text> = {
  ...shell,
  name: 'Bubbles',
  instructions:
    'Drücke Enter zum Starten. Berühre alle Blasen so schnell du kannst, mit dem Zeiger oder den Pfeiltasten. P pausiert.',
  count: 'Blasen',
  mode: 'Modus',
  touch: 'Tippen',
  steer: 'Lenken',
  touchHint: 'Berühre jede Blase und weck das Riff',
  steerHint: 'Schwimm zu jeder Blase und weck das Riff',
  steerByTouchHint: 'Führe den Fisch mit dem Finger',
  round: 'Runde {round} von {rounds}',
  touched: '{touched} / {count}',
  time: '{seconds}\u00a0s',
  best: 'Rekord {seconds}\u00a0s',
  won: 'Gewonnen!',
  outcome: '{score|one:# Blase weckte|other:# Blasen weckten} das Riff',
  record: 'Bestzeit!',
  board: '{mode} · {count} Blasen',
  standing: 'Runde {round}: {touched} von {count} berührt',
};
