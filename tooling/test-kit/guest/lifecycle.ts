import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { createElement } from 'react';
import { renderToString } from 'react-dom/server';
import { expect } from 'vitest';
import { countCanvases } from '../../browser/canvases.ts';
import { Robot } from '../robot.ts';
import { pageHtml } from '../site.ts';
import { eachPhase, quickProps, type GuestChecks } from './guest.ts';

export const LIFECYCLE_CHECKS: GuestChecks = {
  async 'holds its place in server HTML with its name, and hydrates without a warning or a shift'({
    site,
    title,
    Component,
  }) {
    await writeFile(
      join(site.files, 'server.html'),
      pageHtml(renderToString(createElement(Component, site.baseProps))),
    );
    for (const layout of ['block', 'flex']) {
      await using robot = await Robot.visit(site, { path: '/server.html' });
      await robot.page.evaluate((name) => (document.body.className = name), layout);
      const boxes = (): Promise<unknown> =>
        Promise.all([robot.root.boundingBox(), robot.page.locator('#after').boundingBox()]);
      const before = await boxes();
      expect((await robot.root.boundingBox())?.width).toBe(640);
      expect(await robot.root.locator('svg text').textContent()).toBe(title.text.name);
      await robot.page.evaluate((props) => host.hydrate(props), site.baseProps);
      await robot.until(async () => (await robot.colours()) > 2, 'nothing was drawn');
      expect(await boxes()).toEqual(before);
      expect(robot.complaints).toEqual([]);
      expect(await robot.page.evaluate(() => host.probes.violations)).toEqual([]);
    }
  },

  async 'takes nothing of the browser until it nears the screen'({ site }) {
    await using robot = await Robot.visit(site, { before: countCanvases });
    await robot.page.evaluate(() => (document.body.className = 'far'));
    const before = await robot.held();
    await robot.render({ demo: true });
    expect([await robot.held(), await robot.page.evaluate(() => canvasBytes())]).toEqual([
      { ...before, observers: 1 },
      0,
    ]);
    await robot.page.evaluate(() => scrollTo(0, 1800));
    await robot.until(async () => (await robot.colours()) > 2, 'it was not ready before it was seen');
  },

  async 'keeps one picture each and one loop for all in StrictMode'({ site, review }) {
    const canvases = 3 * (review.canvases ?? 1);
    await using robot = await Robot.visit(site, { height: 3000, width: 360 });
    await robot.render({ autoStart: true }, { autoStart: true }, { demo: true });
    await robot.until(
      async () => (await robot.held()).canvases >= canvases && (await robot.colours()) > 2,
      'three games did not draw',
    );
    await robot.frames(3);
    expect(await robot.held()).toMatchObject({ canvases, frameRequests: 1 });
    expect((await robot.log()).starts).toBe(2);
    expect(robot.complaints).toEqual([]);
  },

  async 'leaves nothing behind when unmounted in any phase'(guest) {
    await using robot = await Robot.visit(guest.site, { width: 360 });
    // Playwright adds listeners of its own when it first looks for an element.
    await robot.page.locator('#before').evaluate((input) => input.id);
    const before = await robot.held();
    for (const phase of ['ready', 'playing', 'paused', ...(guest.title.rules.endless ? [] : ['ended'])]) {
      await robot.mount({ ...quickProps(guest), storageKey: false });
      if (phase !== 'ready') await robot.start();
      await robot.frames(1);
      if (phase === 'paused') await robot.button('Pause').click();
      if (phase === 'ended') await robot.finish();
      expect(await robot.phase()).toBe(phase);
      await robot.page.evaluate(() => host.unmount());
      await expect.poll(() => robot.held(), { timeout: 3000 }).toEqual(before);
    }
    expect(robot.complaints).toEqual([]);
  },

  async 'gets its picture back after its drawing context was lost'({ site }) {
    await using robot = await Robot.visit(site, { width: 360, deviceScaleFactor: 2 });
    await robot.mount();
    // Held still, so that no later frame can cover up for a view that missed the news.
    await robot.render({ paused: true });
    const before = await robot.root.screenshot({ animations: 'disabled' });
    await robot.page.evaluate(async () => {
      const canvas = host.canvas() as HTMLCanvasElement;
      const flat = canvas.getContext('2d');
      if (flat) {
        canvas.dispatchEvent(new Event('contextlost'));
        flat.reset();
        canvas.dispatchEvent(new Event('contextrestored'));
        return;
      }
      const loser = canvas.getContext('webgl2')?.getExtension('WEBGL_lose_context');
      const heard = (type: string): Promise<unknown> =>
        new Promise((resolve) => canvas.addEventListener(type, () => setTimeout(resolve)));
      loser?.loseContext();
      await heard('webglcontextlost');
      loser?.restoreContext();
      await heard('webglcontextrestored');
    });
    await expect
      .poll(async () => before.equals(await robot.root.screenshot({ animations: 'disabled' })), {
        timeout: 8000,
      })
      .toBe(true);
  },

  async 'makes no request, breaks no CSP and styles nothing outside itself'(guest) {
    await using robot = await Robot.visit(guest.site, { width: 360 });
    const requests: string[] = [];
    // A lazy part of its own script is the only thing that a game may load.
    robot.page.on(
      'request',
      (request) => /\/assets\/.*\.js$/.test(request.url()) || requests.push(request.url()),
    );
    const outside = (): Promise<string[]> =>
      robot.page.evaluate(() => [
        document.head.innerHTML,
        ...[...document.querySelectorAll('html, body, #before, #after')].map((element) => {
          const style = getComputedStyle(element);
          return ['color', 'background', 'font', 'margin', 'padding', 'overflow', 'cursor', 'touch-action']
            .map((name) => style.getPropertyValue(name))
            .join();
        }),
      ]);
    const before = await outside();
    await eachPhase(guest, robot, async () => expect(await outside()).toEqual(before));
    expect(requests).toEqual([]);
    expect(await robot.page.evaluate(() => host.probes.violations)).toEqual([]);
    expect(robot.complaints).toEqual([]);
  },
};

export const REMOUNTING_CHECKS: GuestChecks = {
  async "draws its 30th mount like its first, and costs the host's WebGL canvas nothing"({ site }) {
    await using robot = await Robot.visit(site, { width: 280 });
    const own = await robot.page.evaluateHandle(() => document.createElement('canvas').getContext('webgl2'));
    const pictures: string[] = [];
    for (let mount = 1; mount <= 30; mount++) {
      await robot.mount({ autoStart: true, storageKey: false });
      if (mount === 1 || mount === 30) {
        await robot.ticks(100);
        pictures.push(await robot.picture());
      }
      await robot.page.evaluate(() => host.unmount());
    }
    expect(pictures[1] === pictures[0]).toBe(true);
    expect(await own.evaluate((context) => context?.isContextLost())).toBe(false);
  },
};
