import { Designer, openEditorSite } from '@pocket-arcade/tooling/browser/editor';
import type { Locator, Page } from 'playwright';
import { afterAll, beforeAll } from 'vitest';

type Settings = Parameters<typeof Designer.visit>[1];

/** Builds and serves the editor for the tests of a file, and gives a way to visit it. */
export function serveEditor(): (settings?: Settings) => Promise<Designer> {
  let site: Awaited<ReturnType<typeof openEditorSite>>;
  beforeAll(async () => {
    site = await openEditorSite();
  });
  afterAll(() => site[Symbol.asyncDispose]());
  return (settings) => Designer.visit(site, settings);
}

export async function levelOf(designer: Designer): Promise<unknown> {
  return JSON.parse(await designer.exported());
}

export function cardsOf({ page }: Designer, list = 'Your levels'): Locator {
  return page.getByRole('list', { name: list }).getByRole('listitem');
}

export function titlesOf(designer: Designer, list?: string): Promise<string[]> {
  return cardsOf(designer, list).locator('strong').allTextContents();
}

/** Drops or pastes text, or files by their names, on whatever has the focus. */
export async function bring(
  { page }: Designer,
  how: 'drop' | 'paste',
  what: string | Record<string, string | Uint8Array>,
): Promise<void> {
  const [text, named] = typeof what === 'string' ? [what, {}] : ['', what];
  const files = Object.entries(named).map(([name, content]) => ({ name, bytes: [...Buffer.from(content)] }));
  await page.evaluate(
    (brought) => {
      const data = new DataTransfer();
      if (brought.text) data.setData('text/plain', brought.text);
      for (const { name, bytes } of brought.files) data.items.add(new File([new Uint8Array(bytes)], name));
      document.activeElement?.dispatchEvent(
        brought.how === 'drop'
          ? new DragEvent('drop', { dataTransfer: data, bubbles: true })
          : new ClipboardEvent('paste', { clipboardData: data, bubbles: true }),
      );
    },
    { how, text, files },
  );
}

/** Puts records in the editor's storage, as another release might have. */
export function store(page: Page, entries: [IDBValidKey, unknown][]): Promise<void> {
  return page.evaluate(
    (json) =>
      new Promise<void>((resolve) => {
        const opening = indexedDB.open('pocket-arcade-editor');
        opening.addEventListener('upgradeneeded', () => opening.result.createObjectStore('drafts'));
        opening.addEventListener('success', () => {
          const transaction = opening.result.transaction('drafts', 'readwrite');
          for (const [key, record] of JSON.parse(json)) transaction.objectStore('drafts').put(record, key);
          transaction.addEventListener('complete', () => resolve());
        });
      }),
    JSON.stringify(entries),
  );
}
