import type { Options } from '@pocket-arcade/core/mercy-quest';
import { useShell } from '@pocket-arcade/stage';
import { useEffect, useLayoutEffect, useState } from 'react';
import { storied } from '../parts.ts';

/** The screens of a world of version 2, once they have loaded. The view tells of a failure. */
export function useStoried({ level }: Options): ReturnType<typeof storied.get> {
  const { dress } = useShell();
  const [, setLoaded] = useState(storied.get());
  const isWanted = level.version > 1;
  const story = isWanted ? storied.get() : undefined;
  useEffect(() => {
    if (isWanted) storied.load().then(setLoaded, () => {});
  }, [isWanted]);
  useLayoutEffect(() => story && dress(story.css), [dress, story]);
  return story;
}
