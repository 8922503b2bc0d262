import { PROFILE_LIMITS } from '@pocket-arcade/core';
import { checkCount, isObject, type Entry } from '../entry.ts';
import { distinct, type Reader } from './reader.ts';

/** A group's name that is made only of these words is a heading, and no skill. */
const HEADING_WORDS = new Set(
  `and additional core frameworks general key languages libraries misc miscellaneous other others platforms programming
  skills soft stack tech technical technologies technology tooling tools`.split(/\s+/),
);

function isHeading(name: string): boolean {
  return name
    .toLowerCase()
    .split(/[\s&/,:.]+/)
    .every((word) => word === '' || HEADING_WORDS.has(word));
}

function readSkill(skill: Entry, reader: Reader): string[] {
  if (!isObject(skill.value)) return [reader.line(skill)];
  const name = reader.line(skill.field('name'));
  const keywords = distinct(reader.words(skill.field('keywords')));
  return keywords.length > 0 && isHeading(name) ? keywords : [name, ...keywords];
}

/** Each group's name and then its keywords, in the résumé's order. */
export function readSkills(skills: Entry, reader: Reader): string[] {
  const all =
    typeof skills.value === 'string'
      ? reader.words(skills)
      : skills.items().flatMap((skill) => readSkill(skill, reader));
  return checkCount(distinct(all), PROFILE_LIMITS.skills, 'skills and keywords');
}
