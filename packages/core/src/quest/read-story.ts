// The schemas of what version 2 adds to a world.
import * as v from 'valibot';
import { PROFILE_LIMITS, workEntries } from '../profile/profile.ts';
import { listOf, type Readers } from '../run/field.ts';
import { flag, oneOf, such, text, wholeNumber, type Schema } from '../run/schema.ts';
import { DRAWING_KINDS, LARGEST_DRAWING } from './drawing.ts';
import { LONGEST_MESSAGE, STORY_LIMITS } from './kinds.ts';

function some<Item>(item: Schema<Item>, most: number): Schema<Item[]> {
  return v.optional(listOf(item, 0, most), () => []);
}

/** The schema of each shape of data that an entity of version 2 may hold. */
export function storyReaders(): Readers {
  const name = text(STORY_LIMITS.name);
  const words = v.optional(text(LONGEST_MESSAGE), '');
  const amount = { token: name, count: v.optional(wholeNumber(1, STORY_LIMITS.count), 1) };
  const ending = { title: words, text: words };
  const when = some(v.object({ type: oneOf(['has', 'lacks']), ...amount }), STORY_LIMITS.conditions);
  const effect = v.variant(
    'type',
    [
      v.object({ type: v.picklist(['give', 'take']), ...amount }),
      v.object({ type: v.literal('warp'), to: text() }),
      v.object({ type: v.literal('end'), ...ending }),
    ],
    '"give" or "take" or "warp" or "end"',
  );
  const link = v.optional(v.object({ url: text(STORY_LIMITS.address), label: words }));
  const page = v.pipe(
    v.unknown(),
    v.transform((value) => (typeof value === 'string' ? { text: value } : value)),
    v.object({ text: words, link, work: v.optional(text()) }),
  );
  const passage = {
    when,
    pages: some(page, STORY_LIMITS.pages),
    effects: some(effect, STORY_LIMITS.effects),
  };
  const choices = some(v.object({ text: words, ...passage }), STORY_LIMITS.choices);
  return {
    conditions: when,
    branches: some(v.object({ ...passage, choices }), STORY_LIMITS.branches),
    ending: v.nullable(v.object(ending)),
    token: name,
    figure: name,
    look: name,
    entity: text(),
    work: text(),
  };
}

/** The entries of a world's own schema that version 2 adds. */
export function storyEntries(): v.ObjectEntries {
  const name = text(STORY_LIMITS.name);
  const [width, height] = LARGEST_DRAWING.thing;
  const frames = listOf(listOf(text(width), 1, height), 1, STORY_LIMITS.frames);
  const colour = such<string>(
    'a colour as #rrggbb or #rrggbbaa',
    (value) => typeof value === 'string' && /^#([\da-f]{2}){3,4}$/i.test(value),
  );
  const token = v.object({
    name,
    most: v.optional(wholeNumber(1, STORY_LIMITS.count), 1),
    look: v.optional(name, ''),
    secret: v.optional(flag(), false),
  });
  const drawing = v.object({
    name,
    kind: oneOf(DRAWING_KINDS),
    inks: v.record(v.pipe(v.string(), v.length(1, 'one character')), colour),
    frames,
    up: v.optional(frames),
    side: v.optional(frames),
  });
  return {
    peaceful: v.optional(flag(), false),
    tokens: some(token, STORY_LIMITS.tokens),
    works: some(v.object({ ...workEntries(), id: text(PROFILE_LIMITS.line) }), PROFILE_LIMITS.works),
    art: some(drawing, STORY_LIMITS.drawings),
  };
}
