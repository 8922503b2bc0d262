import { basename, dirname, join } from 'node:path';
import type { Types } from '@pocket-arcade/core';
import type { Title } from '@pocket-arcade/stage';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { gzipBytes } from '../browser/bundle.ts';
import { play } from './bots.ts';
import { ACCESS_CHECKS } from './guest/access.ts';
import type { Guest, GuestChecks } from './guest/guest.ts';
import { INPUT_CHECKS } from './guest/input.ts';
import { LIFECYCLE_CHECKS } from './guest/lifecycle.ts';
import { SURROUNDINGS_CHECKS } from './guest/surroundings.ts';
import { TIME_CHECKS } from './guest/time.ts';
import { HEADLESS_CHECKS } from './headless.ts';
import { loadReview } from './review.ts';
import { Robot, type VisitSettings } from './robot.ts';
import { componentOf, componentSource, openSite } from './site.ts';
import { mixPeak, soundtrackFaults } from './sound/faults.ts';
import { testStoredRecords, testStoredReplays } from './stored.ts';

export const GUEST_CHECKS: GuestChecks = {
  ...LIFECYCLE_CHECKS,
  ...INPUT_CHECKS,
  ...TIME_CHECKS,
  ...SURROUNDINGS_CHECKS,
  ...ACCESS_CHECKS,
};

/** Opens the title in a `src` folder for the tests of this file. It is ready once they run. */
export function inviteGuest(folder: string): Guest & { visit(settings?: VisitSettings): Promise<Robot> } {
  const guest = {} as Guest;
  beforeAll(async () => {
    const exported = (await import(join(folder, 'index.ts'))) as Record<string, Guest['Component']>;
    const { title } = (await import(join(folder, 'title.ts'))) as { title: Title<Types> };
    const [site, review] = await Promise.all([openSite(folder), loadReview(folder)]);
    Object.assign(guest, { site, review, title, Component: exported[componentOf(folder)] });
  });
  afterAll(() => guest.site?.close());
  return Object.assign(guest, { visit: (settings?: VisitSettings) => Robot.visit(guest.site, settings) });
}

export async function checkBudget(folder: string, budgetKb: number): Promise<number> {
  const kb = (await gzipBytes(componentSource(folder))) / 1000;
  expect(kb).toBeLessThanOrEqual(budgetKb);
  return kb;
}

/** Holds the title in a `src` folder to everything that all titles promise. */
export function describeTitle(folder: string, { budgetKb }: { budgetKb: number }): void {
  describe(basename(dirname(folder)), () => {
    const guest = inviteGuest(folder);

    for (const [name, check] of Object.entries(HEADLESS_CHECKS)) test(name, () => check(guest.title));
    for (const [name, check] of Object.entries(GUEST_CHECKS)) test(name, () => check(guest));

    testStoredReplays(basename(dirname(folder)), guest);
    testStoredRecords(basename(dirname(folder)), guest);

    test('has no measurable fault in any sound', () => {
      expect(soundtrackFaults(guest.title.soundtrack)).toEqual([]);
    });

    test('does not clip in its busiest mix', () => {
      const { rules, autopilot, soundtrack } = guest.title;
      const { events } = play(rules, autopilot, {
        seed: 1,
        ticks: 7200,
        options: guest.review.busiestOptions,
      });
      expect(mixPeak(soundtrack, events)).toBeLessThan(-1);
    });

    test(`is at most ${budgetKb} KB gzip beyond React`, async ({ annotate }) => {
      await annotate(`${(await checkBudget(folder, budgetKb)).toFixed(1)} KB`);
    });
  });
}
