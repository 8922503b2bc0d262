import type { Types } from '@pocket-arcade/core';
import type { Title } from '../title.ts';
import { SHELL_CSS } from './styles.ts';

const loans = new WeakMap<object, Map<string, { users: number; remove: () => void }>>();

/** Adds something to a document or shadow root for its first user, and removes it after its last. */
function borrow(owner: object, name: string, signal: AbortSignal, add: () => () => void): void {
  const owned = loans.get(owner) ?? new Map<string, { users: number; remove: () => void }>();
  const loan = owned.get(name) ?? { users: 0, remove: add() };
  loans.set(owner, owned.set(name, loan));
  loan.users += 1;
  signal.addEventListener('abort', () => {
    loan.users -= 1;
    if (loan.users > 0) return;
    owned.delete(name);
    loan.remove();
  });
}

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
  for (const font of title.fonts ?? []) {
    borrow(page, font.family, signal, () => {
      const face = font.load();
      page.fonts.add(face);
      return () => page.fonts.delete(face);
    });
  }
}
