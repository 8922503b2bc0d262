// What releases have handed to users. The samples were made by those releases, and are never edited.
import { globSync, readFileSync } from 'node:fs';
import { relative } from 'node:path';
import { playBack, type Replay } from '@pocket-arcade/core';
import { expect, test } from 'vitest';
import { root } from '../workspace.ts';
import type { Guest } from './guest/guest.ts';
import type { Props } from './page/host.tsx';
import { Robot } from './robot.ts';

export interface StoredReplay {
  replay: Replay;
  result: unknown;
  snapshot?: object;
  /** How things stood part of the way through. */
  midway?: { ticks: number; snapshot: object };
}

/** A browser's storage after some runs, and what the game then showed for each set of props. */
interface StoredRecords {
  records: Record<string, string>;
  visits: { props: Props; topTen?: string[][]; snapshot?: object }[];
}

/** A title's samples, by their paths in its `samples` folder. */
export function samplesOf<Sample>(slug: string, pattern: string): [string, Sample][] {
  const folder = `${root}/packages/core/src/games/${slug}/samples`;
  return globSync(`${folder}/**/${pattern}`)
    .toSorted()
    .map((path) => [relative(folder, path), JSON.parse(readFileSync(path, 'utf8')) as Sample]);
}

export function testStoredReplays(slug: string, guest: Guest): void {
  const samples = samplesOf<StoredReplay>(slug, 'replay-*.json');

  test('has a stored replay of its present rules', () => {
    expect(samples.map(([, { replay }]) => replay.rulesVersion)).toContain(guest.title.rules.version);
  });

  test.each(samples)('plays %s to its stored outcome', (_, { replay, result, snapshot = {}, midway }) => {
    const { rules } = guest.title;
    const played = playBack(rules, replay);
    expect(played.result).toEqual(result);
    expect(played.result === null).toBe(rules.endless === true);
    expect(rules.snapshot(played.state)).toMatchObject(snapshot);
    if (!midway) return;
    const changes = replay.changes.filter(({ tick }) => tick < midway.ticks);
    const { state } = playBack(rules, { ...replay, ticks: midway.ticks, changes });
    expect(rules.snapshot(state)).toMatchObject(midway.snapshot);
  });
}

export function testStoredRecords(slug: string, guest: Guest): void {
  const samples = samplesOf<StoredRecords>(slug, 'storage.json');

  test('has stored records if it keeps any', () => {
    const { scoring, rules } = guest.title;
    expect(samples.length > 0).toBe(scoring !== undefined || rules.save !== undefined);
  });

  test.each(samples)('opens the scores and saves of %s', async (_, { records, visits }) => {
    await using robot = await Robot.visit(guest.site, { width: 300 });
    await robot.page.evaluate((stored) => Object.assign(localStorage, stored), records);
    for (const { props, topTen, snapshot = {} } of visits) {
      await robot.mount(props);
      expect(await robot.published()).toMatchObject({ phase: 'ready', snapshot });
      expect(topTen && (await robot.topTen())).toEqual(topTen);
      await robot.page.evaluate(() => host.unmount());
    }
    expect(Object.values(await robot.stored()).toSorted()).toEqual(Object.values(records).toSorted());
  });
}
