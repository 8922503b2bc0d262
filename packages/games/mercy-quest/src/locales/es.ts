// Model-translated.
import type { Locale } from '@pocket-arcade/stage';
import { story } from '../../../../adventure/src/locales/es.ts';
import { shell } from '../../../../stage/src/locales/es.ts';
import type { Text } from '../text.ts';
import type { WorldWords } from './world/english.ts';
import { world } from './world/es.ts';

export const es: Locale<Text> & WorldWords = {
  ...shell,
  ...story,
  name: 'Mercy Quest',
  instructions:
    'Pulsa Intro para empezar. Anda con W, A, S y D o las flechas, toma impulso con E y usa la espada con Espacio. Cada llave abre las puertas de su color. No hace falta matar a ninguna criatura. Donde hay gente, Espacio sirve para hablar y Q abre un mapa. P pausa.',
  motto: 'Nadie tiene que morir',
  carryOn: 'Continuar',
  sword: 'Espada',
  drag: 'Arrastra',
  padHint: 'A impulso · X espada',
  talkPadHint: 'A impulso · X hablar',
  status:
    '{room} Corazones: {hearts} de {most}. Llaves: {keys}. Amigos: {friends}. Muertes: {kills}. {speech}',
  tally: 'Amigos {friends} · Muertes {kills} de {creatures} · {time}',
  peacefulTally: 'Conociste a {met} de {count} · {time}',
  points: 'Puntos {score}',
  guestOf: 'Invita {name}',
  mercyTitle: 'Piedad',
  mercyText:
    'Todos vivieron y todos vinieron a cenar. La espada nunca sirvió de mucho. ¿Y si hubiera servido?',
  regretTitle: 'Pesar',
  regretText: 'Estás en casa, y hay sillas vacías. Quizá había otro camino.',
  silenceTitle: 'Silencio',
  silenceText: 'Ya nada puede hacerte daño. Ya nada puede hacer nada. No hacía falta tanto silencio.',
  reckoningTitle: 'La deuda',
  reckoningText:
    'Ya no está quien los echaba de menos, así que te toca a ti. Otro día, quizá pases de largo.',
  ...world,
};
