import type { Types } from '@pocket-arcade/core';
import type { Title } from '../title.ts';
import { borrow } from '../page/borrow.ts';
import { SHELL_CSS } from './styles.ts';

/** Gives a game its styles and fonts in the only ways that a strict CSP and a shadow root both allow. */
export function adoptLook<T extends Types>(title: Title<T>, root: HTMLElement, signal: AbortSignal): void {
  const page = root.ownerDocument;
  const tree = root.isConnected ? (root.getRootNode() as Document | ShadowRoot) : page;
  const ownCss = `[data-arcade="${title.rules.id}"] > .pa.pa { ${title.css ?? ''} }`;
  for (const css of [SHELL_CSS, ownCss]) {
    borrow(tree, css, signal, () => {
      // A sheet can be adopted only in the window that made it.
      const sheet = new (page.defaultView ?? window).CSSStyleSheet();
      sheet.replaceSync(css);
      tree.adoptedStyleSheets = [...tree.adoptedStyleSheets, sheet];
      return () => {
        tree.adoptedStyleSheets = tree.adoptedStyleSheets.filter((each) => each !== sheet);
      };
    });
  }
  for (const font of title.fonts ?? []) font.lend(page, signal);
}
