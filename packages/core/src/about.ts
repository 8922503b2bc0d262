import type { Fields } from './run/field.ts';

/** What a title says of itself before any of its code is loaded. */
export interface About {
  slug: string;
  name: string;
  /** One sentence. */
  blurb: string;
  options: Fields;
}

/** `my-game` becomes `MyGame`. */
export function componentName(slug: string): string {
  return slug.replaceAll(/(?:^|-)(\w)/g, (_, letter: string) => letter.toUpperCase());
}
