import type { Types } from '@pocket-arcade/core';
import { borrow } from '../page/borrow.ts';
import type { Title } from '../title.ts';
import { SHELL_CSS } from './styles.ts';

/**
 * Gives a game its styles and fonts in the only ways that a strict CSP and a shadow root both allow.
 * The returned function puts the styles back if another script has dropped them, or moved the game.
 */
export function adoptLook<T extends Types>(
  title: Title<T>,
  root: HTMLElement,
  signal: AbortSignal,
): () => void {
  const page = root.ownerDocument;
  const ownCss = `[data-arcade="${title.rules.id}"] > .pa.pa { ${title.css ?? ''} }`;
  const scoresCss = `.pa.pa { ${title.scoring?.css ?? ''} }`;

  function adopt(): void {
    const tree = root.isConnected ? (root.getRootNode() as Document | ShadowRoot) : page;
    for (const css of [SHELL_CSS, scoresCss, ownCss]) {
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
  }

  adopt();
  for (const font of title.fonts ?? []) font.lend(page, signal);
  return adopt;
}
