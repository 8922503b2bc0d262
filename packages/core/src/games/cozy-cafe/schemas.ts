import * as v from 'valibot';
import {
  linkKind,
  listOf,
  oneOf,
  such,
  text,
  wholeNumber,
  withScheme,
  type Readers,
  type Schema,
} from '../../index.ts';
import { OPTIONS } from './options.ts';
import { readQuotes } from './quotes.ts';
import { SCENES, STEPS } from './tuning.ts';
import type { Command, Quote } from './types.ts';

/** What a file in another encoding leaves behind when it is read as UTF-8. */
const MISREAD = ['\0', '\uFFFD'];

function filledText(): Schema<string> {
  return such('text that is not empty', (value) => typeof value === 'string' && value.trim() !== '');
}

function quotes(): Schema<Quote[]> {
  const line = v.pipe(
    text(),
    v.check((value) => !MISREAD.some((mark) => value.includes(mark)), 'text from a file saved as UTF-8'),
  );
  const quote = v.object({ text: text(), author: v.optional(text()) });
  const list = v.array(v.lazy((item) => (typeof item === 'string' ? line : quote)));
  return v.pipe(
    v.lazy((value) => (Array.isArray(value) ? list : line)),
    v.transform((written) => readQuotes(written)),
    v.maxLength(OPTIONS.quotes.most, `at most ${OPTIONS.quotes.most} quotes`),
  );
}

const link: Schema<string> = such(
  'an https:, http:, mailto: or tel: address, or a path',
  (value) => typeof value === 'string' && linkKind(withScheme(value)) !== null,
);

const artwork = v.object({
  src: filledText(),
  title: filledText(),
  description: v.optional(text()),
  link: v.optional(link),
});

export const READERS: Readers = {
  quotes: quotes(),
  artworks: listOf(artwork, 0, OPTIONS.artworks.most),
  tracks: listOf(v.object({ src: filledText(), title: filledText() }), 0, OPTIONS.tracks.most),
};

export const commands: Schema<Command> = v.variant('type', [
  v.object({ type: v.literal('go'), scene: oneOf(SCENES) }),
  v.object({ type: v.literal('view'), picture: wholeNumber(0, OPTIONS.artworks.most - 1) }),
  v.object({ type: v.picklist(['hover', 'leave']), target: text() }),
  v.object({ type: v.picklist(['skip', 'browse']), by: oneOf([1, -1]) }),
  v.object({ type: v.literal('make'), step: oneOf(STEPS) }),
  v.object({ type: v.literal('missing'), src: text() }),
  v.object({ type: v.picklist(['back', 'toggle', 'read', 'regrow', 'pet']) }),
]);
