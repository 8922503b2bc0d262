// Model-translated.
import type { Locale } from '@pocket-arcade/stage';
import { shell } from '../../../../stage/src/locales/fr.ts';
import type { Text } from '../text.ts';

export const fr: Locale<Text> = {
  ...shell,
  name: 'Butterfly Run',
  instructions:
    'Appuie sur Entrée pour commencer. Espace fait sauter\u00a0: maintiens-la pour aller plus haut. Saute ce qui est au sol, reste sous ce qui vole et attrape des cœurs pour te soigner. Dans une scène, Espace continue et S la passe. P met en pause.',
  tagline: 'Ramène un papillon perdu',
  window: 'Une nuit, quelque chose entre en voletant par la fenêtre.',
  lost: 'Pas une fleur dans cette ville. «\u00a0Je te ramène chez toi.\u00a0»',
  edge: 'Les rues s’arrêtent au lever du soleil.',
  firstFlower: 'La première fleur\u00a0! C’est sûrement après la forêt.',
  field: 'Des fleurs à perte de vue.',
  family: 'Et tout le monde attendait.',
  city: 'La ville néon',
  forest: 'Forêt et champs',
  jump: 'Sauter',
  tapToJump: 'Touche\u00a0: saute',
  padToJump: 'A saute',
  hold: 'Tiens\u00a0: plus haut',
  advice: 'Reste sous ce qui vole. Les cœurs soignent.',
  goOn: 'Suite',
  tapToGoOn: 'Touche pour la suite',
  padToGoOn: 'A pour la suite',
  skip: 'Passer',
  fallen: 'Debout\u00a0! Encore {retries|one:# essai|other:# essais}',
  won: 'Enfin chez soi\u00a0!',
  congratulations: 'Bravo\u00a0! Score {score}',
  beaten: 'À bout de souffle',
  score: 'Score {score}',
  fullCourse: 'Tout le chemin',
  course: 'Cœurs {hearts}, essais {retries}, obstacles {obstacles}',
  standing: '{level}. Cœurs\u00a0: {hearts}.',
};
