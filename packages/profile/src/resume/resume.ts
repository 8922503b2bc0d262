// JSON Resume as people write it: with old names, blanks, markup and sections of their own.
import { PROFILE_LIMITS, type Profile } from '@pocket-arcade/core';
import { checkLength, isObject, type Entry } from '../entry.ts';
import type { Notes } from '../notes.ts';
import { readLinks } from './links.ts';
import { PrivateDetails } from './private.ts';
import { Reader } from './reader.ts';
import { readSkills } from './skills.ts';
import { readWorks } from './works.ts';

export function readResume(resume: Entry, notes: Notes): Profile {
  const basics = isObject(resume.value) && 'basics' in resume.value ? resume.field('basics') : resume;
  const reader = new Reader(new PrivateDetails(basics.value), notes);
  const name = reader.line(basics.field('name'));
  if (name === '') throw new Error(`${basics.field('name').place} is missing, and a profile needs a name.`);
  const location = basics.field('location');
  if (!location.isBlank) notes.add('private', location.place);
  const summary = basics.field('summary');
  return {
    name,
    headline: reader.line(basics.field('label', 'headline', 'title')),
    about: checkLength(reader.passages(summary).join('\n\n'), PROFILE_LIMITS.passage, summary.place),
    portrait: reader.address(basics.field('image', 'picture'), 'picture'),
    links: readLinks(basics, reader),
    skills: readSkills(resume.field('skills'), reader),
    works: readWorks(resume, reader),
  };
}
