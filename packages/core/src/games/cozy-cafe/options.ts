import * as v from 'valibot';
import { oneOf, such, text, wholeNumber, type Schema } from '../../index.ts';
import { readQuotes } from './quotes.ts';
import { MOST, SCENES, STEPS } from './tuning.ts';
import type { Command, Options, Quote } from './types.ts';

/** A known scheme, or none: no colon before the first slash, query or fragment. */
const SAFE_LINK = /^(?:(?:https?|mailto|tel):|[^:/?#]+$|[^:/?#]*[/?#])/i;
/** What a file in another encoding leaves behind when it is read as UTF-8. */
const MISREAD = ['\0', '\uFFFD'];

function filledText(): Schema<string> {
  return such('text that is not empty', (value) => typeof value === 'string' && value.trim() !== '');
}

function listOf<Item>(item: Schema<Item>, most: number): Schema<Item[]> {
  return v.pipe(v.array(item), v.maxLength(most, `a list of at most ${most}`));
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
    v.maxLength(MOST.quotes, `at most ${MOST.quotes} quotes`),
  );
}

const link: Schema<string> = such(
  'an https:, http:, mailto: or tel: address, or a path',
  (value) => typeof value === 'string' && SAFE_LINK.test(value),
);

export const options: Schema<Options> = v.object({
  scene: v.optional(oneOf(SCENES), 'street'),
  quotes: v.optional(quotes(), []),
  artworks: v.optional(
    listOf(
      v.object({
        src: filledText(),
        title: filledText(),
        description: v.optional(text()),
        link: v.optional(link),
      }),
      MOST.artworks,
    ),
    [],
  ),
  tracks: v.optional(listOf(v.object({ src: filledText(), title: filledText() }), MOST.tracks), []),
});

export const commands: Schema<Command> = v.variant('type', [
  v.object({ type: v.literal('go'), scene: oneOf(SCENES) }),
  v.object({ type: v.literal('view'), picture: wholeNumber(0, MOST.artworks - 1) }),
  v.object({ type: v.picklist(['hover', 'leave']), target: text() }),
  v.object({ type: v.picklist(['skip', 'browse']), by: oneOf([1, -1]) }),
  v.object({ type: v.literal('make'), step: oneOf(STEPS) }),
  v.object({ type: v.literal('missing'), src: text() }),
  v.object({ type: v.picklist(['back', 'toggle', 'read', 'regrow', 'pet']) }),
]);
