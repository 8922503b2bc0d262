import type { Point, Seat } from '@pocket-arcade/core';
import type { BrowserContext, BrowserContextOptions, CDPSession, Locator, Page } from 'playwright';
import { callOf } from '../browser/tab.ts';
import { complaintsOf } from '../browser/watch.ts';
import { coldRoom } from './lobby.ts';
import type { Log, Props } from './page/host.tsx';
import type { Site } from './site.ts';

export interface VisitSettings extends Pick<BrowserContextOptions, 'deviceScaleFactor' | 'reducedMotion'> {
  width?: number;
  height?: number;
  touch?: boolean;
  /** Frames come by themselves, and not from `frames`. */
  realClock?: boolean;
  path?: string;
  /** Opens a second tab beside another visit, with the same storage. */
  beside?: Robot;
  /** Runs in the page before anything else does. As it may count what is drawn, no frame is then left out. */
  before?: () => void;
}

const PATIENCE_MILLISECONDS = 60_000;
const DOUBLE_TAP_MILLISECONDS = 420;
/** The longest frame that the stage does not slow down for. */
export const FIVE_TICKS = 5000 / 60;

/** A visitor to a title's test page, with real keys, mouse and fingers, and a hand-cranked clock. */
export class Robot {
  readonly root: Locator;
  /** Uncaught errors, and whatever the console warned of. */
  readonly complaints: string[];
  readonly site: Site;
  readonly page: Page;
  readonly context: BrowserContext;
  readonly #room: AsyncDisposable;
  #crashed = false;
  #session: Promise<CDPSession> | undefined;

  constructor(site: Site, page: Page, room: AsyncDisposable = page.context()) {
    this.#room = room;
    this.site = site;
    this.page = page;
    this.context = page.context();
    this.root = page.locator('[data-arcade]').first();
    this.complaints = complaintsOf(page);
    page.on('pageerror', () => (this.#crashed = true));
  }

  static async visit(site: Site, settings: VisitSettings = {}): Promise<Robot> {
    const {
      width = 640,
      height = 900,
      touch = false,
      deviceScaleFactor = site.pixelRatio ?? 1,
      realClock,
      path = '/',
      beside,
      before,
      ...rest
    } = settings;
    const device = {
      viewport: { width, height },
      hasTouch: touch,
      isMobile: touch,
      deviceScaleFactor,
      ...rest,
    };
    const room = beside
      ? { page: await beside.context.newPage(), [Symbol.asyncDispose]: () => beside[Symbol.asyncDispose]() }
      : await (site.lobby?.(device) ?? coldRoom(site.browser, device));
    const robot = new Robot(site, room.page, room);
    robot.context.setDefaultTimeout(PATIENCE_MILLISECONDS);
    if (before)
      await robot.page.addInitScript(`globalThis.drawsEveryFrame = true; ${callOf(before, undefined)}`);
    await robot.page.goto(site.origin + path + (realClock ? '?realClock' : ''));
    return robot;
  }

  async [Symbol.asyncDispose](): Promise<void> {
    await this.#room[Symbol.asyncDispose]();
  }

  /** Renders one game for each set of props, or renders them again with new ones. */
  async render(...games: Props[]): Promise<void> {
    const all = games.map((props) => ({ seed: 1, ...this.site.baseProps, ...props }));
    // As text, because long replays are slow to pass any other way.
    await this.page.evaluate((text) => host.render(...(JSON.parse(text) as Props[])), JSON.stringify(all));
    if (all.some((props) => 'replay' in props)) await this.#loaded('watching');
    if (all.some(({ theme, keys }: Props) => theme ?? keys)) await this.#loaded('looks');
    if (all.some(({ share, daily, scores }: Props) => share || daily || scores))
      await this.#loaded('contest');
    // A game first hears that it is near the screen, and then that it is on it.
    await this.settle(4);
    if (all.some(({ profile, backdrop }: Props) => profile && !backdrop)) await this.#showsOwner();
    await this.equipped();
  }

  /** Waits for a part of the shell that loads when it is first needed. */
  async #loaded(part: string): Promise<void> {
    await this.page.evaluate(async (name) => {
      const find = (): string | undefined =>
        performance.getEntriesByType('resource').find((each) => new RegExp(`/${name}[-.]`).test(each.name))
          ?.name;
      while (!find()) await new Promise((resolve) => setTimeout(resolve, 5));
      // A script has arrived a moment before it has run.
      await new Promise((resolve) =>
        document.head.append(
          Object.assign(document.createElement('script'), { type: 'module', src: find(), onload: resolve }),
        ),
      );
      document.head.lastChild?.remove();
    }, part);
  }

  async #showsOwner(): Promise<void> {
    await this.root.locator('.pa-works-tool, [role=alert]').first().waitFor();
  }

