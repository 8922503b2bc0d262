// The JSON Schema of what version 2 adds to a world.
import { DRAWING_KINDS, LARGEST_DRAWING, PROFILE_LIMITS, STORY_LIMITS } from '@pocket-arcade/core';
import { FLAG, TEXT, WORDS, list, object, orNull, text, whole } from './schema-parts.ts';

const NAME = text(STORY_LIMITS.name);
const COUNT = { ...whole(1, STORY_LIMITS.count), default: 1 };
const AMOUNT = { token: NAME, count: COUNT };
const ENDING = { title: WORDS, text: WORDS };

const EFFECT = {
  oneOf: [
    object({ type: { enum: ['give', 'take'] }, ...AMOUNT }, ['type', 'token']),
    object({ type: { const: 'warp' }, to: TEXT }, ['type', 'to']),
    object({ type: { const: 'end' }, ...ENDING }, ['type']),
  ],
};
const LINK = object({ url: text(STORY_LIMITS.address), label: WORDS }, ['url']);
const PAGE = { oneOf: [WORDS, object({ text: WORDS, link: LINK, work: TEXT })] };
const PASSAGE = {
  when: { $ref: '#/definitions/conditions' },
  pages: { $ref: '#/definitions/pages' },
  effects: { $ref: '#/definitions/effects' },
};
const CHOICES = list(object({ text: WORDS, ...PASSAGE }), STORY_LIMITS.choices);

/** The shapes of data that the table of kinds names, and those that they are made of. */
export const STORY_SHAPES: Record<string, object> = {
  conditions: list(
    object({ type: { enum: ['has', 'lacks'] }, ...AMOUNT }, ['type', 'token']),
    STORY_LIMITS.conditions,
  ),
  branches: list(object({ ...PASSAGE, choices: CHOICES }), STORY_LIMITS.branches),
  pages: list(PAGE, STORY_LIMITS.pages),
  effects: list(EFFECT, STORY_LIMITS.effects),
  ending: orNull(object(ENDING)),
  token: NAME,
  figure: NAME,
  look: NAME,
  entity: TEXT,
  work: TEXT,
};

const LINE = text(PROFILE_LIMITS.line);
const WORK = object(
  {
    id: LINE,
    title: { ...LINE, pattern: '\\S' },
    summary: text(PROFILE_LIMITS.passage),
    picture: TEXT,
    url: TEXT,
    tags: list(LINE, PROFILE_LIMITS.tags),
    period: LINE,
  },
  ['id', 'title'],
);

const [WIDEST, TALLEST] = LARGEST_DRAWING.thing;
const FRAMES = list(list(text(WIDEST), TALLEST, 1), STORY_LIMITS.frames, 1);
const INKS = {
  type: 'object',
  propertyNames: { minLength: 1, maxLength: 1 },
  additionalProperties: { type: 'string', pattern: '^#([0-9a-fA-F]{2}){3,4}$' },
};
const DRAWING = object(
  { name: NAME, kind: { enum: DRAWING_KINDS }, inks: INKS, frames: FRAMES, up: FRAMES, side: FRAMES },
  ['name', 'kind', 'inks', 'frames'],
);

export const STORY_PROPERTIES: Record<string, object> = {
  peaceful: FLAG,
  tokens: list(object({ name: NAME, most: COUNT, look: NAME, secret: FLAG }, ['name']), STORY_LIMITS.tokens),
  works: list(WORK, PROFILE_LIMITS.works),
  art: list(DRAWING, STORY_LIMITS.drawings),
};
