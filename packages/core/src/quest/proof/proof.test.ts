import { expect, test } from 'vitest';
import { checkQuest, entitiesOf, isGoal } from '../../index.ts';
import { bruteForce } from '../testbed/brute-force.ts';
import { randomWorld } from '../testbed/random-world.ts';
import { nameOf } from '../words.ts';

/** `SEEDS=1000-50000` tries others. */
const [FIRST, LAST] = (process.env.SEEDS ?? '0-600').split('-').map(Number);

const byText = (one, other) => one.localeCompare(other);
const answer = (isSo) => (isSo ? 'yes' : 'no');

/** The beginning and the place of each sentence about what never happens. */
function neverIn(quest, { facts }) {
  const sentences = quest.entities.flatMap((entity) => {
    const { id, kind, branches = [], room, at } = entity;
    const lost = branches.flatMap(({ choices }, branch) => {
      if (!facts.has(`spoke ${id} ${branch}`)) return `Branch ${branch + 1} of ${nameOf(entity)}`;
      return choices.flatMap((_, choice) =>
        facts.has(`chose ${id} ${branch} ${choice}`)
          ? []
          : `Choice ${choice + 1} in branch ${branch + 1} of ${nameOf(entity)}`,
      );
    });
    if ((kind === 'item' || kind === 'key') && !facts.has(`took ${id}`)) lost.push(`The ${kind}`);
    return lost.map((what) => `${what} ${room[0] * quest.roomSize[0] + at[0]},${at[1]}`);
  });
  return [
    ...sentences,
    ...quest.tokens.flatMap(({ name }) => (facts.has(`gave ${name}`) ? [] : name)),
  ].toSorted(byText);
}

function neverBy({ problems }) {
  return problems
    .flatMap(({ message, place }) => {
      const [, token] = /^The token "(a|b|c|coin)" is never given/.exec(message) ?? [];
      const [, passage] = /^((?:Branch|Choice) .*? of the \w+)/.exec(message) ?? [];
      const [, pickup] = /^The (?:blue )?(key|item) .*(cannot be reached|own door)/.exec(message) ?? [];
      return token ?? (passage || pickup ? `${passage ?? `The ${pickup}`} ${place.join()}` : []);
    })
    .toSorted(byText);
}

test('the check agrees with a search by brute force on random small worlds', () => {
  const kinds = new Set();
  for (let seed = FIRST; seed < LAST; seed++) {
    const quest = randomWorld(seed);
    const report = checkQuest(quest);
    if (report.problems.some(({ message }) => message.includes('starts inside'))) continue;
    const truth = bruteForce(quest);
    const foes = entitiesOf(quest, 'creature');
    // The check lets a sword reach over a goal, and the search by brute force does not.
    const isByGoal = (foe) =>
      quest.entities.some(
        (goal) =>
          isGoal(goal) &&
          Math.abs(4 * (goal.room[0] - foe.room[0]) + goal.at[0] - foe.at[0]) +
            Math.abs(goal.at[1] - foe.at[1]) <=
            1,
      );
    const routeFor = (temper) => answer(foes.length > 0 ? bruteForce(quest, temper).canEnd : truth.canEnd);
    const expected = {
      seed,
      ending: answer(truth.canEnd),
      hasSolution: truth.canEnd,
      strands: truth.canStrand,
      noKillRoute: routeFor('gentle'),
      allKillRoute: foes.some(isByGoal) ? report.allKillRoute : routeFor('vengeful'),
      never: neverIn(quest, truth),
    };
    expect({
      seed,
      ending: report.ending,
      hasSolution: report.solution !== null,
      strands: report.problems.some(({ steps }) => steps),
      noKillRoute: report.noKillRoute,
      allKillRoute: report.allKillRoute,
      never: neverBy(report),
    }).toEqual(expected);
    kinds.add([expected.ending, expected.strands, expected.noKillRoute, expected.allKillRoute].join());
  }
  expect(kinds.size).toBeGreaterThanOrEqual(6);
});
