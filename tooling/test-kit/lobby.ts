// A new browser context means a new process, which has to warm up and compile React before a game can start.
// So a lobby keeps a blank page in each context, whose process the next visit's page is opened into.
import type { Browser, BrowserContextOptions, Page } from 'playwright';

export interface Device extends Pick<BrowserContextOptions, 'deviceScaleFactor' | 'reducedMotion'> {
  viewport: { width: number; height: number };
  hasTouch: boolean;
  isMobile: boolean;
}

/** A new page, with empty storage that no other open page shares. */
export interface Room extends AsyncDisposable {
  page: Page;
}

export type Lobby = (device: Device) => Promise<Room>;

/** A page in a process that has seen nothing, as a benchmark needs. */
export async function coldRoom(browser: Browser, device: Device): Promise<Room> {
  const context = await browser.newContext(device);
  return { page: await context.newPage(), [Symbol.asyncDispose]: () => context.close() };
}

async function openBeside(blank: Page): Promise<Page> {
  const context = blank.context();
  await Promise.all([context.clearPermissions(), context.setOffline(false), context.unrouteAll()]);
  const [page] = await Promise.all([
    blank.waitForEvent('popup'),
    blank.evaluate(async () => {
      localStorage.clear();
      for (const { name = '' } of await indexedDB.databases()) indexedDB.deleteDatabase(name);
      Object.assign(open() ?? {}, { opener: null });
    }),
  ]);
  return page;
}

/** For visits to the test page at `origin`. What a lobby holds goes with its browser. */
export function createLobby(browser: Browser, origin: string): Lobby {
  const vacant = new Map<Page, string>();

  async function blankPageFor(device: Device, kind: string): Promise<Page> {
    for (const [blank, itsKind] of vacant)
      if (itsKind === kind && vacant.delete(blank) && !blank.isClosed()) return blank;
    const { page } = await coldRoom(browser, device);
    // Where it finds this, React's development build writes each render into the browser's timeline.
    await page.context().addInitScript(() => void Object.assign(console, { timeStamp: undefined }));
    // Any file without a script gives it the origin's process and storage.
    await page.goto(`${origin}/page.css`);
    return page;
  }

  return async ({ viewport, reducedMotion = 'no-preference', ...fixed }) => {
    const kind = JSON.stringify(fixed);
    const blank = await blankPageFor({ ...fixed, viewport }, kind);
    const page = await openBeside(blank);
    await Promise.all([page.setViewportSize(viewport), page.emulateMedia({ reducedMotion })]);
    const room = new AsyncDisposableStack();
    room.defer(async () => {
      for (const each of blank.context().pages()) if (each !== blank) await each.close();
      vacant.set(blank, kind);
    });
    return Object.assign(room, { page });
  };
}
