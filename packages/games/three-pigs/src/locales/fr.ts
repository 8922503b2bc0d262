// Model-translated.
import type { Locale } from '@pocket-arcade/stage';
import { shell } from '../../../../stage/src/locales/fr.ts';
import type { Text } from '../text.ts';

export const fr: Locale<Text> = {
  ...shell,
  name: 'Les Trois Petits Cochons',
  instructions:
    'Appuie sur Entrée pour commencer. Tu es le loup. Bouge avec le pointeur, les flèches gauche et droite, ou A et D, et renvoie la pomme sur la maison. Espace ou un clic fait souffler, si tu as assez d’air. P met en pause.',
  invitation: 'Sois le loup. Souffle la maison\u00a0!',
  move: 'Bouger',
  drag: 'Glisse',
  lane: 'Glisse le doigt ici',
  puff: 'Pfff',
  reset: 'Refaire',
  straw: 'Il était une maison de paille.',
  sticks: 'Il était une maison de bois.',
  brick: 'Il était une maison de brique.',
  huffing: '«\u00a0Je vais souffler, souffler…\u00a0»',
  loose: 'Le mur se mit à trembler…',
  dropped: '«\u00a0Non, par nos petits mentons\u00a0!\u00a0»',
  fallen: '…et la maison s’envola\u00a0!',
  house: 'Maison {house} sur {houses}',
  wolfWins: 'Maison soufflée\u00a0!',
  wolfMoral: 'Il voulait juste de la tarte.',
  pigsWin: 'Plus de pommes\u00a0!',
  pigsMoral: 'Et le loup finit dans la marmite.',
  theEnd: 'Fin',
  homeOf: 'Chez {name}',
  board: '{houses} · {rows} × {columns}',
  strawHouse: 'Paille',
  sticksHouse: 'Bois',
  brickHouse: 'Brique',
  housesDown: 'Maisons soufflées\u00a0: {down} sur {houses}',
  score: 'Score {score}',
  standing: 'Maison {house} sur {houses}. Il reste {lives|one:# pomme|other:# pommes}.',
};
