// A page translator puts <font> elements in place of text nodes. React still holds those nodes, so it would
// throw on removing one, and change words that nobody sees. Each goes back in, empty, beside its translation.

/** The words of a parent's emptied nodes. */
type Originals = Map<Text, string>;

function isTranslation(node: Node): boolean {
  return node.nodeName === 'FONT';
}

/** Lets React go on working inside a root that is being translated, until `signal` aborts. */
export function bearWithTranslators(root: HTMLElement, signal: AbortSignal): void {
  const translated = new WeakMap<Node, Originals>();

  /** React has changed something here, so the translation gives way. The translator then makes another. */
  function restore(parent: Node | null): void {
    const originals = parent && translated.get(parent);
    if (!originals) return;
    translated.delete(parent);
    for (const font of [...parent.childNodes].filter(isTranslation)) font.remove();
    for (const [node, words] of originals) node.data ||= words;
  }

  function rescue(node: Text, parent: Node, before: Node | null): void {
    // Some translators wrap the node itself.
    if (node.parentNode) node.replaceWith(node.cloneNode());
    translated.set(parent, (translated.get(parent) ?? new Map<Text, string>()).set(node, node.data));
    node.data = '';
    parent.insertBefore(node, before?.parentNode === parent ? before : null);
  }

  const observer = new MutationObserver((records) => {
    const busy = new Set(
      records.filter(({ addedNodes }) => [...addedNodes].some(isTranslation)).map(({ target }) => target),
    );
    // Backwards, so that a node's neighbour is back in its place before it is.
    for (const { type, target, removedNodes, nextSibling } of records.toReversed()) {
      if (!busy.has(target)) restore(type === 'childList' ? target : target.parentNode);
      else
        for (const node of removedNodes)
          if (node.nodeName === '#text' && node.nodeValue) rescue(node as Text, target, nextSibling);
    }
    observer.takeRecords();
  });
  observer.observe(root, { childList: true, characterData: true, subtree: true });
  signal.addEventListener('abort', () => observer.disconnect());
}
