// Safari's engine, as WebKitGTK. Playwright drives only its own build and Puppeteer none, so this speaks
// plain WebDriver: https://www.w3.org/TR/webdriver2/
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtemp, rm } from 'node:fs/promises';
import { createServer, type AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import which from 'which';
import { callOf, type Key, type Tab } from './tab.ts';

/** On Debian these come with webkit2gtk-driver, xvfb and xauth. */
export const hasWebKit: boolean = ['WebKitWebDriver', 'xvfb-run', 'xauth'].every((command) =>
  which.sync(command, { nothrow: true }),
);

const PATIENCE_MS = 120_000;

const SETTINGS = {
  // On a Wayland desktop GTK would open a real window.
  GDK_BACKEND: 'x11',
  // Without a GPU, a page is quicker drawn in software than on an emulated one. WebGL still works.
  WEBKIT_SKIA_ENABLE_CPU_RENDERING: '1',
  WEBKIT_DISABLE_DMABUF_RENDERER: '1',
};

const KEYS: Record<Key, string> = {
  ArrowRight: '\uE014',
  ArrowUp: '\uE013',
  Space: ' ',
  Escape: '\uE00C',
  KeyP: 'p',
};

async function freePort(): Promise<number> {
  const server = createServer();
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const { port } = server.address() as AddressInfo;
  await once(server.close(), 'close');
  return port;
}

async function send<Value>(url: string, method: string, body?: object): Promise<Value> {
  const response = await fetch(url, { method, ...(body && { body: JSON.stringify(body) }) });
  const { value } = (await response.json()) as { value: Value };
  if (!response.ok) throw new Error(`WebKit refused ${method} ${url}: ${JSON.stringify(value)}`);
  return value;
}

/** Starts the driver on a display of its own, as WebKitGTK has no headless mode. */
async function startDriver(): Promise<AsyncDisposable & { origin: string }> {
  const [port, scratch] = await Promise.all([freePort(), mkdtemp(join(tmpdir(), 'pocket-arcade-webkit-'))]);
  // The display, the driver and the browser are a process group of their own. It ends itself when its input
  // closes, so nothing is left even if this process is killed.
  const script = `(WebKitWebDriver --host=127.0.0.1 --port=${port}; kill 0) & read _; kill 0`;
  const group = spawn(
    'xvfb-run',
    ['--auto-servernum', `--auth-file=${join(scratch, 'Xauthority')}`, 'sh', '-c', script],
    {
      detached: true,
      // The display inherits only the last pipe, and 'close' waits for all who hold one.
      stdio: ['pipe', 'ignore', 'pipe', 'pipe'],
      env: { ...process.env, ...SETTINGS },
    },
  );
  let complaints = '';
  group.stderr?.on('data', (text) => (complaints += text));
  const closed = once(group, 'close');
  const origin = `http://127.0.0.1:${port}`;

  async function stop(): Promise<void> {
    group.stdin?.destroy();
    await closed;
    await rm(scratch, { recursive: true });
  }

  const deadline = Date.now() + PATIENCE_MS;
  while (!(await send(`${origin}/status`, 'GET').catch(() => null))) {
    if (group.exitCode !== null || group.signalCode !== null || Date.now() > deadline) {
      await stop();
      throw new Error(`WebKitWebDriver did not start. ${complaints}`);
    }
    await sleep(50);
  }
  return { origin, [Symbol.asyncDispose]: stop };
}

export async function launchWebKit(): Promise<Tab> {
  const driver = await startDriver();
  const { sessionId } = await send<{ sessionId: string }>(`${driver.origin}/session`, 'POST', {
    capabilities: { alwaysMatch: { timeouts: { script: PATIENCE_MS } } },
  }).catch(async (error: unknown) => {
    await driver[Symbol.asyncDispose]();
    throw error;
  });
  const session = `${driver.origin}/session/${sessionId}`;
  const post = <Value = void>(path: string, body: object): Promise<Value> =>
    send(session + path, 'POST', body);
  const act = (type: 'key' | 'pointer', actions: object[]): Promise<void> =>
    post('/actions', { actions: [{ type, id: type, actions }] });
  const evaluate: Tab['evaluate'] = (task, argument) =>
    post('/execute/sync', { script: `return ${callOf(task, argument)};`, args: [] });

  return {
    async open(url, size) {
      await post('/window/rect', size);
      await post('/url', { url });
    },
    evaluate,
    async click(selector) {
      const found = await post<Record<string, string>>('/element', {
        using: 'css selector',
        value: selector,
      });
      await post(`/element/${Object.values(found).join()}/click`, {});
    },
    drag(points) {
      const moves = points.map(({ x, y }) => ({ type: 'pointerMove', x: Math.round(x), y: Math.round(y) }));
      return act('pointer', [
        ...moves.slice(0, 1),
        { type: 'pointerDown', button: 0 },
        ...moves.slice(1),
        { type: 'pointerUp', button: 0 },
      ]);
    },
    press: (key, duration = 0) =>
      act('key', [
        { type: 'keyDown', value: KEYS[key] },
        { type: 'pause', duration },
        { type: 'keyUp', value: KEYS[key] },
      ]),
    screenshot: async () => Buffer.from(await send<string>(`${session}/screenshot`, 'GET'), 'base64'),
    [Symbol.asyncDispose]: () => driver[Symbol.asyncDispose](),
  };
}
