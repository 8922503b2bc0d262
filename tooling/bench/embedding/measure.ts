import type { Browser, Page } from 'playwright';

const MOUNTS = 30;
/** 10 Mbit/s with 40 ms of latency. */
const NETWORK = { offline: false, latency: 40, downloadThroughput: 1_250_000, uploadThroughput: -1 };

async function open(browser: Browser): Promise<Page> {
  return browser.newPage({ viewport: { width: 640, height: 700 } });
}

async function drawn(page: Page): Promise<number> {
  await page.waitForFunction(() => globalThis.embedding?.drewAt > 0, null, { polling: 50 });
  return page.evaluate(() => embedding.drewAt);
}

/** Milliseconds from navigation to the first drawing, with nothing cached. */
export async function firstFrame(browser: Browser, origin: string, throttled: boolean): Promise<number> {
  await using page = await open(browser);
  const session = await page.context().newCDPSession(page);
  if (throttled) await session.send('Network.emulateNetworkConditions', NETWORK);
  await page.goto(`${origin}/?realClock`);
  return await drawn(page);
}

/** How many frames the page asks for in a second, after half a second to settle. */
export function framesAsked(page: Page): Promise<number> {
  return page.evaluate(async () => {
    await new Promise((resolve) => setTimeout(resolve, 500));
    const request = window.requestAnimationFrame.bind(window);
    let count = 0;
    window.requestAnimationFrame = (callback) => {
      count += 1;
      return request(callback);
    };
    await new Promise((resolve) => setTimeout(resolve, 1000));
    window.requestAnimationFrame = request;
    return count;
  });
}

export function scrollAway(page: Page): Promise<void> {
  return page.evaluate(() => scrollTo(0, document.documentElement.scrollHeight));
}

export async function framesOffScreen(browser: Browser, origin: string): Promise<Record<string, number>> {
  await using page = await open(browser);
  await page.goto(`${origin}/?realClock`);
  await drawn(page);
  const onScreen = await framesAsked(page);
  await scrollAway(page);
  const offScreen = await framesAsked(page);
  await page.evaluate(() => embedding.running?.sleep());
  return { 'frames a second': onScreen, 'off screen': offScreen, 'put to sleep': await framesAsked(page) };
}

async function census(page: Page): Promise<Record<string, number>> {
  const frames = await framesAsked(page);
  const session = await page.context().newCDPSession(page);
  await session.send('HeapProfiler.collectGarbage');
  const { usedSize } = await session.send('Runtime.getHeapUsage');
  const { nodes } = await session.send('Memory.getDOMCounters');
  const { listeners, frameRequests: _, ...held } = await page.evaluate(() => embedding.held());
  return { frames, listeners: listeners.length, ...held, nodes, 'heap MB': usedSize / 1e6 };
}

/** What is there after thirty mounts and unmounts that was not there before them. */
export async function leftBehind(browser: Browser, origin: string): Promise<Record<string, number>> {
  await using page = await open(browser);
  await page.goto(`${origin}/?realClock&empty`);
  // Playwright adds listeners of its own when it first waits.
  await page.waitForFunction(() => globalThis.embedding !== undefined, null, { polling: 50 });
  const before = await census(page);
  for (let mount = 0; mount < MOUNTS; mount++) {
    await page.evaluate(() => embedding.mount());
    await drawn(page);
    await page.evaluate(async () => {
      embedding.unmount();
      // An engine may finish its teardown in its next frame.
      await new Promise((resolve) => setTimeout(resolve, 100));
    });
  }
  const after = Object.entries(await census(page));
  return Object.fromEntries(
    after.map(([name, count]) => [name, Number((count - (before[name] ?? 0)).toFixed(1))]),
  );
}
