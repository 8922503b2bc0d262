import { LONGEST_MESSAGE, readQuest, startRun, stepRun, toInput } from '@pocket-arcade/core';
import { rules } from '@pocket-arcade/core/mercy-quest';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { holding } from '../document/player.ts';
import { blankWorld } from '../document/templates.ts';
import { inPages, newBranch, newChoice, padded, pruned, shadowOver } from './draft.ts';
import { handFor, rehearse } from './rehearsal.ts';

const TOKENS = ['pie', 'coin'];
const amount = (...types) =>
  fc.record({
    type: fc.constantFrom(...types),
    token: fc.constantFrom(...TOKENS),
    count: fc.integer({ min: 1, max: 2 }),
  });
const effect = fc.oneof(
  { weight: 6, arbitrary: amount('give', 'take') },
  fc.constant({ type: 'end', title: 'Fin', text: '' }),
);
const some = (item, maxLength = 2) => fc.array(item, { maxLength });
const passage = {
  when: some(amount('has', 'lacks'), 1),
  pages: some(fc.record({ text: fc.constantFrom('', 'One', 'Two', 'Three') })),
  effects: some(effect),
};
const script = some(
  fc.record({ ...passage, choices: some(fc.record({ ...passage, text: fc.constant('Yes') })) }),
  3,
);
const hands = fc
  .tuple(fc.nat(2), fc.nat(2))
  .map((counts) => new Map(TOKENS.map((token, index) => [token, counts[index]])));

function worldWith(branches) {
  const blank = blankWorld();
  const speaker = { id: 'ada', kind: 'person', room: [0, 0], at: [4, 6], branches };
  return readQuest({
    ...blank,
    tokens: TOKENS.map((name) => ({ name, most: 2 })),
    entities: [...blank.entities, speaker],
  });
}

test('the preview says, offers and gives what the game does, with the tokens that Play from here hands out', async () => {
  await fc.assert(
    fc.property(script, hands, fc.nat(), (written, hand, pick) => {
      const quest = worldWith(pruned(written));
      const run = startRun(rules, { seed: 1, options: { level: holding(quest, hand) } });
      const order = (command) => stepRun(rules, run, toInput({ commands: [command] }));
      order({ type: 'talk', entity: 'ada' });
      for (let cue = { hand }; cue;) {
        const { spot, shown, choices, next, done, hand: has } = rehearse(quest, padded(written), cue);
        const { talk, carried } = rules.snapshot(run.state);
        expect({
          text: shown?.page.text ?? '',
          choices,
          isOver: done.at(-1)?.type === 'end',
          has: [...has].filter(([, count]) => count > 0),
        }).toEqual({
          text: talk?.text ?? '',
          choices: talk?.choices.map(({ choice }) => choice) ?? [],
          isOver: run.state.ending !== null,
          has: carried.map(({ token, count }) => [token, count]),
        });
        const choice = choices[pick % choices.length];
        order(choice === undefined ? { type: 'next' } : { type: 'choose', choice });
        cue = choice === undefined ? next : { hand, spot: { ...spot, choice } };
      }
    }),
    { seed: 5, numRuns: 300 },
  );
});

const has = (token, count = 1) => ({ type: 'has', token, count });
const saying = (...when) => ({ ...newBranch(when), pages: [{ text: 'Hello' }] });

test('the line that is being written is previewed with a hand that comes to it', () => {
  const branches = [saying(has('pie')), saying(has('coin', 2)), saying()];
  const reached = branches.map((_, branch) => {
    const hand = handFor(branches, { branch, choice: null }, new Map(branch === 0 ? [] : [['pie', 1]]));
    return rehearse(worldWith(branches), branches, { hand }).spot.branch;
  });
  expect(reached).toEqual([0, 1, 2]);
});

test('a branch that an earlier one always beats is known at once', () => {
  const branches = [
    newBranch(),
    saying(has('coin', 2)),
    saying(has('coin')),
    saying(has('pie'), has('coin', 3)),
  ];
  expect(branches.map((_, index) => shadowOver(branches, index))).toEqual([-1, -1, -1, 1]);
});

test('blank lines stay out of the world, but a branch that is meant to be silent goes in', () => {
  const blanks = {
    ...saying(),
    pages: [{ text: ' ' }, { text: 'Hi', link: { url: '', label: '' }, work: '' }],
    choices: [newChoice()],
  };
  expect(pruned([newBranch([has('pie')]), blanks, newBranch()])).toEqual([
    { when: [has('pie')], pages: [], effects: [], choices: [] },
    { when: [], pages: [{ text: 'Hi' }], effects: [], choices: [] },
  ]);
});

test.each(['A sentence of some length. ', 'word ', '猫', 'x🌹'])(
  'a long paste of %j runs on over pages and loses nothing',
  (unit) => {
    const text = unit.repeat(700).trim();
    const pages = inPages(text);
    expect(pages.filter((page) => page.length > LONGEST_MESSAGE || !page.isWellFormed())).toEqual([]);
    expect(pages.join(unit.endsWith(' ') ? ' ' : '')).toBe(text);
  },
);
