// Every title's runs, through a link and back.
import { readFileSync } from 'node:fs';
import { verify } from '@pocket-arcade/core';
import { describe, expect, test } from 'vitest';
import { readLink } from '../../packages/stage/src/contest/link.ts';
import { measureOf } from '../../packages/stage/src/contest/measure.ts';
import { rivalOfLink } from '../../packages/stage/src/contest/rivals.ts';
import { study } from '../../packages/stage/src/contest/study.ts';
import { root, slugs } from '../workspace.ts';
import { autopilotRun, challengeOf } from './contests.ts';
import { loadReview } from './review.ts';

const folderOf = (slug) => `${root}/packages/games/${slug}/src`;
const compared = slugs().filter((slug) =>
  /scoring:|raced,/.test(readFileSync(`${folderOf(slug)}/title.ts`, 'utf8')),
);

describe.each(compared)('%s', (slug) => {
  test('gives a friend the score that its run earns, and a ghost or a pace to follow', async () => {
    const { title } = await import(`${folderOf(slug)}/title.ts`);
    const { quickOptions } = await loadReview(folderOf(slug));
    await title.raced?.load();
    const replay = [1, 2, 3, 4, 5, 6]
      .values()
      .map((seed) => autopilotRun(title, seed, quickOptions))
      .find((each) => measureOf(title).of(each.result, each) !== null);
    const received = await readLink(await challengeOf(title, replay, 'Sam'), slug);
    const steps = study(
      title,
      await rivalOfLink(title, { ...quickOptions }, received, () => undefined).fetchRun(),
    );
    let step = steps.next();
    while (!step.done) step = steps.next();
    const { score, pace, ghost } = step.value;
    expect(score).toBe(
      title.scoring ? verify(title.rules, replay).score : measureOf(title).of(replay.result, replay),
    );
    expect([score > 0, pace.ticks, Boolean(ghost)]).toEqual([true, replay.ticks, Boolean(title.raced)]);
  });
});
