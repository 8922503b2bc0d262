// Watching a replay. This loads when a game is first given one.
import {
  isSame,
  openReplay,
  playedPart,
  readReplay,
  type Replay,
  type Rules,
  type Types,
} from '@pocket-arcade/core';
import type { Pilot } from './pilots.ts';

/** A recording's options, in the presentation that the host's props give them. */
function presented<T extends Types>(
  rules: Rules<T>,
  options: T['options'],
  settings: { options: T['options'] },
): T['options'] {
  const [ours, hosts] = [options, settings.options].map((each) => playedPart(rules.options, each));
  const given = Object.entries(settings.options).filter(
    ([name]) => Reflect.get(settings, name) !== undefined && isSame(ours?.[name], hosts?.[name]),
  );
  return { ...options, ...Object.fromEntries(given) };
}

export function replayPilot<T extends Types>(rules: Rules<T>, replay: Replay): Pilot<T> {
  const playback = openReplay(rules, readReplay(rules, replay));
  return {
    kind: 'replay',
    ...playback,
    replay: () => replay,
    present: (settings) => presented(rules, playback.run.options, settings),
    checkResult(result, report) {
      if (replay.result !== undefined && !isSame(replay.result, result))
        report(new Error('The replay does not play to the result that it holds.'));
    },
  };
}
