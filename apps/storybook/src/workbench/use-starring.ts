import type { Profile } from '@pocket-arcade/core';
import { useEffect, useState } from 'react';
import type { Bench } from './bench.ts';

interface Starring {
  profile: Profile | null;
  /** The options that the title makes of the profile. */
  derived?: object;
}

/** Making them takes a moment, in which the last profile stands. Null until there is a first. */
export function useStarring({ title }: Bench, profile: Profile | null): Starring | null {
  const [starring, setStarring] = useState<Starring | null>(null);
  useEffect(() => {
    let isWanted = true;
    void title
      .optionsFrom?.({ profile })
      ?.load()
      .then((derived) => isWanted && setStarring({ profile, derived }));
    return () => void (isWanted = false);
  }, [title, profile]);
  return title.optionsFrom ? starring : { profile };
}
