// A bundler puts a module into one chunk whole, with all that any title uses of it. So a library of loose
// functions is cut up first, and each of its declarations goes only where it is needed.

/** Modules that do nothing as they load. One with anything but plain declarations stays whole. */
const LIBRARIES =
  /(valibot[/\\]dist[/\\]index\.mjs|core[/\\]src[/\\](math|paddle|physics|profile)[/\\][\w-]+\.ts)$/;
const PIECE = /\.piece-\d+\.\w+$/;

/** @typedef {ReturnType<import('rolldown').PluginContext['parse']>['body'][number]} Statement */

/** @param {string} source */
const wordsOf = (source) => new Set(source.match(/[\w$]+/g));

/** Statements that declare no value and do nothing. */
const IDLE = /^(ImportDeclaration|Export(Named|All)Declaration|TS(Interface|TypeAlias)Declaration)$/;

/**
 * @param {Statement} statement
 * @returns {{ names: string[], isVariable: boolean, isKnown: boolean, start: number }}
 */
function declaredBy(statement) {
  const node = (statement.type === 'ExportNamedDeclaration' && statement.declaration) || statement;
  const isList = node.type === 'VariableDeclaration';
  const isOne = node.type === 'FunctionDeclaration' || node.type === 'ClassDeclaration';
  const ids = isList ? node.declarations.map(({ id }) => id) : isOne ? [node.id] : [];
  const names = ids.flatMap((id) => (id?.type === 'Identifier' ? id.name : []));
  const isKnown = ids.length > 0 ? names.length === ids.length : IDLE.test(node.type);
  return { names, isKnown, isVariable: isList && node.kind === 'let', start: node.start };
}

/**
 * @param {string} id
 * @param {string} code
 * @param {Statement[]} body
 * @returns {Map<string, string>} sources by id: the module, which now only passes names on, and its pieces
 */
function cut(id, code, body) {
  /** A variable can be set only in its own module, so all of them stay together with whatever names one. */
  const stateful = { names: /** @type {string[]} */ ([]), source: '' };
  const pieces = [stateful];
  const variables = body.map(declaredBy).flatMap(({ names, isVariable }) => (isVariable ? names : []));
  let [imports, facade, last] = ['', '', 0];
  for (const statement of body) {
    const { names, start } = declaredBy(statement);
    const own = code.slice(start, statement.end);
    // The comments above a declaration may say that it is pure.
    const source = `${code.slice(last, statement.start)}${own}\n`;
    last = statement.end;
    if (statement.type === 'ImportDeclaration') imports += source;
    else if (names.length === 0) facade += `${code.slice(statement.start, last)}\n`;
    else if (variables.some((name) => wordsOf(own).has(name))) {
      stateful.names.push(...names);
      stateful.source += source;
    } else pieces.push({ names, source });
    if (names.length > 0 && start > statement.start) facade += `export { ${names.join()} };\n`;
  }

  const idOf = (/** @type {number} */ index) => id.replace(/\.\w+$/, `.piece-${index}$&`);
  /** @type {(source: string, self?: number) => string} */
  const linked = (source, self) => {
    const words = wordsOf(source.replaceAll(/\/\*[^]*?\*\//g, ''));
    const links = pieces.map(({ names }, index) =>
      index !== self && names.some((name) => words.has(name))
        ? `import { ${names.join()} } from ${JSON.stringify(idOf(index))};\n`
        : '',
    );
    return imports + links.join('') + source;
  };
  const sources = new Map([[id, linked(facade)]]);
  for (const [index, { names, source }] of pieces.entries())
    sources.set(idOf(index), `${linked(source, index)}export { ${names.join()} };`);
  return sources;
}

/** @returns {import('rolldown').Plugin} */
export function inPieces() {
  /** @type {Map<string, string>} */
  const sources = new Map();
  return {
    name: 'in pieces',
    resolveId: { filter: { id: PIECE }, handler: (id) => ({ id, moduleSideEffects: false }) },
    load: { filter: { id: PIECE }, handler: (id) => sources.get(id) },
    transform: {
      filter: { id: LIBRARIES },
      handler(code, id) {
        const { body } = this.parse(code, { lang: 'ts' });
        if (!body.every((statement) => declaredBy(statement).isKnown)) return null;
        for (const entry of cut(id, code, body)) sources.set(...entry);
        return sources.get(id);
      },
    },
  };
}

/** @param {string} id */
export const isPiece = (id) => PIECE.test(id);
