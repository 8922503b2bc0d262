import { PROFILE_LIMITS, type Work } from '@pocket-arcade/core';
import { checkCount, checkLength, type Entry } from '../entry.ts';
import { periodOf, yearOf } from './period.ts';
import { distinct, type Reader } from './reader.ts';

type Heading = Pick<Work, 'title' | 'period' | 'tags'>;
type ReadHeading = (entry: Entry, reader: Reader) => Heading;

function readPeriod(entry: Entry, reader: Reader): string {
  const end = entry.field('endDate');
  return periodOf(reader.line(entry.field('startDate')), end.value === false ? '' : reader.line(end));
}

function projectHeading(project: Entry, reader: Reader): Heading {
  return { title: reader.line(project.field('name', 'title')), period: readPeriod(project, reader) };
}

function jobHeading(job: Entry, reader: Reader): Heading {
  const names = [job.field('position', 'title', 'role'), job.field('name', 'company', 'organization')];
  return {
    title: distinct(names.map((name) => reader.line(name))).join(', '),
    period: readPeriod(job, reader),
  };
}

function publicationHeading(publication: Entry, reader: Reader): Heading {
  return {
    title: reader.line(publication.field('name', 'title')),
    period: yearOf(reader.line(publication.field('releaseDate', 'date'))),
    tags: [reader.line(publication.field('publisher'))],
  };
}

function readSummary(entry: Entry, reader: Reader): string {
  const passages = ['description', 'summary'].flatMap((name) => reader.passages(entry.field(name)));
  const bullets = reader.passages(entry.field('highlights')).map((text) => `• ${text.replace(/^•\s*/, '')}`);
  const summary = distinct([...passages, bullets.join('\n')]).join('\n\n');
  return checkLength(summary, PROFILE_LIMITS.passage, `The text of ${entry.place}`);
}

function readWork(entry: Entry, readHeading: ReadHeading, reader: Reader): Work[] {
  const { title, period, tags = [] } = readHeading(entry, reader);
  const keywords = distinct([...tags, ...reader.words(entry.field('keywords', 'tags'))]);
  const work = {
    title: checkLength(title, PROFILE_LIMITS.line, `The title of ${entry.place}`),
    summary: readSummary(entry, reader),
    picture: reader.address(entry.field('image', 'picture'), 'picture'),
    url: reader.address(entry.field('url', 'website'), 'link'),
    tags: checkCount(keywords, PROFILE_LIMITS.tags, `keywords in ${entry.place}`),
    period,
  };
  if (title !== '') return [work];
  reader.notes.add('untitled', entry.place);
  return [];
}

/** The projects, then the jobs, then the publications. */
export function readWorks(resume: Entry, reader: Reader): Work[] {
  const sections: [Entry, ReadHeading][] = [
    [resume.field('projects'), projectHeading],
    [resume.field('work', 'experience'), jobHeading],
    [resume.field('publications'), publicationHeading],
  ];
  const entries = sections.flatMap(([list, readHeading]) =>
    list.items().map((entry) => ({ entry, readHeading })),
  );
  return checkCount(entries, PROFILE_LIMITS.works, 'projects, jobs and publications').flatMap(
    ({ entry, readHeading }) => readWork(entry, readHeading, reader),
  );
}
