import * as v from 'valibot';
import { listOf } from '../run/field.ts';
import { check, such, text, type Schema } from '../run/schema.ts';

/** Something that the site's owner has made or done. */
export interface Work {
  /** The host's own name for it, which `onWork` hands back. */
  id?: string;
  title: string;
  summary?: string;
  picture?: string;
  url?: string;
  tags?: readonly string[];
  period?: string;
}

export interface ProfileLink {
  label: string;
  url: string;
}

/** The site's owner, as every title shows them. */
export interface Profile {
  /** The version of this format. Left out, it is 1. */
  version?: number;
  name: string;
  headline?: string;
  about?: string;
  portrait?: string;
  links?: readonly ProfileLink[];
  skills?: readonly string[];
  works?: readonly Work[];
}

export const PROFILE_VERSION = 1;

export const PROFILE_LIMITS = {
  works: 500,
  links: 100,
  skills: 500,
  tags: 100,
  /** Characters of a name, title, label, skill, tag or period. */
  line: 500,
  /** Characters of `about` or a `summary`. */
  passage: 20_000,
} as const;

function optionalList<Item>(item: Schema<Item>, most: number): Schema<Item[] | undefined> {
  return v.optional(listOf(item, 0, most));
}

function filledLine(): Schema<string> {
  return v.pipe(
    text(PROFILE_LIMITS.line),
    v.check((value) => value.trim() !== '', 'some text'),
  );
}

export function workEntries(): { [Name in keyof Required<Work>]: Schema<Work[Name]> } {
  const { tags, line, passage } = PROFILE_LIMITS;
  return {
    id: v.optional(text(line)),
    title: filledLine(),
    summary: v.optional(text(passage)),
    picture: v.optional(text()),
    url: v.optional(text()),
    tags: optionalList(text(line), tags),
    period: v.optional(text(line)),
  };
}

function profileSchema(): Schema<Profile> {
  const { works, links, skills, line, passage } = PROFILE_LIMITS;
  return v.object({
    version: v.optional(such<number>(`${PROFILE_VERSION}`, (version) => version === PROFILE_VERSION)),
    name: filledLine(),
    headline: v.optional(text(line)),
    about: v.optional(text(passage)),
    portrait: v.optional(text()),
    links: optionalList(v.object({ label: filledLine(), url: text() }), links),
    skills: optionalList(text(line), skills),
    works: optionalList(v.object(workEntries()), works),
  });
}

/** Gives a profile with only the fields of the format, or throws a sentence that names the wrong one. */
export function checkProfile(value: unknown): Profile {
  if (typeof value === 'object' && value !== null && 'basics' in value)
    throw new Error('profile is a résumé: make a profile of it with "pocket-arcade profile" or readProfile.');
  return check(profileSchema(), value, 'profile');
}
