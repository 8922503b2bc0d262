// Holds CSS to the oldest browsers. PostCSS reads the nesting, and CSSTree the selectors and values.
import { findAll, lexer, parse as parsePart, type CssNode } from 'css-tree';
import { parse, type AtRule, type Container, type Declaration, type Rule } from 'postcss';
import {
  BROWSERS,
  check,
  checkAny,
  featuresUnder,
  findingsWhere,
  has,
  isKnown,
  supportOf,
  type Finding,
} from './data.ts';

const PREFIX = /^-(?:webkit|moz)-/;

/** Functions are filed by their type, up to two levels down. */
const TYPES = [...featuresUnder('css.types'), ...featuresUnder('css.types').flatMap(featuresUnder)];

function nodesOf(text: string, context: string, atrule?: string): CssNode[] {
  return findAll(parsePart(text, { context, atrule }), () => true);
}

function unitFeature(unit: string): string {
  if (unit.startsWith('cq')) return 'css.types.length.container_query_length_units';
  const size = { d: 'dynamic', l: 'large', s: 'small' }[/^([dls])v/.exec(unit)?.[1] ?? ''];
  return `css.types.length.${size ? `viewport_percentage_units_${size}` : unit}`;
}

function valueFeatures(property: string, node: CssNode): string[] {
  const own = `css.properties.${property}`;
  if (node.type === 'Identifier') return [`${own}.${node.name}`, `css.types.global_keywords.${node.name}`];
  if (node.type === 'Dimension') return [unitFeature(node.unit)];
  if (node.type !== 'Function') return [];
  const type = TYPES.find((each) => each.endsWith(`.${node.name}`)) ?? `${own}.${node.name}`;
  const { first } = node.children;
  return first?.type === 'Identifier' && first.name === 'from' ? [`${type}.relative_syntax`] : [type];
}

function hasThickness(value: CssNode[]): boolean {
  return value.some(
    (node) =>
      ['Dimension', 'Percentage'].includes(node.type) ||
      (node.type === 'Identifier' && ['auto', 'from-font'].includes(node.name)),
  );
}

function checkDeclaration({ prop, value }: Declaration): Finding[] {
  const prefix = isKnown(`css.properties.${prop}`) ? undefined : PREFIX.exec(prop)?.[0];
  const property = prop.slice(prefix?.length);
  const feature = `css.properties.${property}`;
  const nodes = nodesOf(value, 'value');
  // The data would pass a name that it has never heard of.
  if (!prop.startsWith('--') && !isKnown(feature) && !lexer.getProperty(prop))
    return [{ feature, lacking: BROWSERS }];
  const parts = nodes.flatMap((node) => valueFeatures(property, node));
  if (property === 'text-decoration' && hasThickness(nodes)) parts.push(`${feature}.includes_thickness`);
  return [
    ...findingsWhere(feature, (browser) => !has(browser, feature, prefix)),
    ...parts.flatMap((part) =>
      // The data gives some values their property's prefix, and others none.
      findingsWhere(part, (browser) => !has(browser, part) && !has(browser, part, prefix)),
    ),
  ];
}

/** A browser needs only one of a block's declarations of a property, with a prefix or without. */
function checkBlock({ nodes = [] }: Container): Finding[] {
  const declarations = nodes.filter((node) => node.type === 'decl');
  return [...Map.groupBy(declarations, ({ prop }) => prop.replace(PREFIX, '')).values()].flatMap((group) => {
    const tries = group.map(checkDeclaration);
    return (tries.at(-1) ?? []).flatMap(({ feature, lacking }) =>
      findingsWhere(
        feature,
        (browser) =>
          lacking.includes(browser) &&
          tries.every((findings) => findings.some((finding) => finding.lacking.includes(browser))),
      ),
    );
  });
}

function isNested({ parent }: Rule | AtRule): boolean {
  return (
    parent?.type === 'rule' || (parent?.type === 'atrule' && parent.name !== 'keyframes' && isNested(parent))
  );
}

function checkSelectors(rule: Rule): Finding[] {
  const findings = nodesOf(rule.selector, 'selectorList').flatMap((node) =>
    node.type === 'PseudoClassSelector' || node.type === 'PseudoElementSelector'
      ? check(`css.selectors.${node.name}`)
      : [],
  );
  if (!isNested(rule)) return findings;
  const nesting = 'css.selectors.nesting';
  // The first implementations, which the data calls partial, take a rule that begins with a name for a declaration.
  const beginsWithName = rule.selectors.some((selector) => /^[a-z]/i.test(selector));
  return [
    ...findings,
    ...check(nesting),
    ...findingsWhere(
      `${nesting}, beginning with an element`,
      (browser) => beginsWithName && supportOf(nesting, browser).every((each) => each.partial_implementation),
    ),
  ];
}

function checkAtRule({ name, params }: AtRule): Finding[] {
  const feature = `css.at-rules.${name}`;
  const asked = [...params.matchAll(/\(\s*(?:min-|max-)?([a-z-]+)/g)].map(([, word]) => word);
  if (/[<>]/.test(params)) asked.push('range_syntax');
  if (params.includes('style(')) asked.push('style_queries_for_custom_properties');
  return [...check(feature), ...asked.flatMap((word) => checkAny([`${feature}.${word}`]))];
}

/** What a style sheet, or a bare list of declarations, uses that one of the oldest browsers lacks. */
export function checkStyles(css: string): Finding[] {
  const sheet = parse(css);
  const findings = checkBlock(sheet);
  sheet.walkRules((rule) => void findings.push(...checkSelectors(rule), ...checkBlock(rule)));
  sheet.walkAtRules((rule) => {
    // The block of a font holds descriptors, which are no properties.
    findings.push(...checkAtRule(rule), ...(rule.name === 'font-face' ? [] : checkBlock(rule)));
  });
  return findings;
}
