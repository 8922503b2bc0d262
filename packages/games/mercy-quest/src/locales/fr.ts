// Model-translated.
import type { Locale } from '@pocket-arcade/stage';
import { story } from '../../../../adventure/src/locales/fr.ts';
import { shell } from '../../../../stage/src/locales/fr.ts';
import type { Text } from '../text.ts';
import type { WorldWords } from './world/english.ts';
import { world } from './world/fr.ts';

export const fr: Locale<Text> & WorldWords = {
  ...shell,
  ...story,
  name: 'Mercy Quest',
  instructions:
    'Appuie sur Entrée pour commencer. Marche avec W, A, S et D ou les flèches, fonce avec E et donne un coup d’épée avec Espace. Chaque clé ouvre les portes de sa couleur. Aucune créature n’a besoin de mourir. Là où il y a des gens, Espace sert à parler et Q ouvre une carte. P met en pause.',
  motto: 'Nul ne doit mourir',
  carryOn: 'Continuer',
  sword: 'Épée',
  drag: 'Glisse',
  padHint: 'A foncer · X épée',
  talkPadHint: 'A foncer · X parler',
  status:
    '{room} Cœurs\u00a0: {hearts} sur {most}. Clés\u00a0: {keys}. Amis\u00a0: {friends}. Victimes\u00a0: {kills}. {speech}',
  tally: 'Amis {friends} · Tués {kills} sur {creatures} · {time}',
  peacefulTally: 'Rencontres {met} sur {count} · {time}',
  points: 'Score {score}',
  guestOf: 'À la table de {name}',
  mercyTitle: 'Clémence',
  mercyText:
    'Tous ont vécu, et tous sont venus souper. L’épée n’a jamais servi à grand-chose. Et si elle avait servi\u00a0?',
  regretTitle: 'Regret',
  regretText: 'Te voilà à la maison, et des chaises sont vides. Il y avait peut-être un détour.',
  silenceTitle: 'Silence',
  silenceText: 'Plus rien ne peut te blesser. Plus rien ne peut rien. Ce calme n’était pas obligé.',
  reckoningTitle: 'La dette',
  reckoningText:
    'Le dernier à les pleurer n’est plus, alors c’est à toi. Un autre jour, tu passeras peut-être ton chemin.',
  ...world,
};
