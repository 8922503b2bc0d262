import { describe, expect, test } from 'vitest';
import { checkQuest, createAtlas, readQuest } from '../index.ts';
import { MOST_WORK, createProver } from './proof/prover.ts';
import { draw } from './testbed/draw.ts';
import { gate, lever, person, say, tokens, when } from './testbed/story.ts';

function world(rows, things, more = {}) {
  const wall = '#'.repeat(rows[0].length + 2);
  const picture = [wall, ...rows.map((row) => `#${row}#`), wall];
  return readQuest({ ...draw(picture, things), tokens: tokens({ gem: 1 }), ...more });
}

const sentences = ({ problems }) => problems.map(({ severity, message }) => `${severity}: ${message}`);
const texts = (steps) => steps.map(({ text }) => text.replace(/ \(room.*/, ''));
const gem = { kind: 'item', token: 'gem' };

describe('the check', () => {
  test('gives the steps to an ending, with none that it does not need', () => {
    const things = {
      a: { ...person(say('lacks gem', 'give gem')), name: 'Ann' },
      b: {
        ...person(
          say('has gem', '', {
            choices: [say('', '', { text: 'No' }), say('', 'take gem, give pass', { text: 'Yes' })],
          }),
        ),
        name: 'Bo',
      },
      x: gate('lacks pass'),
      w: { kind: 'warp', to: 'v 12 2' },
      v: { kind: 'warp' },
    };
    const report = checkQuest(
      world(['a...b#k.#.#...', 'P....x.w#.#v.G', '.....#..#.#...'], things, {
        tokens: tokens({ gem: 1, pass: 1 }),
      }),
    );
    expect([report.ending, report.problems]).toEqual(['yes', []]);
    expect(texts(report.solution)).toEqual([
      'Talk to "Ann", which gives "gem"',
      'Talk to "Bo" and choose "Yes", which takes "gem" and gives "pass"',
      'Go through the warp',
      'Step onto the goal',
    ]);
    expect(report.solution[1]).toMatchObject({ action: 'talk', entity: 'b 5 1', place: [5, 1], choice: 1 });
  });

  test('shows how a choice strands the player', () => {
    const beggar = person(say('', '', { choices: [say('has gem', 'take gem', { text: 'Give it' }), say()] }));
    const { problems, playable } = checkQuest(world(['bPikxG'], { b: beggar, i: gem, x: gate('lacks gem') }));
    expect([playable, ...problems.map(({ message }) => message)]).toEqual([
      false,
      'The player can be stranded with no way to an ending, by talking to the person and choosing "Give it" (room 0, 0 at 1, 1).',
    ]);
    expect(texts(problems[0].steps)).toEqual([
      'Pick up the item "gem"',
      'Talk to the person and choose "Give it", which takes "gem"',
    ]);
  });

  test.each([
    [
      'a one-way warp that leaves a gift behind',
      ['iPw#vxG'],
      { w: { kind: 'warp', to: 'v 5 1' }, v: { kind: 'warp' } },
      'going through the warp',
    ],
    [
      'a trigger that takes a toll',
      ['tPixG'],
      { t: { kind: 'trigger', branches: [say('', 'take gem')] } },
      'stepping onto the trigger',
    ],
    [
      'a lever that is pulled in its own gateway',
      ['..#...', 'P.x..G', '..#l..'],
      { l: lever('gem'), x: gate('has gem') },
      'walking on',
    ],
    [
      'a gift that is given up in its own gateway',
      ['..#a', 'Pix.', '..#e'],
      { a: person(say('has gem', 'take gem')), e: person(say('', 'end')) },
      'walking on',
    ],
    [
      'a gate that is shut on the way to nowhere',
      ['e.l#.', 'P..x.', '...#.'],
      { l: lever('gem'), e: person(say('has gem', 'end')) },
      'walking on',
    ],
  ])('finds that %s strands the player', (_, rows, things, cause) => {
    const { problems } = checkQuest(world(rows, { i: gem, x: gate('lacks gem'), ...things }));
    expect(problems.map(({ message }) => message)).toEqual([expect.stringContaining(`by ${cause}`)]);
  });

  test.each([
    [person(say(), say()), 'Branch 2 of the person can never be spoken'],
    [person(say('lacks gem')), 'Branch 1 of the person can never be spoken'],
    [
      person(say('', 'take gem', { choices: [say('has gem', '', { text: 'Look' })] })),
      'Choice 1 in branch 1 of the person, "Look", is never offered',
    ],
    [{ kind: 'trigger', branches: [say('lacks gem'), say()] }, 'Branch 1 of the trigger can never be spoken'],
  ])('says what is never heard behind a gift that cannot be avoided: %#', (speaker, what) => {
    const report = checkQuest(world(['Pi...G', '####a#'], { i: gem, a: speaker }));
    expect(sentences(report)).toEqual([`warning: ${what} (room 0, 0 at 5, 2).`]);
  });

  test('does not take a gift to be harmless when a branch needs it to be missing', () => {
    expect(checkQuest(world(['iP...G', '####a#'], { i: gem, a: person(say('lacks gem')) })).problems).toEqual(
      [],
    );
  });

  test('finds an ending in an effect, or that none can be reached, and asks for none in a peaceful world', () => {
    const judge = { a: person(say('has gem', 'end'), say()), i: gem };
    expect(checkQuest(world(['iPa'], judge))).toMatchObject({ ending: 'yes', problems: [] });
    expect(sentences(checkQuest(world(['.Pa'], judge)))).toEqual([
      'error: No ending can be reached (room 0, 0 at 3, 1).',
      'warning: Branch 1 of the person can never be spoken (room 0, 0 at 3, 1).',
      'warning: The token "gem" is never given (room 0, 0 at 3, 1).',
    ]);
    expect(checkQuest(world(['iP'], judge, { peaceful: true }))).toMatchObject({
      ending: 'no',
      solution: null,
      problems: [],
    });
  });
});

describe('a wrong name or drawing is a problem with a place', () => {
  const drawing = (fields) => ({
    art: [{ name: 'mine', kind: 'thing', inks: { x: '#102030' }, frames: [['x.', 'xx']], ...fields }],
  });
  const mine = { kind: 'thing', look: 'mine' };
  const page = (fields) => ({ kind: 'sign', branches: [{ pages: [{ text: 'See', ...fields }] }] });

  test.each([
    [gate('has gme'), {}, 'error: The thing names the token "gme", which the world does not have'],
    [{ kind: 'item' }, {}, 'error: The item has no token'],
    [
      gate('has 2 gem'),
      {},
      'warning: The thing asks about 2 of "gem", which is more than the player can carry',
    ],
    [
      gate('has gem'),
      { tokens: [{ name: 'gem' }, { name: 'gem' }] },
      'error: There is a second token called "gem"',
    ],
    [{ kind: 'warp', to: 'attic' }, {}, 'error: The warp leads to "attic", which is the id of no entity'],
    [person(say('', 'warp attic')), {}, 'error: The person leads to "attic", which is the id of no entity'],
    [page({ work: 'w' }), {}, 'warning: The sign shows the work "w", which the world does not have'],
    [
      page({ link: { url: 'javascript:go()' } }),
      {},
      'warning: The sign links to "javascript:go()", which is no link',
    ],
    [
      page({ work: 'w' }),
      { works: [{ id: 'w', title: 'W', url: 'data:,' }] },
      'warning: The work "w" links to "data:,", which is no link',
    ],
    [
      { kind: 'thing', work: 'w' },
      { works: ['A', 'B'].map((title) => ({ id: 'w', title })) },
      'warning: There is a second work called "w"',
    ],
    [mine, {}, 'warning: The thing has the look "mine", which nothing draws'],
    [
      { kind: 'person', look: 'mine' },
      drawing(),
      'warning: The person has the look "mine", which is not drawn as a figure',
    ],
    [mine, drawing({ frames: [['x', 'xx']] }), 'warning: The drawing "mine" has rows of different lengths'],
    [
      mine,
      drawing({ kind: 'figure', up: [['x'.repeat(33)]] }),
      'warning: The drawing "mine" has a frame of 33 × 1, but the kind "figure" is from 1 × 1 to 32 × 32',
    ],
    [
      mine,
      drawing({ kind: 'tile' }),
      'warning: The drawing "mine" has a frame of 2 × 2, but the kind "tile" is 16 × 16',
    ],
    [
      mine,
      drawing({ frames: [['xq']] }),
      'warning: The drawing "mine" has "q", which is not one of its inks',
    ],
    [mine, { art: [...drawing().art, ...drawing().art] }, 'warning: There is a second drawing called "mine"'],
  ])('%#', (entity, more, sentence) => {
    const report = checkQuest(world(['aP.G', '.i..'], { a: entity, i: gem }, more));
    expect(sentences(report)).toEqual([`${sentence} (room 0, 0 at 1, 1).`]);
    expect(report.problems[0].place).toEqual([1, 1]);
  });

  test('but for the look of a tile in version 1', () => {
    const legend = { '#': { name: 'Wall', blocksMove: true, blocksSight: true, look: 'marble' } };
    expect(sentences(checkQuest(world(['PG'], {}, { legend, tokens: [] })))).toEqual([]);
    expect(sentences(checkQuest(world(['PG'], {}, { legend, tokens: [], peaceful: true })))).toEqual([
      'warning: The tile "Wall" has the look "marble", which nothing draws (room 0, 0 at 0, 0).',
    ]);
  });
});

describe('twenty independent errands are proved on a fiftieth of the budget', () => {
  const NUMBERS = Array.from({ length: 20 }, (_, number) => number);
  const each = (list, number) => list.replaceAll('$', number);

  /** A row of each of an errand's parts, in a hall with a gate to an ending that needs every `done$`. */
  function hall(parts, extras) {
    const row = (marks) => `.${marks.join('..')}`.padEnd(60, '.');
    const things = {
      x: gate('lacks open'),
      G: { kind: 'goal', when: when(NUMBERS.map((number) => `has done${number}`).join()) },
    };
    const rows = parts.flatMap((part, index) => {
      const marks = NUMBERS.map((number) => String.fromCharCode(0x4e00 + 20 * index + number));
      for (const [number, mark] of marks.entries()) things[mark] = part(number);
      return [`${row(marks)}#.`, `${row([])}#.`];
    });
    const last = [
      `${row(['P', ...Object.keys(extras)])}x.`,
      `${row([])}#G`,
      '#'.repeat(62),
      `.v.u.${'#'.repeat(57)}`,
    ];
    const flags = NUMBERS.flatMap((number) => ['x', 'y', 'asked', 'done'].map((name) => [name + number, 1]));
    const cave = {
      v: { kind: 'warp', id: 'cave' },
      u: { kind: 'warp', to: 'hero' },
      P: { kind: 'player', id: 'hero' },
    };
    return world(
      [...rows, ...last],
      { ...things, ...cave, ...extras },
      { tokens: tokens({ ...Object.fromEntries(flags), open: 1, coin: 20, sweet: 3 }) },
    );
  }

  const talker =
    (...branches) =>
    (number) =>
      person(
        ...branches.map(([conditions = '', effects = '', more]) =>
          say(each(conditions, number), each(effects, number), more),
        ),
      );
  const item =
    (conditions = '') =>
    (number) => ({ kind: 'item', token: `x${number}`, when: when(each(conditions, number)) });
  const opener = { o: person(say('lacks open', 'give open')) };
  const shop = {
    s: person(say('', '', { choices: [say('has 2 coin', 'take 2 coin, give sweet'), say()] })),
    j: person(say('has sweet')),
    ...opener,
  };
  const gift = talker(['lacks x$', 'give x$'], []);
  const trade = talker(['has x$', 'take x$, give done$'], []);
  const collector = person(
    ...NUMBERS.map((number) => say(`has x${number}`, `take x${number}, give done${number}`)),
  );

  test.each([
    [
      'gifts with several answers',
      [talker(['lacks done$', 'give done$', { choices: [say(), say()] }])],
      opener,
    ],
    ['gifts that can be had again', [gift, trade], opener],
    [
      'chains of those',
      [gift, talker(['has x$', 'take x$, give y$']), talker(['has y$', 'take y$, give done$'])],
      opener,
    ],
    [
      'things that appear when asked for',
      [item('has asked$'), talker(['has done$'], ['has x$', 'take x$, give done$'], ['', 'give asked$'])],
      opener,
    ],
    ['gifts beside a lever', [gift, trade], { l: lever('open') }],
    ['gifts beside a drop into a cave', [gift, trade], { w: { kind: 'warp', to: 'cave' }, ...opener }],
    [
      'rewards that a shop takes',
      [talker(['lacks x$, lacks done$', 'give x$']), talker(['has x$', 'take x$, give done$, give coin'])],
      shop,
    ],
    [
      'rewards that can be earned for ever',
      [
        gift,
        talker(['has x$', 'take x$, give coin']),
        talker(['has coin, lacks done$', 'take coin, give done$']),
      ],
      shop,
    ],
    ['things for one collector', [item()], { m: collector, ...opener }],
  ])('%s', (_, parts, extras) => {
    const quest = hall(parts, extras);
    const atlas = createAtlas(quest);
    const prover = createProver(
      quest,
      atlas,
      atlas.cellOf(quest.entities.find(({ id }) => id === 'hero')),
      MOST_WORK / 50,
    );
    expect([prover.routes().ending.answer, prover.stranding().answer]).toEqual(['yes', 'no']);
    expect(sentences(checkQuest(quest)).filter((sentence) => !sentence.includes('never given'))).toEqual([]);
  });
});
