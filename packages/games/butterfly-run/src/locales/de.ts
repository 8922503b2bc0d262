// Model-translated.
import type { Locale } from '@pocket-arcade/stage';
import { shell } from '../../../../stage/src/locales/de.ts';
import type { Text } from '../text.ts';

export const de: Locale<Text> = {
  ...shell,
  name: 'Butterfly Run',
  instructions:
    'Drücke Enter zum Starten. Die Leertaste springt: Halte sie, um höher zu kommen. Spring über alles am Boden, bleib unter allem, was fliegt, und fang Herzen zum Heilen. In einer Szene geht es mit der Leertaste weiter, S überspringt sie. P pausiert.',
  tagline: 'Bring einen Falter heim',
  window: 'Eines Nachts flattert etwas zum Fenster herein.',
  lost: 'In dieser Stadt blüht nichts. „Ich bring dich heim.“',
  edge: 'Die Straßen enden, als die Sonne aufgeht.',
  firstFlower: 'Die erste Blume! Sein Zuhause liegt wohl hinterm Wald.',
  field: 'Blumen, so weit sie sehen kann.',
  family: 'Und alle haben schon gewartet.',
  city: 'Die Neonstadt',
  forest: 'Wald und Felder',
  jump: 'Springen',
  tapToJump: 'Tippen: Sprung',
  padToJump: 'A springt',
  hold: 'Halten: höher',
  advice: 'Bleib unter allem, was fliegt. Herzen heilen.',
  goOn: 'Weiter',
  tapToGoOn: 'Tippen: weiter',
  padToGoOn: 'A für weiter',
  skip: 'Vorspulen',
  fallen: 'Steh auf! Noch {retries|one:# Versuch|other:# Versuche}',
  won: 'Endlich daheim!',
  congratulations: 'Bravo! Punkte {score}',
  beaten: 'Zu müde zum Laufen',
  score: 'Punkte {score}',
  fullCourse: 'Der ganze Heimweg',
  course: 'Herzen {hearts}, Versuche {retries}, Hindernisse {obstacles}',
  standing: '{level}. Herzen: {hearts}.',
};
