import { ENDINGS, type EndingName } from '../../quest/quest.ts';

export const OPTIONS = {
  level: {
    type: 'data',
    shape: 'world',
    initial: null,
    about: 'The world to play in place of the shipped one: a file from the editor, imported as it is.',
  },
  blood: {
    type: 'flag',
    initial: true,
    presentation: true,
    about: 'Whether a kill leaves a pool of blood.',
  },
  debug: {
    type: 'flag',
    initial: false,
    presentation: true,
    about: 'Lets C show and hide the collision boxes.',
  },
  startRoom: {
    type: 'text',
    initial: null,
    skips: true,
    about: 'Opens in the room of this name, in a run that is not saved.',
  },
  startKills: {
    type: 'whole',
    lowest: 0,
    highest: 9999,
    initial: 0,
    skips: true,
    about: "Opens with this many of the world's creatures dead, in a run that is not saved.",
  },
  startEnding: {
    type: 'choice',
    choices: ENDINGS as readonly EndingName[],
    initial: null,
    skips: true,
    about: 'Opens a few steps before this ending, in a run that is not saved.',
  },
} as const;
