// What each title tells its host, as the compiler reads it from the source.
import { titles } from '@pocket-arcade/core/titles';
import { API, SymbolFlags, TypeFlags, type Checker, type Symbol, type Type } from 'typescript/sync';
import { literal } from '../catalog/wording.ts';
import { root } from '../workspace.ts';

export interface Member {
  /** It ends in `?` if the member may be absent. */
  name: string;
  /** Written out down to its last field, with no name that a reader would have to look up. */
  type: string;
  sentence: string;
}

/** Events or commands that have the same fields. */
export interface Variant {
  types: string[];
  fields: Member[];
  sentence: string;
}

export interface TitleTypes {
  /** The type of an option, by its name. */
  options: Record<string, string>;
  events: Variant[];
  commands: Variant[];
  result: Member[];
  snapshot: Member[];
}

function alternativesOf(type: Type): readonly Type[] {
  if (type.flags & TypeFlags.Never) return [];
  return type.isUnionType() ? type.getTypes().filter(({ flags }) => !(flags & TypeFlags.Undefined)) : [type];
}

export function inBraces(members: Member[]): string {
  return `{ ${members.map(({ name, type }) => `${name}: ${type}`).join('; ')} }`;
}

function createReader(checker: Checker): (types: Type, optionNames: string[]) => TitleTypes {
  function typeOf(owner: Type, name: string): Type {
    const property = owner.getProperty(name);
    if (!property) throw new Error(`${checker.typeToString(owner)} has no ${name}.`);
    return checker.getTypeOfSymbol(property);
  }

  function writeOne(type: Type): string {
    if (type.isStringLiteralType()) return literal(type.value);
    if (type.isTypeReference() && checker.isArrayLikeType(type)) {
      const items = checker.getTypeArguments(type).map(write);
      if (type.isTupleType()) return `[${items.join(', ')}]`;
      return /^\w+$/.test(items.join()) ? `${items.join()}[]` : `Array<${items.join()}>`;
    }
    if (!type.isObjectType() && !type.isIntersectionType()) return checker.typeToString(type);
    const [index] = type.getIndexInfos();
    return index ? `Record<${write(index.keyType)}, ${write(index.valueType)}>` : inBraces(membersOf(type));
  }

  function write(type: Type): string {
    const written = alternativesOf(type).map(writeOne);
    const nullLast = written.toSorted((a, b) => Number(a === 'null') - Number(b === 'null'));
    return nullLast.join(' | ').replace('false | true', 'boolean');
  }

  function memberOf(property: Symbol): Member {
    return {
      name: `${property.name}${property.flags & SymbolFlags.Optional ? '?' : ''}`,
      type: write(checker.getTypeOfSymbol(property)),
      sentence: property.getDocumentationComment(checker).replaceAll('\n', ' '),
    };
  }

  function membersOf(type: Type): Member[] {
    return alternativesOf(type).flatMap((each) => each.getProperties().map(memberOf));
  }

  function variantsOf(union: Type): Variant[] {
    const variants = alternativesOf(union).map((variant) => {
      const fields = membersOf(variant).filter(({ name }) => name !== 'type');
      const sentences = fields.flatMap(({ name, sentence }) => (sentence ? `\`${name}\`: ${sentence}` : []));
      return { types: write(typeOf(variant, 'type')).split(' | '), fields, sentence: sentences.join(' ') };
    });
    return variants.toSorted((a, b) => a.types.join().localeCompare(b.types.join(), 'en'));
  }

  return (types, optionNames) => ({
    options: Object.fromEntries(
      optionNames.map((name) => [name, write(typeOf(typeOf(types, 'options'), name))]),
    ),
    events: variantsOf(typeOf(types, 'event')),
    commands: variantsOf(typeOf(types, 'command')),
    result: membersOf(typeOf(types, 'result')),
    snapshot: membersOf(typeOf(types, 'snapshot')),
  });
}

/** By slug. `optionsToRead` names, for a slug, the options whose types are wanted. */
export function readTypes(optionsToRead: (slug: string) => string[]): Record<string, TitleTypes> {
  const entryOf = (slug: string): string => `${root}/packages/games/${slug}/src/index.ts`;
  const api = new API({ cwd: root });
  try {
    const { options } = api.parseConfigFile(`${root}/tooling/tsconfig.json`);
    const entries = titles.map(({ slug }) => entryOf(slug));
    const { checker } = api.createProgram(entries, options).getProject();
    const read = createReader(checker);
    return Object.fromEntries(
      titles.map(({ slug, component }) => {
        const entry = checker.getSymbolOfSourceFile(entryOf(slug));
        const exported = entry && checker.getMemberInModuleExports(entry, `${component}Handle`);
        const handle = exported && checker.getDeclaredTypeOfSymbol(exported);
        const [types] = handle?.isTypeReference() ? checker.getTypeArguments(handle) : [];
        if (!types) throw new Error(`${slug} exports no ${component}Handle.`);
        return [slug, read(types, optionsToRead(slug))];
      }),
    );
  } finally {
    api.close();
  }
}
