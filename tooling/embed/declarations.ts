// The element's types and its manifest, which need no React.
import type { FieldKind } from '@pocket-arcade/core';
import { titles } from '@pocket-arcade/core/titles';
import { attributeOf } from '@pocket-arcade/element/attributes';
import { COMMON_PROPS, takesAddress, type Kinds } from '@pocket-arcade/element/props';
import { literal, sentencesOf } from '../catalog/wording.ts';

/** Gives a file of the repository. */
type Read = (path: string) => string;

interface Member {
  name: string;
  /** The types that the titles give it. */
  types: Set<string>;
  description: string;
}

const EVENTS = {
  'arcade-start': ['null', 'A run has begun.'],
  'arcade-event': ['{ type: string }', 'Something has happened in a run.'],
  'arcade-end': ["{ result: unknown; replay: Replay; pilot: 'person' | 'replay' }", 'A run has ended.'],
  'arcade-error': ['Error', 'A value is wrong, or the game or its scores have failed.'],
  'arcade-work': ['Work', "A work's link is followed, unless the default is prevented."],
} as const;

const SHAPES: Record<string, string | undefined> = {
  profile: 'Profile',
  replay: 'Replay',
  namespace: 'false',
};

function typesOf(kind: FieldKind): string[] {
  switch (kind.type) {
    case 'number':
    case 'whole':
      return ['number', '`${number}`', ...(kind.or ?? []).map(literal)];
    case 'choice':
      return [...kind.choices, ...kind.choices.map(String)].map(literal);
    case 'flag':
      return ['boolean', "''", "'true'", "'false'"];
    case 'text':
      return ['string'];
    case 'list':
      return [`readonly (${typesOf(kind.of).join(' | ')})[]`, 'string'];
    case 'data':
      return [SHAPES[kind.shape] ?? 'object', 'string'];
  }
}

function membersOf(read: Read): Member[] {
  const slugs = new Set(titles.map(({ slug }) => literal(slug)));
  const members = new Map<string, Member>([
    ['game', { name: 'game', types: slugs, description: 'Which game it is.' }],
  ]);

  function add(kinds: Kinds, source: string, lead = ''): void {
    const sentences = sentencesOf(read(source));
    for (const [name, kind] of Object.entries(kinds)) {
      const member = members.get(name) ?? { name, types: new Set<string>(), description: '' };
      const address = takesAddress(kind) ? ' It may be the address of a JSON file.' : '';
      member.description = `${member.description} ${lead}${sentences[name]}${address}`.trim();
      for (const type of typesOf(kind)) member.types.add(type);
      members.set(name, member);
    }
  }

  add(COMMON_PROPS, 'packages/stage/src/props.ts');
  for (const { slug, name, options } of titles)
    add(options, `packages/core/src/games/${slug}/options.ts`, `${name}: `);
  return [...members.values()];
}

function unionOf({ types }: Member): string {
  return [...types].join(' | ');
}

/** A d.ts may add to a module that is not installed, so one file serves every framework. */
export function writeTypes(read: Read): string {
  const members = membersOf(read);
  const line = (member: Member, name: string): string =>
    `  /** ${member.description} */\n  '${name}'?: ${unionOf(member)} | null;`;
  const dashed = members.filter(({ name }) => attributeOf(name) !== name);
  const events = Object.entries(EVENTS).map(
    ([name, [detail, description]]) => `  /** ${description} */\n  '${name}': CustomEvent<${detail}>;`,
  );
  return `import type { Profile, Replay, Types, Work } from '../core/src/index.js';
import type { ArcadeStore } from '../stage/src/store.js';

export interface PocketArcadeProps {
${members.map((member) => line(member, member.name)).join('\n')}
}

export interface PocketArcadeAttributes extends PocketArcadeProps {
${dashed.map((member) => line(member, attributeOf(member.name))).join('\n')}
}

export interface PocketArcadeEvents {
${events.join('\n')}
}

export interface PocketArcadeElement extends HTMLElement, PocketArcadeProps {
  /** Null until the game has loaded. */
  readonly store: ArcadeStore<Types> | null;
  /** Loads the game now, wherever it is. It gives the store, or null if there is no game to be had. */
  load(): Promise<ArcadeStore<Types> | null>;
}

type Listeners<Prefix extends string> = {
  [Name in keyof PocketArcadeEvents as \`\${Prefix}\${Name}\`]?: (event: PocketArcadeEvents[Name]) => void;
};
type VueListeners = {
  [Name in keyof PocketArcadeEvents as Name extends \`arcade-\${infer Rest}\` ? \`onArcade\${Capitalize<Rest>}\` : never]?: (event: PocketArcadeEvents[Name]) => void;
};

declare global {
  interface HTMLElementTagNameMap {
    'pocket-arcade': PocketArcadeElement;
  }
  interface GlobalEventHandlersEventMap extends PocketArcadeEvents {}
  namespace svelteHTML {
    interface IntrinsicElements {
      'pocket-arcade': PocketArcadeAttributes & Listeners<'on' | 'on:'> & { [name: string]: unknown };
    }
  }
}

declare module 'react' {
  namespace JSX {
    interface IntrinsicElements {
      // @ts-ignore: without React's types, there is nothing to add to.
      'pocket-arcade': DetailedHTMLProps<HTMLAttributes<PocketArcadeElement>, PocketArcadeElement> & PocketArcadeAttributes & Listeners<'on'>;
    }
  }
}

declare module 'vue' {
  interface GlobalComponents {
    'pocket-arcade': new () => { $props: PocketArcadeAttributes & VueListeners & { [name: string]: unknown } };
  }
}
`;
}

/** In the Custom Elements Manifest format, which editors read. */
export function writeManifest(read: Read): string {
  const members = membersOf(read).map((member) => ({
    name: member.name,
    type: { text: unionOf(member) },
    description: member.description,
  }));
  const [path, name] = ['dist/element/pocket-arcade.js', 'PocketArcade'];
  const declaration = {
    kind: 'class',
    name,
    tagName: 'pocket-arcade',
    customElement: true,
    description: 'A Pocket Arcade game. Its children are shown without JavaScript.',
    attributes: members.map((each) => ({ ...each, name: attributeOf(each.name), fieldName: each.name })),
    members: [
      ...members.map((each) => ({ kind: 'field', ...each, attribute: attributeOf(each.name) })),
      { kind: 'field', name: 'store', readonly: true, description: 'Null until the game has loaded.' },
      { kind: 'method', name: 'load', description: 'Loads the game now, and gives its store.' },
    ],
    events: Object.entries(EVENTS).map(([event, [detail, description]]) => ({
      name: event,
      type: { text: `CustomEvent<${detail}>` },
      description,
    })),
  };
  const exported = {
    kind: 'custom-element-definition',
    name: 'pocket-arcade',
    declaration: { name, module: path },
  };
  const modules = [{ kind: 'javascript-module', path, declarations: [declaration], exports: [exported] }];
  return `${JSON.stringify({ schemaVersion: '2.1.0', modules }, null, 2)}\n`;
}
