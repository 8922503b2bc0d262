// The element's tag, and the frame's.
import type { FieldKind } from '@pocket-arcade/core';
import { attributeOf } from '@pocket-arcade/element/attributes';
import { holdsWords } from '@pocket-arcade/element/props';
import { wantedHeight } from '@pocket-arcade/stage';
import { fileFor, filesOf, tagOf, type Recipe, type Snippet } from './recipe.ts';

const FOLDER = 'arcade';
const EMBEDDED = {
  command: `npx pocket-arcade embed public/${FOLDER}`,
  syntax: 'markup',
  place: 'in public/',
} as const;

/** The frame keeps its height as it narrows, which is about what an upright game wants on a phone. */
const FRAME_PIXELS = 760;
const BACKDROP_SHAPE = 3;

/** The size that a story gives a game, in pixels. */
interface Box {
  maxWidth?: number;
  height?: number;
}

const ENTITIES: Record<string, string> = { '&': '&amp;', '<': '&lt;', '"': '&quot;' };

/** JSON stands in single quotes, where it is easier to read. */
function attribute(name: string, text: string): string {
  const quote = text.includes('"') ? "'" : '"';
  const unsafe = new RegExp(`[&<${quote}\\n\\r]`, 'g');
  const escaped = text.replaceAll(unsafe, (mark) => ENTITIES[mark] ?? `&#${mark.charCodeAt(0)};`);
  return `${name}=${quote}${escaped}${quote}`;
}

/** A prop as an attribute or an address holds it. */
function textOf(recipe: Recipe, prop: string, kind: FieldKind): string {
  const [value, file] = [recipe.props[prop], fileFor(recipe, prop)];
  if (file) return `/${file}`;
  if (typeof value === 'string') return value;
  return Array.isArray(value) && value.length > 0 && !holdsWords(kind) ? value.join() : JSON.stringify(value);
}

function givenKinds({ props, kinds }: Recipe): [string, FieldKind][] {
  return Object.keys(props).flatMap((prop): [string, FieldKind][] =>
    kinds[prop] ? [[prop, kinds[prop]]] : [],
  );
}

function boxOf({ props }: Recipe): Box {
  return props['style'] ?? {};
}

export function htmlCode(recipe: Recipe): Snippet {
  const { slug, props, language } = recipe;
  const style = Object.entries(boxOf(recipe)).map(([name, pixels]) => `${attributeOf(name)}: ${pixels}px`);
  const attributes = [
    attribute('game', slug),
    ...(language ? [attribute('lang', language)] : []),
    ...givenKinds(recipe).map(([prop, kind]) =>
      props[prop] === true ? attributeOf(prop) : attribute(attributeOf(prop), textOf(recipe, prop, kind)),
    ),
    ...(style.length > 0 ? [attribute('style', style.join('; '))] : []),
  ];
  const script = `<script type="module" src="/${FOLDER}/pocket-arcade.js"></script>`;
  const code = `${script}\n${tagOf('pocket-arcade', attributes, '></pocket-arcade>')}\n`;
  return { ...EMBEDDED, code, files: filesOf(recipe) };
}

function sizeOf(recipe: Recipe): [width: number, height: number] {
  const { shape, props } = recipe;
  const box = boxOf(recipe);
  const isBackdrop = props['backdrop'] === true;
  const widest = isBackdrop || box.height ? undefined : shape.size.widestPixels;
  const width = box.maxWidth ?? widest ?? FRAME_PIXELS;
  return [
    width,
    box.height ?? (isBackdrop ? Math.round(width / BACKDROP_SHAPE) : wantedHeight(shape, width)),
  ];
}

export function frameCode(recipe: Recipe): Snippet {
  const { slug, name, props, language } = recipe;
  const query = new URLSearchParams({ game: slug, ...(language && { lang: language }) });
  const words: Record<string, unknown> = {};
  for (const [prop, kind] of givenKinds(recipe)) {
    // The frame takes no words from its address, which anyone can write.
    if (holdsWords(kind) && props[prop] !== false && !fileFor(recipe, prop)) words[prop] = props[prop];
    else query.set(attributeOf(prop), textOf(recipe, prop, kind));
  }
  const hasWords = Object.keys(words).length > 0;
  if (hasWords) query.set('props', '/props.json');
  const [width, height] = sizeOf(recipe);
  const attributes = [
    attribute('src', `/${FOLDER}/index.html?${String(query).replaceAll(/%2[CF]/g, decodeURIComponent)}`),
    attribute('title', name),
    `width="${width}" height="${height}" style="max-width: 100%; border: 0"`,
    'allow="fullscreen; gamepad" loading="lazy"',
  ];
  const files = { ...filesOf(recipe), ...(hasWords && { 'props.json': words }) };
  return { ...EMBEDDED, code: `${tagOf('iframe', attributes, '></iframe>')}\n`, files };
}
