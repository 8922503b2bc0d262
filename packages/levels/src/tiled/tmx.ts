// Turns Tiled's XML into the shape of its JSON, so that one reader serves both.
import { XmlElement, XmlError, parseXml } from '@rgrove/parse-xml';
import { LevelError, quote } from '../files/refusal.ts';

type Json = Record<string, unknown>;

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
  if (type === 'bool') return { name, value: value === 'true' };
  return { name, value: type === 'int' || type === 'float' ? toNumber(value) : value };
}

function attributesOf(element: XmlElement): Json {
  const attributes = Object.entries(element.attributes).map(([name, text]): [string, unknown] => {
    if (FLAGS.has(name)) return [name, text !== '0'];
    return [name, NUMBERS.has(name) ? toNumber(text) : text];
  });
  const properties = childrenOf(childrenOf(element, 'properties')[0], 'property').map(toProperty);
  return { ...Object.fromEntries(attributes), properties };
}

function cellsOf(element: XmlElement, encoding: string | undefined): unknown {
  if (encoding === 'base64') return element.text;
  if (encoding === 'csv')
    return element.text
      .split(',')
      .filter((cell) => cell.trim() !== '')
      .map(toNumber);
  return childrenOf(element, 'tile').map(({ attributes }) => toNumber(attributes['gid'] ?? '0'));
}

function toObject(element: XmlElement): Json {
  const shapes = childrenOf(element).filter(({ name }) => name === 'polyline' || name === 'polygon');
  const points = shapes.map(({ name, attributes }): [string, unknown] => {
    const pairs = (attributes['points'] ?? '')
      .trim()
      .split(/\s+/)
      .map((pair) => pair.split(',').map(toNumber));
    return [name, pairs.map(([x, y]) => ({ x, y }))];
  });
  return { ...attributesOf(element), ...Object.fromEntries(points) };
}

function layersOf(parent: XmlElement): Json[] {
  return childrenOf(parent).flatMap((element) => {
    const type = LAYER_TYPES.get(element.name);
    if (!type) return [];
    const layer = {
      ...attributesOf(element),
      type,
      layers: layersOf(element),
      objects: childrenOf(element, 'object').map(toObject),
    };
    const [data] = childrenOf(element, 'data');
    if (!data) return layer;
    const { encoding, compression } = data.attributes;
    const chunks = childrenOf(data, 'chunk').map((chunk) => ({
      ...attributesOf(chunk),
      data: cellsOf(chunk, encoding),
    }));
    return {
      ...layer,
      encoding,
      compression,
      ...(chunks.length > 0 ? { chunks } : { data: cellsOf(data, encoding) }),
    };
  });
}

function parse(text: string): XmlElement | null {
  try {
    return parseXml(text).root;
  } catch (thrown) {
    if (!(thrown instanceof XmlError)) throw new LevelError('The XML is nested too deeply.');
    const cause = thrown.message.replace(/ \(line \d+[^]*/, '');
    throw new LevelError(
      `line ${thrown.line}, column ${thrown.column}: The XML is broken or cut short: ${cause}.`,
    );
  }
}

export function tmxToJson(text: string): Json {
  // Empty lines above the declaration would make the XML invalid.
  const map = parse(text.replace(/^(\s+)(<\?xml[^>]*>)/, '$2$1'));
  if (map?.name !== 'map')
    throw new LevelError(`line 1: This XML holds a ${quote(map?.name ?? '')}, and not a Tiled map.`);
  const tilesets = childrenOf(map, 'tileset').map((tileset) => ({
    ...attributesOf(tileset),
    tiles: childrenOf(tileset, 'tile').map(attributesOf),
  }));
  return { ...attributesOf(map), tilesets, layers: layersOf(map) };
}
