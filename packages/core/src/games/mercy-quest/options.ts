import { ENDINGS, type EndingName } from '../../quest/quest.ts';

export const OPTIONS = {
  /** The world to play in place of the shipped one: a file from the editor, imported as it is. */
  level: { type: 'data', shape: 'world', initial: null },
  /** Whether a kill leaves a pool of blood. */
  blood: { type: 'flag', initial: true, presentation: true },
  /** Lets C show and hide the collision boxes. */
  debug: { type: 'flag', initial: false, presentation: true },
  /** Opens in the room of this name, in a run that is not saved. */
  startRoom: { type: 'text', initial: null, skips: true },
  /** Opens with this many of the world's creatures dead, in a run that is not saved. */
  startKills: { type: 'whole', lowest: 0, highest: 9999, initial: 0, skips: true },
  /** Opens a few steps before this ending, in a run that is not saved. */
  startEnding: { type: 'choice', choices: ENDINGS as readonly EndingName[], initial: null, skips: true },
} as const;
