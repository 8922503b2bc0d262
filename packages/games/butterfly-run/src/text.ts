import { ABOUT } from '@pocket-arcade/core/butterfly-run';

export const TEXT = {
  name: ABOUT.name as string,
  instructions:
    'Press Enter to start. Space jumps: hold it to go higher. Jump over what is on the ground, stay under what flies, and catch hearts to heal. In a story scene, Space goes on and S skips. P pauses.',
  tagline: 'Carry a lost butterfly home',
  window: 'One night, something flutters in at the window.',
  lost: 'No flowers grow in this city. "I will take you home."',
  edge: 'The streets end as the sun comes up.',
  firstFlower: 'The first flower! Home must be beyond the forest.',
  field: 'Flowers, as far as she can see.',
  family: 'And everyone has been waiting.',
  city: 'The neon city',
  forest: 'Forest and fields',
  jump: 'Jump',
  tapToJump: 'Tap to jump',
  padToJump: 'A jumps',
  hold: 'Hold to go higher',
  advice: 'Stay under flyers. Hearts heal.',
  goOn: 'Go on',
  tapToGoOn: 'Tap to go on',
  padToGoOn: 'A goes on',
  skip: 'Skip',
  fallen: 'Up you get! Retries left: {retries}',
  won: 'Home at last!',
  congratulations: 'Congratulations! Score {score}',
  beaten: 'Too tired to run',
  score: 'Score {score}',
  fullCourse: 'The whole way home',
  course: 'Hearts {hearts}, retries {retries}, obstacles {obstacles}',
  standing: '{level}. Hearts: {hearts}.',
} as const;

export type Text = typeof TEXT;
