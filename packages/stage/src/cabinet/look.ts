import type { Types } from '@pocket-arcade/core';
import { borrow } from '../page/borrow.ts';
import type { Owned, Title } from '../title.ts';
import { SHELL_CSS } from './styles.ts';

/**
 * Gives a game its styles and fonts in the only ways that a strict CSP and a shadow root both allow.
 * The returned function adds the styles and fonts of parts that have loaded since, and any `more` of the shell's. It also
 * puts them back if another script has dropped them, or moved the game.
 */
export function adoptLook<T extends Types>(
  title: Title<T>,
  root: HTMLElement,
  signal: AbortSignal,
): (more?: string) => void {
  const page = root.ownerDocument;

  const dressed = new Set<string>();
  const parts = (): (Pick<Owned, 'css' | 'font'> | undefined)[] => [
    title,
    title.played?.get(),
    title.owned?.get(),
  ];

  /** A title's rules outweigh the shell's. */
  function sheets(): string[] {
    const own = parts().flatMap((each) => each?.css ?? []);
    return [
      SHELL_CSS,
      ...own.map((css) => `[data-arcade="${title.rules.id}"] > .pa.pa { ${css} }`),
      ...dressed,
    ];
  }

  function adopt(more?: string): void {
    if (more) dressed.add(`.pa.pa { ${more} }`);
    const tree = root.isConnected ? (root.getRootNode() as Document | ShadowRoot) : page;
    for (const css of sheets()) {
      const sheet = borrow(tree, css, signal, () => {
        // A sheet can be adopted only in the window that made it.
        const made = new (page.defaultView ?? window).CSSStyleSheet();
        made.replaceSync(css);
        return [
          made,
          () => (tree.adoptedStyleSheets = tree.adoptedStyleSheets.filter((each) => each !== made)),
        ];
      });
      if (!tree.adoptedStyleSheets.includes(sheet))
        tree.adoptedStyleSheets = [...tree.adoptedStyleSheets, sheet];
    }
    for (const each of parts()) each?.font?.lend(page, signal);
  }

  adopt();
  for (const font of title.fonts ?? []) font.lend(page, signal);
  return adopt;
}
