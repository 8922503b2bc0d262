// Model-translated.
import type { Locale } from '@pocket-arcade/stage';
import { story } from '../../../../adventure/src/locales/de.ts';
import { shell } from '../../../../stage/src/locales/de.ts';
import type { Text } from '../text.ts';
import type { WorldWords } from './world/english.ts';
import { world } from './world/de.ts';

export const de: Locale<Text> & WorldWords = {
  ...shell,
  ...story,
  name: 'Mercy Quest',
  instructions:
    'Drücke Enter zum Starten. Geh mit W, A, S und D oder den Pfeiltasten, sprinte mit E und schwing das Schwert mit der Leertaste. Schlüssel öffnen die Türen ihrer Farbe. Kein Wesen muss getötet werden. Wo Leute sind, redest du mit der Leertaste, und Q öffnet eine Karte. P pausiert.',
  motto: 'Keiner muss sterben',
  carryOn: 'Weiter',
  sword: 'Schwert',
  drag: 'Ziehen',
  padHint: 'A Sprint · X Schwert',
  talkPadHint: 'A Sprint · X Reden',
  status:
    '{room} Herzen: {hearts} von {most}. Schlüssel: {keys}. Freunde: {friends}. Getötet: {kills}. {speech}',
  tally: 'Freunde {friends} · Getötet {kills} von {creatures} · {time}',
  peacefulTally: '{met} von {count} getroffen · {time}',
  points: 'Punkte {score}',
  guestOf: 'Zu Gast bei {name}',
  mercyTitle: 'Gnade',
  mercyText:
    'Alle leben, und alle sind zum Essen gekommen. Das Schwert war nie zu viel nütze. Und wenn doch?',
  regretTitle: 'Reue',
  regretText: 'Du bist daheim, und manche Stühle sind leer. Vielleicht gab es einen Umweg.',
  silenceTitle: 'Stille',
  silenceText:
    'Nichts kann dir mehr wehtun. Nichts kann mehr irgendwas. So still hätte es nicht sein müssen.',
  reckoningTitle: 'Abrechnung',
  reckoningText:
    'Der Letzte, der sie vermisste, ist fort. Nun ist es an dir. Ein andermal gehst du vielleicht vorbei.',
  ...world,
};
