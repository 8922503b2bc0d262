// Our own format. Its owner wrote it to be shown, so text stays as it is and a mailto: link is kept.
import { PROFILE_LIMITS, type Profile, type ProfileLink, type Work } from '@pocket-arcade/core';
import { readAddress } from './address.ts';
import { checkCount, type Entry } from './entry.ts';
import type { Notes } from './notes.ts';

function required(entry: Entry): string {
  if (entry.isBlank) throw new Error(`${entry.place} is missing.`);
  return entry.text();
}

function itemsOf(list: Entry, most: number): Entry[] {
  return checkCount(list.items(), most, `items in ${list.place}`);
}

function readLink(link: Entry, notes: Notes): ProfileLink[] {
  const label = required(link.field('label'));
  if (link.field('url').isBlank) notes.add('unlinked', link.place);
  const url = readAddress(link.field('url'), 'link', notes);
  return url === '' ? [] : [{ label, url }];
}

function readWork(work: Entry, notes: Notes): Work {
  return {
    id: work.field('id').text(),
    title: required(work.field('title')),
    summary: work.field('summary').text(PROFILE_LIMITS.passage),
    picture: readAddress(work.field('picture'), 'picture', notes),
    url: readAddress(work.field('url'), 'link', notes),
    tags: itemsOf(work.field('tags'), PROFILE_LIMITS.tags).map((tag) => tag.text()),
    period: work.field('period').text(),
  };
}

export function readOwn(file: Entry, notes: Notes): Profile {
  return {
    name: required(file.field('name')),
    headline: file.field('headline').text(),
    about: file.field('about').text(PROFILE_LIMITS.passage),
    portrait: readAddress(file.field('portrait'), 'picture', notes),
    links: itemsOf(file.field('links'), PROFILE_LIMITS.links).flatMap((link) => readLink(link, notes)),
    skills: itemsOf(file.field('skills'), PROFILE_LIMITS.skills).map((skill) => skill.text()),
    works: itemsOf(file.field('works'), PROFILE_LIMITS.works).map((work) => readWork(work, notes)),
  };
}