  /** Waits for whatever a first press has made a game load. */
  async equipped(): Promise<void> {
    await this.page.evaluate(() => host.equipped());
  }

  /** Waits until an ending takes presses. */
  async settled(): Promise<void> {
    await this.root.locator('[data-settling]').waitFor({ state: 'detached' });
  }

  /** Waits until the next press is no longer the second half of a double tap. */
  async rest(): Promise<void> {
    await this.page.waitForTimeout(DOUBLE_TAP_MILLISECONDS);
  }

  /** Waits until the pictures that the scene has asked for are drawn. */
  async pictures(): Promise<void> {
    await this.frames(1, 0);
    await this.page.evaluate(() => host.probes.picturesLoaded());
    await this.frames(1, 0);
  }

  /** Renders a game and waits for its first picture. */
  async mount(props: Props = {}): Promise<void> {
    await this.render(props);
    await this.until(async () => (await this.colours()) > 2, 'the game never drew a picture');
  }

  /** Waits until the browser's observers have reported and React has rendered. */
  async settle(rounds = 2): Promise<void> {
    await this.page.evaluate(async (count) => {
      for (let round = 0; round < count; round++) {
        await new Promise((resolve) => {
          const observer = new IntersectionObserver(() => resolve(observer.disconnect()));
          observer.observe(document.body);
        });
      }
    }, rounds);
  }

