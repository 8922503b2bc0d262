import JSON5 from 'json5';
import { INSTALL, fileFor, filesOf, fits, indented, tagOf, type Recipe, type Snippet } from './recipe.ts';

/** JSX reads entities in a quoted attribute, and knows no escapes there. */
const PLAIN_IN_JSX = /^[^"&<>\p{Cc}\p{Zl}\p{Zp}]*$/u;

/** A value in JavaScript. `spread` names an object whose fields come before its own. */
function expressionOf(value: unknown, spread?: string): string {
  // Inside a script element, a closing tag or a comment's opening would end or swallow the code.
  const written = JSON5.stringify(value, null, 2).replaceAll(/<(?=[/!])/g, '\\u003c');
  const lines = spread ? written.replace('{', `{\n  ...${spread},`) : written;
  const line = lines.replaceAll(/(?<=\[)\n *|,\n *(?=\])|,(?=\n *\})/g, '').replaceAll(/\n */g, ' ');
  return fits(line) ? line : lines;
}

function attributeOf(recipe: Recipe, prop: string, value: unknown): string {
  if (fileFor(recipe, prop)) return `${prop}={${prop}}`;
  if (value === true) return prop;
  if (typeof value === 'string' && PLAIN_IN_JSX.test(value)) return `${prop}="${value}"`;
  return `${prop}={${expressionOf(value, prop === 'text' ? recipe.language : undefined)}}`;
}

export function reactCode(recipe: Recipe): Snippet {
  const { slug, component, props, language, libraries } = recipe;
  const imports = [
    `import { ${component} } from 'pocket-arcade/${slug}';`,
    ...(language ? [`import { ${language} } from 'pocket-arcade/${slug}/locales';`] : []),
    ...Object.keys(props).flatMap((prop) => {
      const file = fileFor(recipe, prop);
      return file ? `import ${prop} from './${file}' with { type: 'json' };` : [];
    }),
  ];
  const attributes = Object.entries(props).map(([prop, value]) => attributeOf(recipe, prop, value));
  if (language && !('text' in props)) attributes.push(`text={${language}}`);
  const tag = tagOf(component, attributes, ' />');
  const line = `export const Page = () => ${tag};`;
  return {
    command: [INSTALL, ...libraries].join(' '),
    code: `${imports.join('\n')}\n\n${fits(line) ? line : `export const Page = () => (\n${indented(tag)}\n);`}\n`,
    syntax: 'tsx',
    files: filesOf(recipe),
    place: 'beside this file',
  };
}
