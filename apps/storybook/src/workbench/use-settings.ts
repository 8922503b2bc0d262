import type { Profile } from '@pocket-arcade/core';
import { SAMPLE_PROFILE } from '@pocket-arcade/tooling/sample-profile';
import { useMemo, useState } from 'react';
import * as v from 'valibot';
import { useStore } from 'zustand';
import { createKept, type Kept } from '../parts/kept.ts';
import { useOwnProfile } from '../profile/own-profile.ts';
import type { Bench, Props, Words } from './bench.ts';
import { fitted, propsWith, usableOf, withChange, type Changes, type Page } from './changes.ts';
import { useStarring } from './use-starring.ts';

const CHOSEN = v.object({
  changes: v.record(v.string(), v.unknown()),
  language: v.optional(v.string()),
  /** Left out, a game shows a profile once the visitor has one. */
  showsProfile: v.optional(v.boolean()),
});
type Chosen = v.InferOutput<typeof CHOSEN>;

export interface Settings {
  page: Page;
  changes: Changes;
  /** All that the game is given, but for its language. */
  props: Props;
  /** Undefined for English. */
  language: string | undefined;
  /** The language's words, and the visitor's own over them. */
  text: Words | undefined;
  isStored: boolean;
  /** Null leaves the prop out. It throws a sentence if the game would refuse the value. */
  set: (name: string, value: unknown) => void;
  setLanguage: (language: string | undefined) => void;
  showProfile: (shows: boolean) => void;
  /** Null while nothing has been changed. */
  reset: (() => void) | null;
  /** Null unless the last thing done was a reset. */
  undoReset: (() => void) | null;
}

const keptByPage = new Map<string, Kept<Chosen>>();

function keptFor(id: string): Kept<Chosen> {
  const kept = keptByPage.get(id) ?? createKept(`controls:${id}`, CHOSEN);
  keptByPage.set(id, kept);
  return kept;
}

/** What a page's controls stand at. They are kept in the browser, and never in its history. Null while it loads. */
export function useSettings(bench: Bench, id: string, preset: Props): Settings | null {
  const kept = keptFor(id);
  const { data: chosen, isStored } = useStore(kept);
  const [beforeReset, setBeforeReset] = useState<Chosen | null>(null);
  const own = useOwnProfile();
  const showsProfile = 'profile' in preset || (chosen?.showsProfile ?? own !== null);
  const profile = showsProfile ? (own ?? (preset['profile'] as Profile | undefined) ?? SAMPLE_PROFILE) : null;
  const starring = useStarring(bench, profile);
  const derived = starring?.derived;
  const page = useMemo(
    () => fitted({ kinds: bench.kinds, defaults: bench.defaults, rules: bench.title.rules, preset, derived }),
    [bench, preset, derived],
  );
  const changes = useMemo(() => usableOf(page, chosen?.changes ?? {}), [page, chosen]);
  if (!starring) return null;
  const props = propsWith(page, { ...changes, profile: starring.profile });
  const language = Object.keys(bench.locales).find((tag) => tag === chosen?.language);
  const ownText = props['text'] as Words | undefined;

  function choose(part: Partial<Chosen>): void {
    const next = { changes: {}, ...kept.getState().data, ...part };
    const isPlain =
      Object.keys(next.changes).length === 0 && !next.language && next.showsProfile === undefined;
    setBeforeReset(null);
    kept.keep(isPlain ? null : next);
  }

  function reset(): void {
    setBeforeReset(chosen);
    kept.keep(null);
  }

  return {
    page,
    changes,
    props,
    language,
    text: language ? { ...bench.locales[language], ...ownText } : ownText,
    isStored,
    set(name, value) {
      // A file takes a moment to read, in which other controls may have moved.
      const latest = usableOf(page, kept.getState().data?.changes ?? {});
      choose({ changes: withChange(page, latest, name, value) });
    },
    setLanguage: (tag) => choose({ language: tag }),
    showProfile: (shows) => choose({ showsProfile: shows === (own !== null) ? undefined : shows }),
    reset: chosen && reset,
    undoReset: beforeReset && (() => choose(beforeReset)),
  };
}
