import type { Worded } from './worded.ts';

const FORMS = ['zero', 'one', 'two', 'few', 'many', 'other'];
/** Well formed, with a language of two or three letters. `Intl` would throw on anything else. */
const LANGUAGE_TAG = /^[a-z]{2,3}(-[a-z]{4})?(-[a-z]{2}|-\d{3})?(-u(-[a-z]{2}-[a-z\d]{3,8})+)?$/i;

type Table = Partial<Record<string, string>>;

export function isLanguageTag(lang: unknown): lang is string {
  return typeof lang === 'string' && LANGUAGE_TAG.test(lang);
}

/** Whatever stands in braces, each as a name and its plural forms. */
export function placeholdersOf(text: string): { name: string; forms: string[] }[] {
  return [...text.matchAll(/\{([^{}]*)\}/g)].map(([, inside = '']) => {
    const [name = '', ...forms] = inside.split('|');
    return { name, forms };
  });
}

function faultOf(text: string, known: string[]): string | undefined {
  if (/[{}]/.test(text.replaceAll(/\{[^{}]*\}/g, ''))) return 'has a brace without its pair';
  for (const { name, forms } of placeholdersOf(text)) {
    if (!known.includes(name)) {
      const offer = known.map((each) => `{${each}}`).join(', ');
      return `has the placeholder {${name}}, but ${offer ? `can have only ${offer}` : 'can have none'}`;
    }
    const strange = forms.find((form) => !FORMS.some((each) => form.startsWith(`${each}:`)));
    if (strange !== undefined)
      return `has the plural form "${strange}", which must begin with one of ${FORMS.map((each) => `"${each}:"`).join(', ')}`;
    if (forms.length > 0 && !forms.some((form) => form.startsWith('other:')))
      return `lacks the plural form "other:" in {${name}}`;
  }
  return undefined;
}

/** A sentence for each string of a host's text that cannot be filled in. A key that the game lacks does no harm. */
export function faultsOf(hosts: Table, english: Table, spare: Worded['spare'] = {}): string[] {
  return Object.entries(hosts).flatMap(([key, text]) => {
    if (text === undefined || !Object.hasOwn(english, key)) return [];
    if (key === 'lang')
      return isLanguageTag(text)
        ? []
        : `text.lang must be a language tag such as "de" or "pt-BR", not ${JSON.stringify(text)}.`;
    const known = [...placeholdersOf(english[key] ?? '').map(({ name }) => name), ...(spare[key] ?? [])];
    const fault = faultOf(text, [...new Set(known)]);
    return fault ? `text.${key} ${fault}.` : [];
  });
}
