// Holds source files to the oldest browsers. The type checker says whose `reset` or `at` a name is.
import { readFileSync } from 'node:fs';
import * as ts from 'typescript/ast';
import { API, type Checker, type Symbol as Named } from 'typescript/sync';
import { check, checkAny, featuresUnder, isKnown, type Finding } from './data.ts';
import { checkStyles } from './styles.ts';

export interface Located extends Finding {
  file: string;
}

const LIBRARY = /\/lib\.[\w.]+\.d\.ts$/;
const INTERFACES = featuresUnder('api');

interface Reader {
  checker: Checker;
  /** The interfaces that take in a mixin, under whose names the data files its members. */
  heirs: Map<string, string[]>;
}

function descendantsOf(root: ts.Node): ts.Node[] {
  const nodes: ts.Node[] = [];
  function visit(node: ts.Node): void {
    // Types are not shipped.
    if (ts.isInterfaceDeclaration(node) || ts.isTypeAliasDeclaration(node) || ts.isTypeReferenceNode(node))
      return;
    nodes.push(node);
    node.forEachChild(visit);
  }
  visit(root);
  return nodes;
}

function readHeirs(domLibrary: string): Reader['heirs'] {
  const heirs: Reader['heirs'] = new Map();
  for (const [, heir = '', bases = ''] of domLibrary.matchAll(
    /^interface (\w+)(?:<.*?>)? extends (.*) \{/gm,
  )) {
    for (const base of bases.split(', ')) heirs.set(base, [...(heirs.get(base) ?? []), heir]);
  }
  return heirs;
}

function toDashes(name: string): string {
  return name.replaceAll(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`).replace(/^webkit-/, '-webkit-');
}

/** The features that a name from TypeScript's own libraries may stand for. */
function featuresOf(symbol: Named | undefined, { heirs }: Reader): string[] {
  if (!symbol?.declarations.some(({ path }) => LIBRARY.test(path))) return [];
  const { name } = symbol;
  const parent = symbol.getParent()?.name;
  if (!parent) return [`api.${name}`, `api.Window.${name}`, `javascript.builtins.${name}`];
  if (parent.startsWith('CSSStyle') && isKnown(`css.properties.${toDashes(name)}`))
    return [`css.properties.${toDashes(name)}`];
  if (parent === '__type') {
    // A static member is declared in the nameless type of its class's variable.
    const variable = symbol.declarations[0]?.resolve()?.parent.parent;
    return variable && ts.isVariableDeclaration(variable)
      ? [`api.${variable.name.getText()}.${name}_static`]
      : [];
  }
  const builtin = parent
    .replace(/^Readonly|Constructor$/g, '')
    .replace(/^(Float|Int|Uint)\d+\w*Array$/, 'TypedArray')
    .replace('IteratorObject', 'Iterator');
  const owners = isKnown(`api.${parent}.${name}`) ? [parent] : (heirs.get(parent) ?? []);
  return [
    ...owners.map((owner) => `api.${owner}.${name}`),
    `api.${parent}.${name}_static`,
    `javascript.builtins.${builtin}.${name}`,
    `javascript.builtins.Intl.${builtin}.${name}`,
    ...(parent === 'WindowOrWorkerGlobalScope' ? [`api.${name}`] : []),
  ];
}

/** The event that a call listens for, and the options that it passes. */
function checkCall({ expression, arguments: given }: ts.CallExpression, features: string[]): Finding[] {
  const [first] = given;
  const listens = ts.isPropertyAccessExpression(expression) && expression.name.text === 'addEventListener';
  const event = listens && first && ts.isStringLiteral(first) ? first.text : null;
  const options = given
    .filter(ts.isObjectLiteralExpression)
    .flatMap(({ properties }) =>
      properties.flatMap((each) => (ts.isSpreadAssignment(each) ? [] : each.name.getText())),
    );
  return [
    ...(event ? checkAny(INTERFACES.map((owner) => `${owner}.${event}_event`)) : []),
    ...options.flatMap((option) => checkAny(features.map((each) => `${each}.options_${option}_parameter`))),
  ];
}

function checkApis(nodes: ts.Node[], reader: Reader): Finding[] {
  const { checker } = reader;
  const names = nodes.filter(ts.isIdentifier);
  const symbols = checker.getSymbolAtLocation(names);
  const features = new Map<ts.Node, string[]>(
    names.map((name, index) => [name, featuresOf(symbols[index], reader)]),
  );
  for (const node of nodes.filter(ts.isBindingElement)) {
    if (!ts.isObjectBindingPattern(node.parent)) continue;
    const name = (node.propertyName ?? node.name)?.getText() ?? '';
    features.set(
      node,
      featuresOf(checker.getPropertyOfType(checker.getTypeAtLocation(node.parent), name), reader),
    );
  }
  const calls = nodes.filter(ts.isCallExpression).flatMap((call) => {
    const callee = ts.isPropertyAccessExpression(call.expression) ? call.expression.name : call.expression;
    return checkCall(call, features.get(callee) ?? []);
  });
  return [...[...features.values()].flatMap(checkAny), ...calls];
}

/** A template's text, with a plain value for each `${}` in a declaration. One on a line of its own is other CSS. */
function cssOf(template: ts.TemplateLiteral): string {
  if (!ts.isTemplateExpression(template)) return template.getText().slice(1, -1);
  const pieces = [template.head, ...template.templateSpans.map(({ literal }) => literal)];
  return pieces
    .map((piece) => piece.getText().replaceAll(/^[`}]|`$|\$\{$/g, ''))
    .join('0')
    .replaceAll(/(?<=(?:[;{}]|\*\/|^)\s*\n\s*)(?:0;?\n\s*)+/g, '');
}

function isStyleObject({ parent }: ts.Node): boolean {
  if (ts.isJsxAttribute(parent)) return parent.name.getText() === 'style';
  if (ts.isVariableDeclaration(parent)) return parent.type?.getText() === 'CSSProperties';
  if (ts.isCallExpression(parent)) return parent.getText().match(/^Object\.assign\([\w.]+\.style,/) !== null;
  const isPassedOn =
    ts.isJsxExpression(parent) || ts.isConditionalExpression(parent) || ts.isAsExpression(parent);
  return isPassedOn && isStyleObject(parent);
}

function declarationsOf({ properties }: ts.ObjectLiteralExpression): string {
  const declarations = properties.flatMap((each) => {
    if (ts.isSpreadAssignment(each) || !ts.isIdentifier(each.name)) return [];
    const isText = ts.isPropertyAssignment(each) && ts.isStringLiteral(each.initializer);
    return `${toDashes(each.name.text)}: ${isText ? each.initializer.getText().slice(1, -1) : 0};`;
  });
  return declarations.join('');
}

function checkWritten(node: ts.Node): Finding[] {
  // The shell puts a title's styles inside a rule of its own.
  if (ts.isTaggedTemplateExpression(node) && node.tag.getText() === 'css')
    return checkStyles(`.pa {${cssOf(node.template)}}`);
  if (ts.isObjectLiteralExpression(node) && isStyleObject(node)) return checkStyles(declarationsOf(node));
  if (!ts.isRegularExpressionLiteral(node)) return [];
  return [
    ...(/\/\w*v\w*$/.test(node.text) ? check('javascript.builtins.RegExp.unicodeSets') : []),
    ...(/\(\?[ims-]+:/.test(node.text) ? check('javascript.regular_expressions.modifier') : []),
  ];
}

/** What the files of a TypeScript project use, in code or in styles, that one of the oldest browsers lacks. */
export function checkProject(config: string, isShipped: (file: string) => boolean): Located[] {
  using api = new API();
  const [project] = api.createSnapshot({ openProjects: [config] }).getProjects();
  if (!project) throw new Error(`${config} is no project.`);
  const { program, checker } = project;
  const files = program.getSourceFileNames();
  const dom = files.find((file) => file.endsWith('/lib.dom.d.ts')) ?? '';
  const reader = { checker, heirs: readHeirs(readFileSync(dom, 'utf8')) };
  return files.filter(isShipped).flatMap((file) => {
    const source = program.getSourceFile(file);
    const nodes = source ? descendantsOf(source) : [];
    return [...checkApis(nodes, reader), ...nodes.flatMap(checkWritten)].map((finding) => ({
      ...finding,
      file,
    }));
  });
}
