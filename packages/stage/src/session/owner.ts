// Loaded only when a host gives a profile.
import { checkProfile, linkKind, type Profile } from '@pocket-arcade/core';
import type { Owner } from '../view/view.ts';

/** A host renders often, and mostly with the same object. */
const read = new WeakMap<Profile, Owner>();

function isFilled(text: string): boolean {
  return text.trim() !== '';
}

/** Checks a profile, or throws a sentence. An address that is no link is left out, and its work stays. */
export function readOwner(profile: Profile): Owner {
  const known = read.get(profile);
  if (known) return known;
  const { links = [], skills = [], works = [], ...rest } = checkProfile(profile);
  const owner: Owner = {
    ...rest,
    links: links.filter(({ url }) => linkKind(url)),
    skills: skills.filter(isFilled),
    works: works.map(({ url, ...work }) => (linkKind(url) ? { ...work, url } : work)),
  };
  read.set(profile, owner);
  return owner;
}
