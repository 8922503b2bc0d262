// A title with its owner inside it.
import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { record } from '@pocket-arcade/core';
import { createElement } from 'react';
import { renderToString } from 'react-dom/server';
import { expect } from 'vitest';
import { axeViolations } from '../../browser/axe.ts';
import { serve } from '../../browser/serve.ts';
import { PROFILES } from '../profiles.ts';
import { FIVE_TICKS, Robot } from '../robot.ts';
import { pageHtml } from '../site.ts';
import { misfitsOf } from './fit.ts';
import { eachPhase, quickProps, type Guest, type GuestChecks } from './guest.ts';

/** No title shows more pictures than this at once. */
const MOST_PICTURES_IN_VIEW = 14;

async function showcase({ review }: Guest, robot: Robot, profile?: object): Promise<void> {
  await robot.page.evaluate(() => host.unmount());
  await robot.mount({ ...review.showcase?.props, storageKey: false, profile });
  await robot.start();
  await robot.skim(async () => review.showcase?.play(robot));
  await robot.pictures();
}

export const OWNER_CHECKS: GuestChecks = {
  async 'plays the same run with a profile, which can change without a restart and is never stored'(guest) {
    const { title, site } = guest;
    const replay = record(title.rules, title.autopilot, { seed: 4, ticks: 3600 });
    await using robot = await Robot.visit(site, { width: 280 });
    const outcomes = [];
    for (const profiles of [
      [undefined, undefined],
      [PROFILES.sixty, PROFILES.scripts],
    ]) {
      await robot.page.evaluate(() => host.unmount());
      await robot.mount({ replay, speed: 32, profile: profiles[0] });
      await robot.ticks(10);
      const { starts } = await robot.log();
      await robot.render({ replay, speed: 32, profile: profiles[1] });
      await robot.ticks(110);
      expect([await robot.phase(), (await robot.log()).starts]).toEqual(['ended', starts]);
      outcomes.push(await robot.state());
    }
    expect(outcomes[1]).toEqual(outcomes[0]);

    await robot.mount({ ...quickProps(guest), profile: PROFILES.three });
    await robot.start();
    await (title.rules.endless ? robot.ticks(130) : robot.finish({ hasty: true }));
    await robot.page.evaluate(() => host.unmount());
    const kept = [await robot.stored(), guest.review.isMadeOfProfile ? null : await robot.log()];
    expect(JSON.stringify(kept)).not.toMatch(/Your Name|pictures\//);
    expect(robot.complaints).toEqual([]);
  },

  async "shows the owner's pictures in its scene, a few at a time, and loads none of that without a profile"(
    guest,
  ) {
    await using robot = await Robot.visit(guest.site, { width: 600 });
    const requests: string[] = [];
    robot.page.on('request', (request) => requests.push(request.url()));
    await showcase(guest, robot);
    expect(requests.filter((url) => /\/(owner|owned)[-.\d]|pictures/.test(url))).toEqual([]);

    await robot.page.evaluate(() => host.unmount());
    await robot.mount({ profile: PROFILES.sixty });
    await robot.frames(6, FIVE_TICKS);
    expect(requests.filter((url) => url.includes('/pictures/')).length).toBeLessThanOrEqual(
      MOST_PICTURES_IN_VIEW,
    );

    const shots: Buffer[] = [];
    const { works } = PROFILES.three;
    for (const picture of ['/pictures/wide.svg', '/pictures/tall.svg']) {
      await showcase(guest, robot, { ...PROFILES.three, works: works.map((work) => ({ ...work, picture })) });
      expect(requests.some((url) => url.endsWith(picture))).toBe(true);
      shots.push(await robot.root.screenshot({ animations: 'disabled' }));
    }
    expect(shots[0]?.equals(shots[1] ?? Buffer.of())).toBe(false);
    expect(robot.complaints).toEqual([]);
  },

  async 'takes any profile, and pictures from another origin without CORS'(guest) {
    using elsewhere = await serve(guest.site.files);
    await using robot = await Robot.visit(guest.site, { width: 360 });
    for (const name of ['name-alone', 'odd-pictures', 'scripts'] as const)
      await showcase(guest, robot, PROFILES[name]);
    const { portrait, works } = PROFILES.three;
    const foreign = {
      ...PROFILES.three,
      portrait: elsewhere.origin + portrait,
      works: works.map((work) => ({ ...work, picture: elsewhere.origin + work.picture })),
    };
    await showcase(guest, robot, foreign);
    await robot.ticks(10);
    expect((await robot.log()).errors).toEqual([]);
    expect(robot.complaints.filter((complaint) => !complaint.includes('404'))).toEqual([]);
  },

  async 'lists every work from each screen, where all of it fits and can be read out'(guest) {
    const site = { ...guest.site, baseProps: { ...guest.site.baseProps, profile: PROFILES['long-words'] } };
    await using robot = await Robot.visit(site, {
      width: 320,
      height: 640,
      touch: true,
      reducedMotion: 'reduce',
    });
    await eachPhase({ ...guest, site }, robot, async (phase) => {
      expect({ phase, misfits: await misfitsOf(robot) }).toEqual({ phase, misfits: [] });
      const badge = robot.root.locator('.pa-badge');
      if (phase === 'ready' || phase === 'ended') await badge.tap({ trial: true });
      if (phase !== 'paused') return;
      await robot.button('All works').tap();
      expect([await robot.root.locator('.pa-work').count(), await axeViolations(robot)]).toEqual([4, []]);
      await robot.root.locator('.pa-work').first().press('Enter');
      await robot.root.locator('.pa-work-card').waitFor();
      expect([await misfitsOf(robot), await axeViolations(robot)]).toEqual([[], []]);
      await robot.page.keyboard.press('Escape');
    });
  },

  async "holds its place on a phone in server HTML, which has the profile's links"({ site, Component }) {
    const props = { ...site.baseProps, profile: PROFILES.three };
    await writeFile(
      join(site.files, 'phone.html'),
      pageHtml(renderToString(createElement(Component, props))),
    );
    await using robot = await Robot.visit(site, { path: '/phone.html', width: 360, height: 640 });
    const before = await robot.page.locator('#after').boundingBox();
    expect(await robot.root.locator('a[href="/works/2"]').count()).toBe(1);
    await robot.page.evaluate((all) => host.hydrate(all), props);
    await robot.root.locator('.pa-badge').waitFor();
    expect([await robot.page.locator('#after').boundingBox(), robot.complaints]).toEqual([before, []]);
    const frame = await robot.root.boundingBox();
    expect(frame?.height).toBeGreaterThan(440);
    expect(frame?.height).toBeLessThanOrEqual(640);
  },
};
