// What the element's scripts are told of the titles. All of it comes from the titles' own descriptions.
import type { Types } from '@pocket-arcade/core';
import { titles } from '@pocket-arcade/core/titles';
import { scalarOf, type Scalar } from '@pocket-arcade/element/attributes';
import type { Framed } from '@pocket-arcade/element/frame';
import { propsOf } from '@pocket-arcade/element/props';
import type { Title } from '@pocket-arcade/stage';

export interface Described {
  slug: string;
  component: string;
  background: string;
  framed: Framed;
}

/** The nearest colour of three digits. It shows only until its game has loaded. */
function roughly(colour: string): string {
  if (!/^#[\da-f]{6}$/i.test(colour)) return colour;
  return colour.replaceAll(/\w\w/g, (channel) => Math.round(Number.parseInt(channel, 16) / 17).toString(16));
}

/** `loaded` is each title's definition, by slug. */
export function describeTitles(loaded: Record<string, Title<Types>>): Described[] {
  return titles.flatMap(({ slug, component, name, options }) => {
    const title = loaded[slug];
    if (!title) return [];
    const { size, tall, theme } = title;
    const { width, height, widestPixels } = size;
    const shape = {
      size: { width, height, widestPixels },
      tall: tall && { width: tall.width, height: tall.height },
    };
    return { slug, component, background: roughly(theme.background), framed: { name, options, shape } };
  });
}

/** One class serves every title, so a name must be read the same way in all of them. */
export function describeProps(): Record<Scalar, string[]> {
  const props: Record<Scalar, string[]> = { number: [], flag: [], switchable: [], text: ['game'] };
  for (const [name, kind] of titles.flatMap(({ options }) => Object.entries(propsOf(options)))) {
    const alike = props[scalarOf(kind)];
    if (alike.includes(name)) continue;
    if (Object.values(props).flat().includes(name))
      throw new Error(`The option ${name} is of different types in two titles.`);
    alike.push(name);
  }
  return props;
}
