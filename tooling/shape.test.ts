// Every title has the same few files under the same names, so a newcomer finds things at the first guess.
import { existsSync, readdirSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { root, slugs } from './workspace.ts';

const RULES =
  'index.ts public.ts about.ts options.ts types.ts tuning.ts rules.ts rules.test.ts autopilot.ts samples'.split(
    ' ',
  );
const ALWAYS =
  `index.ts title.ts parts.ts played.ts owned.ts owner view.ts art palette.ts sounds.ts screens.tsx styles.ts text.ts controls.ts
  locales review.ts poses.ts suite.test.ts play.test.ts $.mdx $.stories.tsx`.split(/\s+/);
const SOMETIMES = [
  'scene',
  'screens',
  'visitor.test.ts',
  'ending',
  'music.ts',
  'wording.ts',
  'painters.ts',
  'difficulty.test.ts',
  'samples',
  'story',
];

test('every title is in the one list of titles', () => {
  for (const folder of ['packages/games', 'packages/core/src/games'])
    expect(readdirSync(`${root}/${folder}`).toSorted()).toEqual(slugs().toSorted());
});

describe.each(slugs())('%s', (slug) => {
  const files = readdirSync(`${root}/packages/games/${slug}/src`).map((name) => name.replace(slug, '$'));

  test('has the files that every title has', () => {
    // A file that has outgrown itself is a folder of the same name.
    const isThere = (name) => files.includes(name) || files.includes(name.replace('.tsx', ''));
    expect(ALWAYS.filter((name) => !isThere(name))).toEqual([]);
    expect(RULES.filter((name) => !existsSync(`${root}/packages/core/src/games/${slug}/${name}`))).toEqual(
      [],
    );
  });

  test('keeps whatever else it needs in art/ or scene/', () => {
    const known = [...ALWAYS, ...SOMETIMES];
    const isKnown = (name) => known.includes(name) || known.includes(name.replace('.test.', '.'));
    expect(files.filter((name) => !isKnown(name))).toEqual([]);
  });
});
