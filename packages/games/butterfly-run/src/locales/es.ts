// Model-translated.
import type { Locale } from '@pocket-arcade/stage';
import { shell } from '../../../../stage/src/locales/es.ts';
import type { Text } from '../text.ts';

export const es: Locale<Text> = {
  ...shell,
  name: 'Butterfly Run',
  instructions:
    'Pulsa Intro para empezar. Espacio salta: mantenlo para subir más. Salta lo que hay en el suelo, pasa bajo lo que vuela y atrapa corazones para curarte. En una escena, Espacio continúa y S la omite. P pausa.',
  tagline: 'Lleva a casa a una mariposa',
  window: 'Una noche, algo entra revoloteando por la ventana.',
  lost: 'En esta ciudad no hay flores. «Te llevaré a casa».',
  edge: 'Las calles se acaban al salir el sol.',
  firstFlower: '¡La primera flor! Su hogar estará tras el bosque.',
  field: 'Flores hasta donde alcanza la vista.',
  family: 'Y todos estaban esperando.',
  city: 'Ciudad de neón',
  forest: 'Bosque y campos',
  jump: 'Saltar',
  tapToJump: 'Toca y salta',
  padToJump: 'A salta',
  hold: 'Mantén: más alto',
  advice: 'Pasa bajo lo que vuela. Los corazones curan.',
  goOn: 'Seguir',
  tapToGoOn: 'Toca para seguir',
  padToGoOn: 'A sigue',
  skip: 'Omitir',
  fallen: '¡Arriba! {retries|one:Queda # intento|other:Quedan # intentos}',
  won: '¡Por fin en casa!',
  congratulations: '¡Bravo! Puntos {score}',
  beaten: 'Ya no puede más',
  score: 'Puntos {score}',
  fullCourse: 'Todo el camino',
  course: 'Corazones {hearts}, intentos {retries}, obstáculos {obstacles}',
  standing: '{level}. Corazones: {hearts}.',
};
