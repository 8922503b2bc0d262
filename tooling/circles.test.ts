// A circle of imports, even of types alone, makes its members one piece that cannot be read or moved apart.
import { globSync, readFileSync } from 'node:fs';
import { join, posix, sep } from 'node:path';
import { Visitor, parseSync } from 'vite';
import { describe, expect, test } from 'vitest';
import { root } from './workspace.ts';

const SOURCE_ROOTS = ['apps/editor/src', 'packages/stage/src'];

/** The code of each file under a folder, by its path from there. Tests and stories may import anything. */
function readSources(folder) {
  return Object.fromEntries(
    globSync('**/*.{ts,tsx}', { cwd: join(root, folder), exclude: ['**/*.{test,stories}.*'] })
      .toSorted()
      .map((file) => [file.replaceAll(sep, '/'), readFileSync(join(root, folder, file), 'utf8')]),
  );
}

function namesImportedBy(file, code) {
  const { program, errors } = parseSync(file, code);
  if (errors.length > 0) throw new Error(`${file}: ${errors[0].message}`);
  const names = [];
  const note = ({ source }) => typeof source?.value === 'string' && names.push(source.value);
  new Visitor({
    ImportDeclaration: note,
    ImportExpression: note,
    ExportAllDeclaration: note,
    ExportNamedDeclaration: note,
    TSImportType: note,
  }).visit(program);
  return names;
}

function importsAmong(sources) {
  return Object.entries(sources).flatMap(([file, code]) =>
    namesImportedBy(file, code)
      .filter((name) => name.startsWith('.'))
      .map((name) => ({ file, imported: posix.join(posix.dirname(file), name) }))
      .filter(({ imported }) => imported in sources),
  );
}

/** The fewest steps that lead from a node back to it, if any do. */
function shortestCircle(start, steps) {
  const ways = new Map([[start, []]]);
  for (const [node, way] of ways) {
    for (const step of steps.filter(({ from }) => from === node)) {
      if (step.to === start) return [...way, step];
      if (!ways.has(step.to)) ways.set(step.to, [...way, step]);
    }
  }
  return undefined;
}

/** A circle for every node that is in one, each as its steps. `nodeOf` says which node a file belongs to. */
function circlesOf(imports, nodeOf) {
  const steps = imports
    .map((each) => ({ ...each, from: nodeOf(each.file), to: nodeOf(each.imported) }))
    .filter(({ from, to }) => from !== to);
  const circles = [];
  for (const node of new Set(steps.map(({ from }) => from))) {
    if (circles.flat().some(({ from }) => from === node)) continue;
    const circle = shortestCircle(node, steps);
    if (circle) circles.push(circle);
  }
  return circles;
}

const inWords = (circle) => [circle[0].from, ...circle.map(({ to }) => to)].join(' → ');

function circlesOfFiles(sources) {
  return circlesOf(importsAmong(sources), (file) => file).map(inWords);
}

/** A file that is in no folder counts as one. */
function circlesOfFolders(sources) {
  return circlesOf(importsAmong(sources), (file) => file.replace(/\/.*/, '/')).map(
    (circle) =>
      `${inWords(circle)} (${circle.map(({ file, imported }) => `${file} imports ${imported}`).join(', ')})`,
  );
}

describe.each(SOURCE_ROOTS)('in %s', (folder) => {
  const sources = readSources(folder);

  test('no files import each other in a circle', () => {
    expect(importsAmong(sources)).not.toEqual([]);
    expect(circlesOfFiles(sources)).toEqual([]);
  });

  test('folders import one way', () => {
    expect(circlesOfFolders(sources)).toEqual([]);
  });
});

test.each([
  "import { a } from './a.ts';",
  "import type { A } from './a.ts';",
  "import { type A } from './a.ts';",
  "import './a.ts';",
  "export * from './a.ts';",
  "export type { A } from './a.ts';",
  "const load = () => import('./a.ts');",
  "type A = import('./a.ts').A;",
])('a circle is found that is closed by %s', (code) => {
  const sources = { 'a.ts': "import './b.ts';", 'b.ts': "import './c.tsx';", 'c.tsx': code };
  expect(circlesOfFiles(sources)).toEqual(['a.ts → b.ts → c.tsx → a.ts']);
});

test('folders can be in a circle though their files are in none, and the imports that make it are named', () => {
  const sources = {
    'state/view.ts': "import type { Look } from '../ui/parts/look.ts';",
    'ui/button.tsx': "import '../state/view.ts';",
    'ui/parts/look.ts': '',
  };
  expect(circlesOfFiles(sources)).toEqual([]);
  expect(circlesOfFolders(sources)).toEqual([
    'state/ → ui/ → state/ (state/view.ts imports ui/parts/look.ts, ui/button.tsx imports state/view.ts)',
  ]);
});

test('each file beside the folders counts as a folder of its own', () => {
  const sources = { 'index.ts': "import './ui/a.ts';", 'ui/a.ts': "import '../title.ts';", 'ui/b.ts': '' };
  expect(circlesOfFolders({ ...sources, 'title.ts': '' })).toEqual([]);
  expect(circlesOfFolders({ ...sources, 'title.ts': "import './ui/b.ts';" })).toEqual([
    'ui/ → title.ts → ui/ (ui/a.ts imports title.ts, title.ts imports ui/b.ts)',
  ]);
});

test('two ways to one file, and an import in a comment or a string, make no circle', () => {
  const sources = {
    'a.ts': "import './b.ts'; import './c.ts';",
    'b.ts': "import './c.ts';",
    'c.ts': `// import './a.ts';\nexport const snippet = "import './a.ts';";`,
  };
  expect(circlesOfFiles(sources)).toEqual([]);
});
