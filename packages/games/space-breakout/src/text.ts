import { ABOUT } from '@pocket-arcade/core/space-breakout';

export const TEXT = {
  name: ABOUT.name as string,
  instructions:
    'Press Enter to start. Move the craft with A and D, or the left and right arrows, and keep the ball up: one miss ends the climb. UFOs add points. Red spikes take points and speed the ball. P pauses.',
  rule: 'Keep the ball up. Hit UFOs, not spikes.',
  move: 'Move',
  drag: 'Drag anywhere to move',
  score: 'Score',
  ufos: 'UFOs',
  best: 'Best',
  kilometres: '{kilometres} km',
  ground: 'Lift-off',
  clouds: 'The clouds',
  aurora: 'The aurora',
  orbit: 'Orbit',
  deepSpace: 'Deep space',
  greetings: 'Greetings from',
  usualCraft: 'Standard craft',
  otherCraft: 'Craft {width} wide',
  starring: 'Starring {name}',
  from: 'From {name}',
  look: 'Take a look',
  standing: 'Score {score}, UFOs {ufos}. {zone}.',
} as const;

export type Text = typeof TEXT;
