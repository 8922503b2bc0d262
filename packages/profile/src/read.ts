import { PROFILE_VERSION, checkProfile, type Profile } from '@pocket-arcade/core';
import { Entry, isBlank } from './entry.ts';
import { formatOf } from './kind.ts';
import { Notes } from './notes.ts';
import { readOwn } from './own.ts';
import { parse } from './parse.ts';
import { isPrivateField } from './resume/private.ts';
import { readResume } from './resume/resume.ts';

/** These describe the file and not its owner, so nobody misses them. */
const BOOKKEEPING = new Set(['$schema', 'meta', 'version']);

function withoutBlanks(fields: object): object {
  return Object.fromEntries(Object.entries(fields).filter(([, value]) => !isBlank(value)));
}

/**
 * Reads a JSON Resume or a profile, given as text, bytes or parsed JSON. The notes say what was changed
 * or left out. If it cannot, it throws a sentence that names the cause.
 */
export function readProfile(source: unknown): { profile: Profile; notes: string[] } {
  const isFile = typeof source === 'string' || source instanceof Uint8Array;
  const file = new Entry(isFile ? parse(source) : source);
  const notes = new Notes();
  const read = formatOf(file.value) === 'resume' ? readResume(file, notes) : readOwn(file, notes);
  for (const place of file.unread())
    if (!BOOKKEEPING.has(place)) notes.add(isPrivateField(place) ? 'private' : 'unread', place);
  const fields = { ...read, version: PROFILE_VERSION, works: read.works?.map(withoutBlanks) };
  return { profile: checkProfile(withoutBlanks(fields)), notes: notes.sentences() };
}
