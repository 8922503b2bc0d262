// Model-translated.
import type { Locale } from '@pocket-arcade/stage';
import { shell } from '../../../../stage/src/locales/de.ts';
import type { Text } from '../text.ts';

export const de: Locale<Text> = {
  ...shell,
  name: 'Die drei Schweinchen',
  instructions:
    'Drücke Enter zum Starten. Du bist der Wolf. Bewege dich mit dem Zeiger, den Pfeiltasten links und rechts oder A und D und schlag den Apfel gegen das Haus. Mit der Leertaste oder einem Klick pustest du, wenn du genug Luft hast. P pausiert.',
  invitation: 'Sei der Wolf. Puste das Haus um!',
  move: 'Laufen',
  drag: 'Ziehen',
  lane: 'Hier wischen',
  puff: 'Puste',
  reset: 'Von vorn',
  straw: 'Da stand ein Haus aus Stroh.',
  sticks: 'Da stand ein Haus aus Holz.',
  brick: 'Da stand ein Haus aus Stein.',
  huffing: '„Ich huste und ich puste…“',
  loose: 'Die Wand begann zu wackeln…',
  dropped: '„Wir lassen dich nicht rein!“',
  fallen: '…und er pustete das Haus um!',
  house: 'Haus {house} von {houses}',
  wolfWins: 'Das Haus ist weg!',
  wolfMoral: 'Dabei wollte er nur Kuchen.',
  pigsWin: 'Keine Äpfel mehr!',
  pigsMoral: 'So landete der Wolf im Topf.',
  theEnd: 'Ende',
  homeOf: 'Zu Hause bei {name}',
  board: '{houses} · {rows} × {columns}',
  strawHouse: 'Stroh',
  sticksHouse: 'Holz',
  brickHouse: 'Stein',
  housesDown: 'Umgepustete Häuser: {down} von {houses}',
  score: 'Punkte {score}',
  standing: 'Haus {house} von {houses}. Noch {lives|one:# Apfel|other:# Äpfel}.',
};
