import { linkKind, namesFile, withScheme } from '@pocket-arcade/core';
import * as v from 'valibot';
import type { Entry } from './entry.ts';
import type { Notes } from './notes.ts';

export type Use = 'link' | 'picture';

const LONGEST_ADDRESS = 2000;
const INLINE_PICTURE = /^data:image\/[\w+.-]+[;,]/i;
const STAND_IN = /^(?:n\/a|none|null|tb[ad]|todo|[#?-])$/i;

/** Whether it is a remark, such as "coming soon" or a bare e-mail address, that a browser would take for a path. */
function isRemark(path: string): boolean {
  if (/^\.{0,2}\//.test(path) || namesFile(path)) return false;
  return STAND_IN.test(path) || /^[^/?#]*[\s@]/.test(path);
}

function isUsable(address: string, use: Use): boolean {
  switch (linkKind(address)) {
    case 'site':
      return v.is(v.pipe(v.string(), v.url()), address.replace(/^\/\//, 'https://'));
    case 'path':
      return !isRemark(address);
    case 'app':
      return use === 'link';
    case null:
      return use === 'picture' && INLINE_PICTURE.test(address);
  }
}

/** An address as it is written. A picture may be written out in its own, so that has no limit but the file's. */
export function addressText(entry: Entry, use: Use): string {
  const isInline = use === 'picture' && typeof entry.value === 'string' && INLINE_PICTURE.test(entry.value);
  return entry.text(isInline ? Infinity : LONGEST_ADDRESS);
}

/** An address that a browser will open as its writer meant. It is empty if there is none. */
export function readAddress(entry: Entry, use: Use, notes: Notes): string {
  const written = addressText(entry, use);
  if (written === '') return '';
  const address = withScheme(written, use);
  if (!isUsable(address, use)) {
    notes.add('unsafe', entry.place);
    return '';
  }
  if (address !== written) notes.add('scheme', entry.place);
  return address;
}
