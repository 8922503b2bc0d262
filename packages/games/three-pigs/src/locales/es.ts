// Model-translated.
import type { Locale } from '@pocket-arcade/stage';
import { shell } from '../../../../stage/src/locales/es.ts';
import type { Text } from '../text.ts';

export const es: Locale<Text> = {
  ...shell,
  name: 'Los tres cerditos',
  instructions:
    'Pulsa Intro para empezar. Eres el lobo. Muévete con el puntero, las flechas izquierda y derecha, o A y D, y lanza la manzana contra la casa. Con Espacio o un clic soplas, si tienes aliento. P pausa.',
  invitation: 'Sé el lobo. ¡Derriba la casa!',
  move: 'Mover',
  drag: 'Arrastra',
  lane: 'Desliza el dedo aquí',
  puff: 'Sopla',
  reset: 'Reiniciar',
  straw: 'Había una casa de paja.',
  sticks: 'Había una casa de madera.',
  brick: 'Había una casa de ladrillo.',
  huffing: '«Soplaré y soplaré…»',
  loose: 'La pared empezó a temblar…',
  dropped: '«¡Ni hablar, señor lobo!»',
  fallen: '…¡y la casa derribó!',
  house: 'Casa {house} de {houses}',
  wolfWins: '¡Casa derribada!',
  wolfMoral: 'Y solo quería tarta.',
  pigsWin: '¡Sin manzanas!',
  pigsMoral: 'Y el lobo acabó en la olla.',
  theEnd: 'Fin',
  homeOf: 'En casa de {name}',
  board: '{houses} · {rows} × {columns}',
  strawHouse: 'Paja',
  sticksHouse: 'Madera',
  brickHouse: 'Ladrillo',
  housesDown: 'Casas derribadas: {down} de {houses}',
  score: 'Puntos {score}',
  standing: 'Casa {house} de {houses}. {lives|one:Queda # manzana|other:Quedan # manzanas}.',
};
