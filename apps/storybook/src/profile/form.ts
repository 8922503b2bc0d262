// What the form holds is a profile that may be half filled in.
import {
  PROFILE_LIMITS,
  PROFILE_VERSION,
  withScheme,
  type Profile,
  type Schema,
  type Work,
} from '@pocket-arcade/core';
import * as v from 'valibot';

const text = v.optional(v.string());
const words = v.optional(v.array(v.string()));
const work = {
  id: text,
  title: v.string(),
  summary: text,
  picture: text,
  url: text,
  tags: words,
  period: text,
};

export const FORM: Schema<Profile> = v.object({
  name: v.string(),
  headline: text,
  about: text,
  portrait: text,
  links: v.optional(v.array(v.object({ label: v.string(), url: v.string() }))),
  skills: words,
  works: v.optional(v.array(v.object(work))),
});

function isFilled(value: unknown): boolean {
  return typeof value === 'string' ? value.trim() !== '' : Array.isArray(value) ? value.length > 0 : !!value;
}

function withoutBlanks<Fields extends object>(fields: Fields): Fields {
  return Object.fromEntries(Object.entries(fields).filter(([, value]) => isFilled(value))) as Fields;
}

function workOf(own: Work): Work {
  const { url = '', picture = '' } = own;
  return withoutBlanks({ ...own, url: withScheme(url), picture: withScheme(picture, 'picture') });
}

/** All of the form that is whole. It is null until there is a name. */
export function profileOf(form: Profile): Profile | null {
  const { name, headline, about, portrait = '', links = [], skills, works = [] } = form;
  if (!isFilled(name)) return null;
  return withoutBlanks({
    version: PROFILE_VERSION,
    name: name.trim(),
    headline,
    about,
    portrait: withScheme(portrait, 'picture'),
    links: links
      .filter(({ url }) => isFilled(url))
      .map(({ label, url }) => ({ label: isFilled(label) ? label : 'Website', url: withScheme(url) })),
    skills,
    works: works.filter(({ title }) => isFilled(title)).map(workOf),
  });
}

/** Reads words with commas between them, or throws a sentence. */
export function skillsIn(list: string): string[] {
  const { skills: most, line } = PROFILE_LIMITS;
  const skills = list.split(/[,、\n]/).flatMap((skill) => skill.trim() || []);
  if (skills.length > most || skills.some(({ length }) => length > line))
    throw new Error(`A profile holds up to ${most} skills, of up to ${line} characters each.`);
  return skills;
}
