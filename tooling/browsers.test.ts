// Holds all that is shipped to the browsers in browser/oldest.ts, by MDN's data. The compiler's target holds the syntax.
import { globSync, readFileSync } from 'node:fs';
import { relative } from 'node:path';
import { build, type Rolldown } from 'vite';
import { describe, expect, test } from 'vitest';
import { OPTIONAL } from './compat/optional.ts';
import { checkProject, type Located } from './compat/sources.ts';
import { checkStyles } from './compat/styles.ts';
import { root } from './workspace.ts';

const EDITOR = `${root}/apps/editor`;
const ELEMENT = `${root}/packages/element`;
const FRAME_STYLES = `${ELEMENT}/frame/frame.css`;

function checkFolder(project: string, folder: string): Located[] {
  const isShipped = (file: string): boolean => file.startsWith(folder) && !file.includes('/node_modules/');
  return checkProject(`${project}/tsconfig.json`, isShipped);
}

/** As its build leaves them, with prefixes added and nesting flattened. */
async function checkEditorStyles(): Promise<Located[]> {
  const input = globSync(`${EDITOR}/src/**/*.css`);
  const built = await build({
    root: EDITOR,
    logLevel: 'error',
    build: { write: false, rolldownOptions: { input } },
  });
  const sheets = (built as Rolldown.RolldownOutput).output.filter(({ fileName }) =>
    fileName.endsWith('.css'),
  );
  expect(sheets).toHaveLength(input.length);
  return sheets.flatMap((sheet) =>
    checkStyles(sheet.type === 'asset' ? String(sheet.source) : '').map((finding) => ({
      ...finding,
      file: `${EDITOR}/src/styles/${sheet.name}`,
    })),
  );
}

const covers = (optional: string, { feature }: Located): boolean => `${feature}.`.startsWith(`${optional}.`);

test('the games and the editor use nothing that the oldest browsers lack, but for what is listed as optional', async () => {
  const findings = [
    ...checkFolder(`${root}/tooling/packaging`, `${root}/packages/`),
    ...checkFolder(ELEMENT, `${ELEMENT}/src/`),
    ...checkStyles(readFileSync(FRAME_STYLES, 'utf8')).map((finding) => ({ ...finding, file: FRAME_STYLES })),
    ...checkFolder(EDITOR, `${EDITOR}/src/`),
    ...(await checkEditorStyles()),
  ];
  const listed = Object.keys(OPTIONAL);
  const faults = findings
    .filter((finding) => !listed.some((optional) => covers(optional, finding)))
    .map(
      ({ file, feature, lacking }) => `${relative(root, file)}: ${feature} is not in ${lacking.join(', ')}`,
    );
  const listedInVain = listed.filter((optional) => !findings.some((finding) => covers(optional, finding)));
  expect({ faults: [...new Set(faults)], listedInVain }).toEqual({ faults: [], listedInVain: [] });
});

describe('the check', () => {
  test.each([
    ['a { text-decoration: underline 2px }', 'css.properties.text-decoration.includes_thickness'],
    ['.a { p { margin: 0 } }', 'css.selectors.nesting, beginning with an element'],
    ['.a { @media (hover: hover) { p { margin: 0 } } }', 'css.selectors.nesting, beginning with an element'],
    ['a { user-select: none }', 'css.properties.user-select'],
    ['a { -webkit-backdrop-filter: blur(1px) }', 'css.properties.backdrop-filter'],
    ['a { mask-image: none }', 'css.properties.mask-image'],
    ['a { width: stretch }', 'css.properties.width.stretch'],
    ['a { justify-content: safe center }', 'css.properties.justify-content.safe'],
    ['a { color: light-dark(red, blue) }', 'css.types.color.light-dark'],
    ['a { --ink: rgb(from red r g b) }', 'css.types.color.rgb.relative_syntax'],
    ['a { width: calc(1px + round(1em, 1px)) }', 'css.types.round'],
    ['a { width: 1rcap }', 'css.types.length.rcap'],
    ['a { colour: red }', 'css.properties.colour'],
    ['a:not(:popover-open) { margin: 0 }', 'css.selectors.popover-open'],
    ['@starting-style { a { margin: 0 } }', 'css.at-rules.starting-style'],
    ['@media (scripting: none) { a { margin: 0 } }', 'css.at-rules.media.scripting'],
  ])('fails %s', (css, feature) => {
    expect(checkStyles(css).map((finding) => finding.feature)).toContain(feature);
  });

  test.each([
    'a { text-decoration: underline; text-decoration-thickness: 2px }',
    '.a { & p { margin: 0 } > p { margin: 0 } }',
    'a { user-select: none; -webkit-user-select: none }',
    'a { justify-content: center; justify-content: safe center }',
    '@keyframes fade { from { opacity: 0 } }',
  ])('passes %s', (css) => {
    expect(checkStyles(css)).toEqual([]);
  });

  test('finds APIs by their types, and styles in templates and objects', () => {
    const samples = `${root}/tooling/compat/samples`;
    expect(
      checkFolder(samples, samples)
        .map(({ feature }) => feature)
        .toSorted(),
    ).toMatchInlineSnapshot(`
      [
        "api.AbortSignal.any_static",
        "api.CanvasRenderingContext2D.reset",
        "api.Document.scrollend_event",
        "api.HTMLElement.focus.options_focusVisible_parameter",
        "api.Navigator.wakeLock",
        "api.Window.requestIdleCallback",
        "css.properties.backdrop-filter",
        "css.selectors.nesting, beginning with an element",
        "javascript.builtins.Object.groupBy",
        "javascript.builtins.RegExp.unicodeSets",
      ]
    `);
  });
});
