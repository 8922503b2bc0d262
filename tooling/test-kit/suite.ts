import { basename, dirname, join } from 'node:path';
import type { Soundtrack } from '@pocket-arcade/audio';
import type { Types } from '@pocket-arcade/core';
import type { Title } from '@pocket-arcade/stage';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { lightLaunchOptions } from '../browser/chromium.ts';
import { measureSize, readSizes, type Measured, type Size } from '../generate/sizes.ts';
import { play } from './bots.ts';
import { ACCESS_CHECKS } from './guest/access.ts';
import type { Guest, GuestChecks } from './guest/guest.ts';
import { INPUT_CHECKS } from './guest/input.ts';
import { LIFECYCLE_CHECKS, REMOUNTING_CHECKS } from './guest/lifecycle.ts';
import { LOOKS_CHECKS, TRANSLATOR_CHECKS } from './guest/looks.ts';
import { OWN_PART_CHECKS } from './guest/own-parts.ts';
import { OWNER_CHECKS } from './guest/owner.ts';
import { SURROUNDINGS_CHECKS } from './guest/surroundings.ts';
import { TIME_CHECKS } from './guest/time.ts';
import { HEADLESS_CHECKS } from './headless.ts';
import { createLobby } from './lobby.ts';
import { loadReview } from './review.ts';
import { Robot, type VisitSettings } from './robot.ts';
import { componentOf, openSite, type Site } from './site.ts';
import { mixPeak, soundtrackFaults } from './sound/faults.ts';
import { testStoredRecords, testStoredReplays } from './stored.ts';

/** What a title's own view, screens or styles could break. */
export const TITLE_CHECKS: GuestChecks = {
  ...LIFECYCLE_CHECKS,
  ...OWN_PART_CHECKS,
  ...LOOKS_CHECKS,
  ...ACCESS_CHECKS,
};
/** What the shell does, whichever title is in it. */
export const SHELL_CHECKS: GuestChecks = {
  ...INPUT_CHECKS,
  ...TIME_CHECKS,
  ...SURROUNDINGS_CHECKS,
  ...REMOUNTING_CHECKS,
  ...TRANSLATOR_CHECKS,
};

/** Opens the title in a `src` folder for the tests of this file. It is ready once they run. */
export function inviteGuest(
  folder: string,
  { pixelRatio = 1, launch = lightLaunchOptions() } = {},
): Guest & { visit(settings?: VisitSettings): Promise<Robot> } {
  const guest = {} as Guest;
  beforeAll(async () => {
    const exported = (await import(join(folder, 'index.ts'))) as Record<string, Guest['Component']>;
    const { title } = (await import(join(folder, 'title.ts'))) as { title: Title<Types> };
    const [opened, review] = await Promise.all([openSite(folder, { launch }), loadReview(folder)]);
    const site: Site = { ...opened, pixelRatio, lobby: createLobby(opened.browser, opened.origin) };
    Object.assign(guest, { site, review, title, Component: exported[componentOf(folder)] });
  });
  afterAll(() => guest.site?.close());
  return Object.assign(guest, { visit: (settings?: VisitSettings) => Robot.visit(guest.site, settings) });
}

async function soundtrackOf(title: Title<Types>): Promise<Soundtrack<Types>> {
  const { soundtrack } = { ...title, ...(await title.played?.load()) };
  if (!soundtrack) throw new Error('The title has no soundtrack.');
  return soundtrack;
}

/** Holds the shell to what it does for every title, with this one inside it. */
export function testShell(guest: Guest): void {
  for (const [name, check] of Object.entries(SHELL_CHECKS)) test(name, () => check(guest));
}

/**
 * Holds the title in a `src` folder to everything that all titles promise. With `shell`, it is also
 * one of the few that the shell's own checks run on. `pixelRatio` is for the checks that are not about sharpness.
 */
export function describeTitle(folder: string, { shell = false, pixelRatio = 1 } = {}): void {
  const slug = basename(dirname(folder));
  describe(slug, () => {
    const guest = inviteGuest(folder, { pixelRatio });

    for (const [name, check] of Object.entries(HEADLESS_CHECKS)) test(name, () => check(guest.title));
    for (const [name, check] of Object.entries(TITLE_CHECKS)) test(name, () => check(guest));
    for (const [name, check] of Object.entries(OWNER_CHECKS)) test(name, () => check(guest));
    if (shell) testShell(guest);
    testStoredReplays(slug, guest);
    testStoredRecords(slug, guest);

    test('has no measurable fault in any sound', async () => {
      expect(soundtrackFaults(await soundtrackOf(guest.title))).toEqual([]);
    });

    test('does not clip in its busiest mix', async () => {
      const { rules, autopilot } = guest.title;
      const { events } = play(rules, autopilot, {
        seed: 1,
        ticks: 7200,
        options: guest.review.busiestOptions,
      });
      expect(mixPeak(await soundtrackOf(guest.title), events)).toBeLessThan(-1);
    });

    test('is under its ceiling, and of the size that the docs give (npm run generate)', async () => {
      checkSize(await measureSize(folder), readSizes()[slug]);
    });
  });
}

export function checkSize(measured: Measured, listed: Size | undefined): void {
  expect(measured.kb).toBeLessThanOrEqual(listed?.ceilingKb ?? 0);
  const near = Object.entries(measured).map(([name, kb]: [string, number]) => [name, expect.closeTo(kb, 0)]);
  expect(listed).toMatchObject(Object.fromEntries(near));
}
