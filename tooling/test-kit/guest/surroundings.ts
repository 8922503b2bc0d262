import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { record } from '@pocket-arcade/core';
import { expect } from 'vitest';
import { serve } from '../../browser/serve.ts';
import { Robot } from '../robot.ts';
import { hearsKeys, quickProps, type GuestChecks } from './guest.ts';

const BROKEN_STORAGE: (() => void)[] = [
  () =>
    Object.defineProperty(window, 'localStorage', {
      get() {
        throw new DOMException('Denied', 'SecurityError');
      },
    }),
  () => {
    Storage.prototype.setItem = () => {
      throw new DOMException('Full', 'QuotaExceededError');
    };
  },
  () => (Storage.prototype.getItem = () => '{"version":1,"data":{"damaged'),
  () => (Storage.prototype.getItem = () => '{"version":1,"data":[null,7],"name":4}'),
];

export const SURROUNDINGS_CHECKS: GuestChecks = {
  async 'plays on with storage denied, full or corrupt'(guest) {
    for (const before of BROKEN_STORAGE) {
      await using robot = await Robot.visit(guest.site, { width: 280, before });
      await robot.mount(quickProps(guest));
      await robot.start();
      expect(await hearsKeys(guest, robot)).toBe(true);
      if (!guest.title.rules.endless) await robot.finish();
      expect(await robot.phase()).toBe(guest.title.rules.endless ? 'playing' : 'ended');
      expect([...robot.complaints, ...(await robot.log()).errors]).toEqual([]);
    }
  },

  async 'works in a shadow root, with its styles, keys and touch drags'(guest) {
    await using robot = await Robot.visit(guest.site, { width: 360, touch: true });
    await robot.page.evaluate(() => {
      host.container = host.container
        .attachShadow({ mode: 'open' })
        .appendChild(document.createElement('div'));
    });
    await robot.mount();
    expect((await robot.root.locator('.pa-bar').boundingBox())?.height).toBe(44);
    await robot.root.locator('.pa-primary').tap();
    await robot.settle();
    const { width, height } = guest.title.size;
    await robot.touch('Start', { x: width / 2, y: height / 2 });
    await robot.touch('Move', { x: width * 0.75, y: height / 2 });
    await robot.settle();
    await robot.frames(4);
    expect((await robot.seat())?.pointer).toMatchObject({ down: true, x: expect.closeTo(width * 0.75, -1) });
    await robot.touch('End');
    expect(await hearsKeys(guest, robot)).toBe(true);
  },

  async 'gets the keyboard back in a frame from another origin'(guest) {
    const { site } = guest;
    await writeFile(
      join(site.files, 'outer.html'),
      `<!doctype html><input><iframe src="${site.origin}/" width="400" height="860"></iframe>`,
    );
    using outer = await serve(site.files);
    await using robot = await Robot.visit({ ...site, origin: outer.origin }, { path: '/outer.html' });
    const frame = robot.page.frames()[1];
    if (!frame) throw new Error('The frame did not load.');
    await frame.evaluate((props) => host.render(props), site.baseProps);
    await frame.locator('.pa-primary').click();
    await robot.page.locator('input').click();
    await frame.locator('[data-arcade][data-phase=paused]').waitFor();
    await frame.locator('.pa-primary').click();
    expect(await hearsKeys(guest, robot, frame)).toBe(true);
    expect(robot.complaints).toEqual([]);
  },

  async 'shows a wrong prop, a corrupt replay or its own error in its frame, and tells onError'({
    site,
    title,
  }) {
    await using robot = await Robot.visit(site);
    const replay = {
      ...record(title.rules, title.autopilot, { seed: 1, ticks: 10 }),
      changes: [{ tick: 'soon' }],
    };
    const cases = [
      { props: { volume: 11 }, message: 'volume must be a number from 0 to 1, not 11.' },
      {
        props: { replay },
        message: 'replay.changes.0.tick must be a whole number from 0 to 432000, not "soon".',
      },
    ];
    for (const { props, message } of cases) {
      await robot.render(props);
      expect(await robot.phase()).toBe('failed');
      expect(await robot.root.getByRole('alert').textContent()).toBe(message);
    }
    await robot.mount();
    await robot.start();
    await robot.page.evaluate(() => {
      host.title.rules.step = () => {
        throw new Error('The rules broke.');
      };
    });
    await robot.frames(2);
    expect(await robot.root.getByRole('alert').textContent()).toBe('The rules broke.');
    expect((await robot.log()).errors).toEqual([...cases.map(({ message }) => message), 'The rules broke.']);
    expect(await robot.held()).toMatchObject({ frameRequests: 0 });
    expect(robot.complaints).toEqual([]);
  },

  async 'restarts for a new seed, and never for new callbacks or equal objects'({ site }) {
    await using robot = await Robot.visit(site);
    const props = { theme: { ink: 'white' }, keys: { pause: ['KeyO'] }, text: { pause: 'Wait' } };
    await robot.mount(props);
    await robot.start();
    await robot.ticks(20);
    const before = await robot.state();
    await robot.render({ ...props, volume: 0.2 });
    await robot.frames(1, 0);
    expect([await robot.phase(), (await robot.log()).starts]).toEqual(['playing', 1]);
    expect(await robot.state()).toEqual(before);
    await robot.render({ ...props, seed: 2 });
    expect(await robot.phase()).toBe('ready');
  },
};
