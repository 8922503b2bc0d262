// The page for hosts that take only an address. Anyone can write that address, so it carries no words
// of its own, and names files only on the page's own site.
import {
  checkOrNull,
  entriesOf,
  type FieldKind,
  type Fields,
  type Schema,
  type Types,
} from '@pocket-arcade/core';
import { wantedHeight, type CommonProps, type HostedScores, type Shape } from '@pocket-arcade/stage';
import { attributeOf, readScalar, scalarOf } from './attributes.ts';
import { holdsWords, propsOf, takesAddress, type Kinds } from './props.ts';
import { findMisspelling } from './spelling.ts';
import { readValue } from './values.ts';

export interface Framed {
  name: string;
  options: Fields;
  shape: Shape;
}

const OWN_PARAMETERS = ['game', 'lang', 'props'];

function isOwn(address: string): boolean {
  const url = new URL(address, location.href);
  return url.origin === new URL(location.href).origin && url.protocol === location.protocol;
}

/** No sentence here repeats the address. */
async function fetchOwn(address: string): Promise<unknown> {
  const how = origin === 'null' ? ', sent with Access-Control-Allow-Origin as this page is in a sandbox' : '';
  const refusal = new Error(`It must be a JSON file on this page's own site${how}.`);
  const response = await Promise.resolve()
    .then(() => (isOwn(address) ? fetch(address) : null))
    .catch(() => null);
  if (!response?.ok || !isOwn(response.url)) throw refusal;
  return response.json().catch(() => Promise.reject(refusal));
}

async function readParameter(name: string, kind: FieldKind, text: string): Promise<unknown> {
  const parameter = attributeOf(name);
  if ((takesAddress(kind) || name === 'scores') && !/^\s*[[{]/.test(text))
    return readValue(name, kind, text, fetchOwn);
  const scalar = readScalar(scalarOf(kind), text);
  if (scalar === false && scalarOf(kind) === 'switchable') return scalar;
  if (holdsWords(kind))
    throw new Error(`${parameter} cannot be given in the address. Put it in a file, and name that as props.`);
  const schema = entriesOf({ [name]: { ...kind, initial: undefined } }, {})[name] as Schema<unknown>;
  const value = checkOrNull(schema, await readValue(name, kind, scalar, fetchOwn).catch(() => null));
  if (value === null) throw new Error(`${parameter} has a value that this game does not take.`);
  return value;
}

/** Hosts add parameters of their own, so only a near miss or another game's option is a mistake. */
function checkNames(names: string[], kinds: Kinds, games: Framed[]): void {
  const known = [...OWN_PARAMETERS, ...Object.keys(kinds).map(attributeOf)];
  const options = games.flatMap((game) => Object.keys(game.options).map(attributeOf));
  const foreign = names.find((name) => options.includes(name) && !known.includes(name));
  const sentence = foreign ? `${foreign} is an option of another game.` : findMisspelling(names, known);
  if (sentence) throw new Error(sentence);
}

async function readProps(query: URLSearchParams, kinds: Kinds): Promise<object> {
  const file = query.get('props');
  const filed = await (file ? fetchOwn(file) : Promise.resolve({})).catch(({ message }: Error) => {
    throw new Error(`props cannot be read: ${message}`);
  });
  const props = Object.entries(kinds).map(async ([name, kind]) => {
    const text = query.get(attributeOf(name));
    const value =
      text === null
        ? readValue(name, kind, Reflect.get(Object(filed), name), fetchOwn)
        : readParameter(name, kind, text);
    return [name, await value];
  });
  const read: Pick<CommonProps<Types>, 'scores'> = Object.fromEntries(await Promise.all(props));
  const { server }: Partial<HostedScores> = Object(read.scores);
  if (server && !isOwn(server)) throw new Error("scores must be an address on this page's own site.");
  return read;
}

/** A sandbox, or a disk, gives the page no origin, and a browser then loads modules only from a server that allows it. */
function loadScript(slug: string): Promise<unknown> {
  const source =
    origin === 'null' || location.protocol === 'file:'
      ? { src: `solo/${slug}.js` }
      : { src: 'pocket-arcade.js', type: 'module' };
  return new Promise((onload, reject) => {
    const onerror = (): void => reject(new Error('The game could not be loaded.'));
    document.head.append(Object.assign(document.createElement('script'), source, { onload, onerror }));
  });
}

function postHeights(shape: Shape): void {
  let width = 0;
  function post(): void {
    if (width === innerWidth) return;
    width = innerWidth;
    parent.postMessage({ type: 'pocket-arcade:height', height: wantedHeight(shape, width) }, '*');
  }
  addEventListener('resize', post);
  post();
}

async function play(games: Record<string, Framed>): Promise<void> {
  const query = new URLSearchParams(location.search);
  const [slug, game] = Object.entries(games).find(([own]) => own === query.get('game')) ?? [];
  if (!slug || !game) throw new Error(`game must be one of ${Object.keys(games).join(', ')}.`);
  document.title = game.name;
  document.documentElement.lang = /^[a-z]{2,3}\b/i.exec(query.get('lang') ?? '')?.[0] ?? 'en';
  postHeights(game.shape);
  const kinds = propsOf(game.options);
  checkNames([...query.keys()], kinds, Object.values(games));
  const [props] = await Promise.all([readProps(query, kinds), loadScript(slug)]);
  document.body.append(Object.assign(document.createElement('pocket-arcade'), props, { game: slug }));
}

export function openFrame(games: Record<string, Framed>): void {
  play(games).catch(({ message }: Error) =>
    document.body.append(Object.assign(document.createElement('p'), { textContent: message, role: 'alert' })),
  );
}
