// Model-translated.
import type { Locale } from '@pocket-arcade/stage';
import { shell } from '../../../../stage/src/locales/de.ts';
import type { Text } from '../text.ts';

export const de: Locale<Text> = {
  ...shell,
  name: 'Space Breakout',
  instructions:
    'Drücke Enter zum Starten. Steuere das Schiff mit A und D oder den Pfeiltasten links und rechts und halte den Ball oben: Ein Fehler beendet den Aufstieg. Ufos bringen Punkte. Rote Stacheln kosten Punkte und machen den Ball schneller. P pausiert.',
  rule: 'Halt den Ball. Ufos ja, Stacheln\u00a0nie.',
  move: 'Steuern',
  drag: 'Zum Steuern ziehen',
  score: 'Punkte',
  ufos: 'Ufos',
  best: 'Rekord',
  kilometres: '{kilometres}\u00a0km',
  ground: 'Startplatz',
  clouds: 'Wolken',
  aurora: 'Polarlicht',
  orbit: 'Orbit',
  deepSpace: 'Tiefes All',
  greetings: 'Viele Grüße',
  usualCraft: 'Standardschiff',
  otherCraft: 'Schiff mit Breite {width}',
  starring: 'Mit {name}',
  from: 'Von {name}',
  look: 'Ansehen',
  standing: 'Punkte: {score}, Ufos: {ufos}. {zone}.',
};
