// Shows a title inside the element. It loads with the first game, and React is Preact here.
import type { Types } from '@pocket-arcade/core';
import { createArcadeStore, type ArcadeStore, type CommonProps } from '@pocket-arcade/stage';
import { createRoot } from 'react-dom/client';
import { attributeOf } from './attributes.ts';
import { emit } from './events.ts';
import type { Game } from './game.ts';
import { propsOf } from './props.ts';
import { fetchJson, readValue } from './values.ts';

export type Values = Record<string, unknown>;

export interface Mounted {
  store: ArcadeStore<Types>;
  /** Rejects with a sentence, where the props cannot even be handed to the game. */
  update: (values: Values) => Promise<void>;
  unmount: () => void;
}

/** Attributes that need no second look. */
const FAMILIAR = /^(game|class|id|lang|style|slot|title|(data|aria)-.*)$/;

function callbacksOf(element: Element): CommonProps<Types> {
  return {
    onStart: () => emit(element, 'start'),
    onEvent: (event) => emit(element, 'event', event),
    onEnd: (ending) => emit(element, 'end', ending),
    onError: (error) => emit(element, 'error', error),
    onWork: (work, click) => emit(element, 'work', work) || click.preventDefault(),
  };
}

/** `de-CH` is `de`. */
function languageOf(element: Element | undefined): string {
  if (!element) return '';
  const tag = element.closest('[lang]')?.getAttribute('lang');
  return tag?.toLowerCase().split('-')[0] ?? languageOf((element.getRootNode() as ShadowRoot).host);
}

export function mount(element: Element, container: Element, { Component, rules, locales }: Game): Mounted {
  const kinds = propsOf(rules.options.fields ?? {});
  const attributes = Object.keys(kinds).map(attributeOf);
  const callbacks = callbacksOf(element);
  const store = createArcadeStore(rules);
  const root = createRoot(container);
  const files = new Map<string, unknown>();
  const report = (error: unknown): void => void emit(element, 'error', error);
  let latest: Values | null = null;

  async function load(address: string): Promise<unknown> {
    if (!files.has(address)) files.set(address, await fetchJson(address));
    return files.get(address);
  }

  async function checkSpelling(): Promise<void> {
    const strange = element
      .getAttributeNames()
      .filter((name) => !attributes.includes(name) && !FAMILIAR.test(name));
    const sentence =
      strange.length > 0 && (await import('./spelling.ts')).findMisspelling(strange, attributes);
    if (sentence) throw new Error(sentence);
  }

  async function readProp([name, value]: [string, unknown]): Promise<[string, unknown]> {
    const kind = kinds[name];
    if (!kind) throw new Error(`${attributeOf(name)} is an option of another game, and not of ${rules.id}.`);
    return [name, await readValue(name, kind, value, load)];
  }

  const stopMirroring = store.subscribe(({ phase }, before) => {
    if (phase !== before.phase) element.setAttribute('data-phase', phase);
  });

  async function update(values: Values): Promise<void> {
    latest = values;
    const [entries, locale] = await Promise.all([
      Promise.all(
        Object.entries(values)
          .filter(([, value]) => value !== undefined)
          .map(readProp),
      ),
      // Without its language, the game still plays.
      locales[languageOf(element)]?.().catch(report),
      checkSpelling(),
    ]);
    if (latest !== values) return;
    const props: CommonProps<Types> = Object.fromEntries(entries);
    const text = locale ? { ...locale, ...props.text } : props.text;
    root.render(<Component {...props} {...callbacks} text={text} store={store} />);
  }

  const pageLanguage = new MutationObserver(() => {
    if (latest) update({ ...latest }).catch(report);
  });
  pageLanguage.observe(element.ownerDocument.documentElement, { attributeFilter: ['lang'] });

  return {
    store,
    update,
    unmount() {
      latest = null;
      stopMirroring();
      pageLanguage.disconnect();
      root.unmount();
    },
  };
}
