import type { Quest } from '@pocket-arcade/core';
import type { Command, Snapshot, State } from '@pocket-arcade/core/adventure';
import { useSheet, type Locale, type Shell, type Translate } from '@pocket-arcade/stage';
import type { StoryText } from '../text.ts';

/** The shell, for the screens of a world. */
export interface Story extends Pick<Shell, 'session' | 'elements'>, Pick<Shell['shown'], 'owner' | 'device'> {
  snapshot: Snapshot;
  level: Quest;
  /** The run's own. A screen reads it only for what is too large for a snapshot. */
  state: State;
  /** Whether a person is playing, so that controls are live. */
  isLive: boolean;
  t: Translate<StoryText & Pick<Locale, 'visit' | 'visitWork'>>;
  send: (command: Command) => void;
}

export function useStory(): Story {
  const { session, elements, shown, t } = useSheet();
  const { owner, device, phase, pilot } = shown;
  // The shell carries a title's values without their types, and draws its screens only while it has a run.
  const [snapshot, state] = [shown.snapshot, session.runs()?.pilot().run.state] as [Snapshot, State];
  const isLive = phase === 'playing' && pilot === 'person';
  return {
    session,
    elements,
    owner,
    device,
    snapshot,
    state,
    level: state.options.level,
    isLive,
    t,
    send: session.send,
  };
}