  async until(condition: () => Promise<boolean>, failure: string): Promise<void> {
    const deadline = performance.now() + PATIENCE_MILLISECONDS;
    while (!(await condition())) {
      if (performance.now() > deadline || this.#crashed)
        throw new Error(`Gave up waiting: ${failure}. ${this.complaints.join(' ')}`);
      await this.settle();
    }
  }

  /** Starts with the keyboard. The next frame is the first to hold a tick. */
  async start(): Promise<void> {
    await this.page.bringToFront();
    await this.root.evaluate((root) => root.focus({ preventScroll: true }));
    await this.page.keyboard.press('Enter');
    await this.frames(1, 0);
  }

  frames(count: number, milliseconds?: number): Promise<void> {
    return this.page.evaluate(
      ([frames, each]) => host.equipped().then(() => host.frames(frames ?? 0, each)),
      [count, milliseconds],
    );
  }

  /** Lets ticks pass in as few frames as may be, at a `speed` of 1. It draws the last of them, and few others. */
  ticks(count: number): Promise<void> {
    return this.page.evaluate(
      async ({ all, fiveTicks }) => {
        await host.equipped();
        host.skimming.begin();
        host.frames(Math.floor(all / 5), fiveTicks);
        host.frames(all % 5);
        host.skimming.end();
      },
      { all: count, fiveTicks: FIVE_TICKS },
    );
  }

  /** Draws few frames during a task that steers by the state, and the latest once it is done. */
  async skim<Result>(task: () => Promise<Result>): Promise<Result> {
    await this.page.evaluate(() => host.skimming.begin());
    const result = await task();
    await this.page.evaluate(() => host.skimming.end());
    return result;
  }

  /** Lets the autopilot play on as the person until the run ends, and unless it is `hasty`, until the ending takes presses. */
  async finish({ hasty = false } = {}): Promise<void> {
    await this.equipped();
    await this.page.evaluate((milliseconds) => {
      Object.assign(host, { autopilot: true, hurry: 32 });
      const playing = (): boolean => host.handles[0]?.store.getState().phase === 'playing';
      for (let frame = 0; frame < 5000 && playing(); frame++) host.frames(1, milliseconds);
      Object.assign(host, { autopilot: false, hurry: 1 });
      if (playing()) throw new Error('The autopilot did not reach an ending.');
    }, FIVE_TICKS);
    await this.settle();
    if (!hasty) await this.settled();
  }

  phase(): Promise<string | null> {
    return this.root.getAttribute('data-phase');
  }

  async state<State>(): Promise<State> {
    return JSON.parse(await this.page.evaluate(() => JSON.stringify(host.state))) as State;
  }

  async log(): Promise<Log> {
    return JSON.parse(await this.page.evaluate(() => JSON.stringify(host.log))) as Log;
  }

  /** What the first game's store holds. */
  async published(): Promise<Record<string, unknown>> {
    const text = await this.page.evaluate(() => JSON.stringify(host.handles[0]?.store.getState()));
    return JSON.parse(text) as Record<string, unknown>;
  }

  /** Everything in the page's storage. */
  stored(): Promise<Record<string, string>> {
    return this.page.evaluate(() => Object.fromEntries(Object.entries<string>(localStorage)));
  }

  /** Opens the top ten, reads each row's name and score, and closes it. */
  async topTen(): Promise<string[][]> {
    await this.button('Top ten').click();
    await this.root.locator('.pa-board').waitFor();
    const rows = await this.root
      .locator('.pa-scores > li')
      .evaluateAll((items) =>
        items.map((item) => [...item.children].slice(1).map((cell) => cell.textContent)),
      );
    await this.page.keyboard.press('Escape');
    return rows;
  }

  /** On an ending, opens the top ten and gives the score a name. The top ten stays open. */
  async sign(name: string): Promise<void> {
    await this.root.locator('.pa-sign').click();
    await this.root.getByLabel('Your name').fill(name);
    await this.page.keyboard.press('Enter');
  }

  /** What the rules saw of a player at the last tick. */
  seat(index = 0): Promise<Seat | undefined> {
    return this.page.evaluate((seat) => host.inputs.at(-1)?.seats[seat], index);
  }

  held(): Promise<ReturnType<typeof host.probes.held>> {
    return this.page.evaluate(() => host.probes.held());
  }

  /** The picture, small, as text that can be compared. */
  picture(): Promise<string> {
    return this.page.evaluate(() => host.pixels(160, 120).join());
  }

  /** How many different byte values the picture has: 1 or 2 when it is blank. */
  colours(): Promise<number> {
    return this.page.evaluate(() => {
      try {
        return new Set(host.pixels(48, 32).filter((_, index) => index % 4 === 1)).size;
      } catch (error) {
        // It cannot be read once a picture from another origin has been drawn on it.
        if (error instanceof DOMException && error.name === 'SecurityError') return Infinity;
        throw error;
      }
    });
  }

  button(name: string | RegExp): Locator {
    return this.root.getByRole('button', { name, exact: true });
  }

  /** Where a point of the scene is on the page. */
  locate(point: Point): Promise<Point> {
    return this.page.evaluate(({ x, y }) => {
      const scene =
        host.probes.findAll('.pa-scene', host.container)[0] ?? host.probes.findAll('.pa-scene')[0];
      const box = scene?.getBoundingClientRect();
      const { width, height } = host.title.size;
      if (!box?.width) throw new Error('The scene is not visible.');
      return { x: box.x + (x / width) * box.width, y: box.y + (y / height) * box.height };
    }, point);
  }

  async moveMouse(point: Point): Promise<void> {
    const { x, y } = await this.locate(point);
    await this.page.mouse.move(x, y);
  }

  session(): Promise<CDPSession> {
    return (this.#session ??= this.context.newCDPSession(this.page));
  }

  /** Puts fingers on points of the scene, moves them there, or lifts them all. */
  async touch(step: 'Start' | 'Move' | 'End', ...points: Point[]): Promise<void> {
    const places = await Promise.all(points.map((point) => this.locate(point)));
    const touchPoints = places.map((place, id) => ({ ...place, id }));
    await (await this.session()).send('Input.dispatchTouchEvent', { type: `touch${step}`, touchPoints });
    // The browser holds moves back until its next frame.
    await this.settle();
  }

  /** Plugs in a gamepad with these buttons down and these axes, and lets the game read it. */
  async gamepad(buttons: number[] = [], axes: number[] = [0, 0, 0, 0], mapping = 'standard'): Promise<void> {
    await this.page.evaluate(
      (now) => {
        const pad = {
          mapping: now.mapping,
          axes: now.axes,
          buttons: Array.from({ length: 17 }, (_, index) => ({ pressed: now.buttons.includes(index) })),
        };
        navigator.getGamepads = () => [pad as unknown as Gamepad];
        dispatchEvent(new Event('gamepadconnected'));
      },
      { buttons, axes, mapping },
    );
    await this.#loaded('gamepad');
    await this.page.evaluate(() => new Promise((resolve) => setTimeout(resolve, 70)));
  }

  async pressPad(button: number): Promise<void> {
    await this.gamepad([button]);
    await this.gamepad();
  }
}
