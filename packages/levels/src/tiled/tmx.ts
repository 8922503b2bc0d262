// Turns Tiled's XML into the shape of its JSON, so that one reader serves both.
import { XmlElement, XmlError, parseXml } from '@rgrove/parse-xml';
import { DEEPEST_GROUP, tooDeep } from '../files/limits.ts';
import { LevelError } from '../files/refusal.ts';

type Json = Record<string, unknown>;

/** Each takes a few hundred bytes while the file is read. */
const MOST_TAGS = 750_000;

const NUMBERS = new Set([
  'x',
  'y',
  'width',
  'height',
  'tilewidth',
  'tileheight',
  'offsetx',
  'offsety',
  'rotation',
  'gid',
  'firstgid',
  'id',
]);
const FLAGS = new Set(['visible', 'infinite']);
const LAYER_TYPES = new Map([
  ['layer', 'tilelayer'],
  ['objectgroup', 'objectgroup'],
  ['imagelayer', 'imagelayer'],
  ['group', 'group'],
]);

function childrenOf(element: XmlElement | undefined, name?: string): XmlElement[] {
  const children = element?.children.filter((child) => child instanceof XmlElement) ?? [];
  return name ? children.filter((child) => child.name === name) : children;
}

/** What is not a number stays text, for the reader to refuse by name. */
function toNumber(text: string): number | string {
  return text.trim() === '' || Number.isNaN(Number(text)) ? text : Number(text);
}

function toProperty({ attributes, text }: XmlElement): Json {
  const { name, type = 'string', value = text } = attributes;
  if (type === 'bool') return { name, type, value: value === 'true' };
  return { name, type, value: ['int', 'float', 'object'].includes(type) ? toNumber(value) : value };
}

function attributesOf(element: XmlElement): Json {
  const attributes = Object.entries(element.attributes).map(([name, text]): [string, unknown] => {
    if (FLAGS.has(name)) return [name, text !== '0'];
    return [name, NUMBERS.has(name) ? toNumber(text) : text];
  });
  const properties = childrenOf(childrenOf(element, 'properties')[0], 'property').map(toProperty);
  return { ...Object.fromEntries(attributes), properties };
}

function toObject(element: XmlElement): Json {
  const shapes = childrenOf(element).filter(({ name }) => name === 'polyline' || name === 'polygon');
  const points = shapes.map(({ name, attributes }): [string, unknown] => {
    const pairs = (attributes['points']?.match(/\S+/g) ?? []).map((pair) => pair.split(',').map(toNumber));
    return [name, pairs.map(([x, y]) => ({ x, y }))];
  });
  return { ...attributesOf(element), ...Object.fromEntries(points) };
}

function layersOf(parent: XmlElement, depth: number): Json[] {
  if (depth > DEEPEST_GROUP + 1) throw tooDeep();
  return childrenOf(parent).flatMap((element) => {
    const type = LAYER_TYPES.get(element.name);
    if (!type) return [];
    const layer = {
      ...attributesOf(element),
      type,
      layers: layersOf(element, depth + 1),
      objects: childrenOf(element, 'object').map(toObject),
    };
    const [data] = childrenOf(element, 'data');
    if (!data) return layer;
    const { encoding = 'csv', compression } = data.attributes;
    const chunks = childrenOf(data, 'chunk').map((chunk) => ({
      ...attributesOf(chunk),
      data: chunk.text,
    }));
    return {
      ...layer,
      encoding,
      compression,
      ...(chunks.length > 0 ? { chunks } : { data: data.text }),
    };
  });
}

/** A layer may have a tag for each of a million cells. As a list of numbers they take a fraction of the memory. */
function withCellsAsCsv(text: string): string {
  return text.replaceAll(/<tile(?:\s+gid=["'](\d+)["'])?\s*(?:\/>|>\s*<\/tile>)/g, '0$1,');
}

function parse(text: string): XmlElement | undefined {
  let tags = 0;
  for (let at = text.indexOf('<'); at >= 0; at = text.indexOf('<', at + 1)) {
    if (++tags > MOST_TAGS)
      throw new LevelError(`The XML is past the limit of ${MOST_TAGS} tags, beside its tiles.`);
  }
  try {
    return parseXml(text).root ?? undefined;
  } catch (thrown) {
    // All that is left for the parser to run out of is its stack.
    if (!(thrown instanceof XmlError)) throw tooDeep();
    const cause = thrown.message.replace(/ \(line \d+[^]*/, '');
    throw new LevelError(
      `line ${thrown.line}, column ${thrown.column}: The XML is broken or cut short: ${cause}.`,
    );
  }
}

function toTileset(element: XmlElement): Json {
  return { ...attributesOf(element), tiles: childrenOf(element, 'tile').map(attributesOf) };
}

/** A map, a tileset or a template. Its `type` is the name of its outermost tag. */
export function tmxToJson(text: string): Json {
  // Empty lines above the declaration would make the XML invalid.
  const root = parse(withCellsAsCsv(text).replace(/^(\s+)(<\?xml[^>]*>)/, '$2$1'));
  const type = root?.name;
  const tilesets = childrenOf(root, 'tileset').map(toTileset);
  if (root && type === 'map') return { ...attributesOf(root), type, tilesets, layers: layersOf(root, 0) };
  if (root && type === 'tileset') return { ...toTileset(root), type };
  const [object] = childrenOf(root, 'object').map(toObject);
  return { type, object, tileset: tilesets[0] };
}
