import { spawnSync } from 'node:child_process';
import { globSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, posix } from 'node:path';
import { componentName } from '@pocket-arcade/core';
import { expect, test } from 'vitest';
import { root, slugs } from './workspace.ts';

const read = (file) => readFileSync(join(root, file), 'utf8');
const shipped = globSync('packages/{*,games/*}/src/**/*.{ts,tsx}', { cwd: root }).filter(
  (file) => !/\.(test|stories)\.|(poses|review)\.ts$/.test(file),
);

/** What each layer may import beside itself. `$` stands for the title that a file belongs to. */
const ALLOWED = {
  core: ['pure-rand', 'simplex-noise', 'valibot'],
  'core/$': ['core', 'core/adventure', 'valibot'],
  titles: ['core', ...slugs().map((slug) => `core/${slug}`)],
  audio: ['core'],
  levels: [
    'core',
    'core/town',
    'valibot',
    '@rgrove/parse-xml',
    'fast-png',
    'fzstd',
    'json5',
    'pako',
    'papaparse',
  ],
  profile: ['core', 'html-to-text', 'json5', 'markdown-it', 'valibot'],
  cli: [
    'core',
    'levels',
    'profile',
    'core/titles',
    'commander',
    'tinyglobby',
    'node:crypto',
    'node:fs',
    'node:path',
    'node:stream',
    'node:timers',
    'node:url',
    'node:v8',
  ],
  stage: ['audio', 'core', 'react', 'valibot', 'zustand'],
  element: ['stage', 'core', 'react', 'react-dom', 'leven'],
  adventure: ['stage', 'audio', 'core', 'core/adventure', 'react'],
  'games/$': [
    'adventure',
    'stage',
    'audio',
    'core',
    'core/adventure',
    'core/$',
    'react',
    'three',
    '@react-three/fiber',
  ],
};

function layerOf(path) {
  if (path === 'packages/core/src/titles.ts') return 'titles';
  const [, name, slug] =
    /^packages\/(core)\/src\/games\/([\w-]+)/.exec(path) ??
    /^packages\/(core)\/src\/(adventure)\//.exec(path) ??
    /^packages\/(games)\/([\w-]+)/.exec(path) ??
    /^packages\/([\w-]+)/.exec(path) ??
    [];
  return slug ? `${name}/${slug}` : name;
}

function importsOf(file, code) {
  return [...code.matchAll(/(?:from |import |import\()'([^']+)'/g)].map(([, name]) => {
    if (name.startsWith('.')) return layerOf(posix.join(posix.dirname(file), name));
    return name.startsWith('@pocket-arcade/')
      ? name.replace('@pocket-arcade/', '')
      : /^(@[^/]+\/)?[^/]+/.exec(name)[0];
  });
}

function wrongImports(file, code) {
  const layer = layerOf(file);
  const [name, slug] = layer.split('/');
  const allowed = [layer, ...ALLOWED[slug ? `${name}/$` : name].map((each) => each.replace('$', slug))];
  return importsOf(file, code)
    .filter((each) => !allowed.includes(each))
    .map((each) => `${file} imports ${each}`);
}

test('imports point one way, and no game imports another', () => {
  expect(shipped.length).toBeGreaterThan(50);
  expect(shipped.flatMap((file) => wrongImports(file, read(file)))).toEqual([]);
});

test.each([
  ['packages/core/src/run/run.ts', 'react'],
  ['packages/core/src/run/run.ts', '../games/one/index.ts'],
  ['packages/core/src/quest/check.ts', '../adventure/index.ts'],
  ['packages/core/src/adventure/rules.ts', '../games/one/index.ts'],
  ['packages/audio/src/synth.ts', '@pocket-arcade/stage'],
  ['packages/stage/src/title.ts', '@pocket-arcade/profile'],
  ['packages/games/one/src/view.ts', '@pocket-arcade/core/two'],
  ['packages/games/one/src/view.ts', '../../two/src/view.ts'],
])('%s may not import %s', (file, name) => {
  expect(wrongImports(file, `import { thing } from '${name}';`)).toHaveLength(1);
});

test('the shared layers and the tooling know no title by name', () => {
  const shared = [
    ...shipped.filter((file) => !/\/(?!adventure)|titles/.test(layerOf(file))),
    ...globSync('tooling/*/*.ts', { cwd: root, exclude: ['**/node_modules', '**/*.test.ts'] }),
  ];
  const names = new RegExp(
    `\\b(${slugs()
      .flatMap((slug) => [slug, componentName(slug)])
      .join('|')})\\b`,
  );
  const withoutComments = (code) => code.replaceAll(/\/\*[^]*?\*\/|\/\/ .*/g, '');
  // An event that bubbles is no title.
  const wordsOf = (file) => withoutComments(read(file)).replaceAll('bubbles: true', '');
  expect(shared.filter((file) => names.test(wordsOf(file)))).toEqual([]);
});

test('the installable manifest names every library that shipped code imports', () => {
  const { dependencies, peerDependencies } = JSON.parse(read('package.json'));
  const isOwn = (name) =>
    !name.startsWith('@') && (name.split('/')[0] === 'games' || name.split('/')[0] in ALLOWED);
  const libraries = new Set(
    shipped
      // The element ships as bundles, with its libraries inside them.
      .filter((file) => layerOf(file) !== 'element')
      .flatMap((file) => importsOf(file, read(file)))
      .filter((name) => !isOwn(name) && !name.startsWith('node:')),
  );
  expect(libraries).toEqual(new Set(Object.keys({ ...dependencies, ...peerDependencies })));
});

test('lint refuses maths in core that differs between engines', () => {
  const copy = mkdtempSync(join(tmpdir(), 'pocket-arcade-lint-'));
  const config = JSON.parse(read('.oxlintrc.json'));
  writeFileSync(
    join(copy, '.oxlintrc.json'),
    JSON.stringify({ ...config, jsPlugins: config.jsPlugins.map((path) => join(root, path)) }),
  );
  mkdirSync(join(copy, 'packages/core/src'), { recursive: true });
  writeFileSync(
    join(copy, 'packages/core/src/bad.ts'),
    'export const all = [Math.sin(1), Math.random(), Date.now(), 2 ** 0.5, Math.sqrt(2)];',
  );
  const { stdout } = spawnSync(join(root, 'node_modules/.bin/oxlint'), ['--format', 'json'], {
    cwd: copy,
    encoding: 'utf8',
  });
  rmSync(copy, { recursive: true });
  const refused = JSON.parse(stdout).diagnostics.map(({ message }) => message.split(' ')[0]);
  expect(refused.toSorted()).toEqual(['**', 'Date', 'Math.random', 'Math.sin']);
});
