// The check reasons about cells. These play what it says in the real rules, with a stick and buttons.
import { expect, test } from 'vitest';
import {
  barrierAt,
  branchNow,
  cellUnder,
  centreOf,
  countOf,
  homeOf,
  isFree,
  isGround,
  spread,
  worldOf,
} from '../../adventure/index.ts';
import { snaresAt } from '../../adventure/world.ts';
import { checkQuest, createRandom, passagesOf, viaJson } from '../../index.ts';
import { bruteForce } from '../../quest/testbed/brute-force.ts';
import { randomWorld } from '../../quest/testbed/random-world.ts';
import { rules } from './rules.ts';
import { open } from './testbed.ts';

/** `SEEDS=1000-50000` tries others. */
const [FIRST, LAST] = (process.env.SEEDS ?? '0-300').split('-').map(Number);
const MOST_TICKS = 600;

const cellOf = ({ player }) => cellUnder(player.transform);

function situationOf(state) {
  const { entities, tokens } = state.options.level;
  const [x, y] = cellOf(state);
  const counts = Object.fromEntries(
    ['blue key', ...tokens.map(({ name }) => name)].map((name) => [name, countOf(state, name)]),
  );
  const used = entities.filter(({ kind }, id) => state.gone[id] && kind !== 'creature').map(({ id }) => id);
  return { x, y, counts, used };
}

/** The choice that gets past a trigger with nothing changed: null if there is none to make, and undefined if none does. */
function idleChoice(state, id) {
  const { level, tokens, ids } = worldOf(state.options.level);
  const trigger = level.entities[id];
  const branch = trigger.branches[branchNow(state, id)];
  const isIdle = ({ effects }) =>
    effects.every(({ type, token, to }) => {
      if (type === 'end' || type === 'warp') return type === 'warp' && !ids.has(to);
      return countOf(state, token) === (type === 'give' ? tokens.get(token).most : 0);
    });
  const hasEffects = passagesOf(trigger).some(({ effects }) =>
    effects.some(({ type, to }) => type !== 'warp' || ids.has(to)),
  );
  if (!branch) return null;
  if (!isIdle(branch) || (hasEffects && !trigger.repeats && !trigger.goal)) return undefined;
  const offered = branch.choices.filter(({ when }) =>
    when.every(({ type, token, count }) => countOf(state, token) >= count === (type === 'has')),
  );
  return offered.length === 0
    ? null
    : offered.some(isIdle)
      ? branch.choices.indexOf(offered.find(isIdle))
      : undefined;
}

function isWalkable(state, cell) {
  const { level, barriers, atlas } = worldOf(state.options.level);
  const isIdle = (id) =>
    level.entities[id].kind === 'trigger' && !level.entities[id].goal && idleChoice(state, id) !== undefined;
  const guards = (barriers.get(atlas.indexAt(...cell)) ?? []).filter(
    (id) => level.entities[id].kind === 'creature' && !level.peaceful,
  );
  const unguarded = {
    ...state,
    gone: { ...state.gone, ...Object.fromEntries(guards.map((id) => [id, true])) },
  };
  return isFree(unguarded, cell) && snaresAt(state, cell).every(isIdle);
}

/** Plays steps, and reloads the page now and then. It returns the state at the end. */
function follow(level, steps, random) {
  let game = open(level);
  const { ids, atlas, hero } = worldOf(game.state.options.level);
  const waiting = [...steps];
  const spoken = [];

  function tick(moves = {}) {
    const before = game.events.length;
    game.wait(1, moves);
    spoken.push(...game.events.slice(before).filter(({ type }) => type === 'talk'));
    const save = random.chance(0.1) && viaJson(rules.save.write(game.state));
    if (save) game = open(level, {}, rules.save.read(save, rules.save.version));
  }

  function repeat(isOver, moves) {
    for (let ticks = 0; !isOver(); ticks++) {
      if (ticks > MOST_TICKS) throw new Error(`Stuck with ${JSON.stringify(waiting[0] ?? steps.at(-1))}`);
      tick(moves(game.state));
    }
  }

  /** Hears out whoever speaks, taking the choices of those steps that name them. */
  function listen(current) {
    repeat(
      () => game.state.ending || (!game.state.talk && game.state.fadeTicks === 0),
      ({ talk }) => {
        if (!talk) return {};
        if (talk.highlighted === null) return { seat: { pressed: ['sword'] } };
        const step = current.find(({ entity }) => ids.get(entity) === talk.speaker);
        const choice = step?.choice ?? idleChoice(game.state, talk.speaker);
        return { seat: { pressed: [choice === talk.highlighted ? 'sword' : 'down'] } };
      },
    );
  }

  function towards(state, cell) {
    const [{ x, y }, goal] = [state.player.transform, centreOf(cell)];
    const pace = Math.max(hero.speed / 4, Math.hypot(goal.x - x, goal.y - y));
    return { x: (goal.x - x) / pace, y: (goal.y - y) / pace };
  }

  function stepInto(cell) {
    const from = cellOf(game.state);
    const hasLeft = () =>
      game.state.talk ||
      game.state.ending ||
      game.state.fadeTicks > 0 ||
      cellOf(game.state).join() !== from.join();
    const isGuarded = () => isGround(game.state, cell) && barrierAt(game.state, ...cell)?.kind === 'creature';
    repeat(
      () => !isGuarded(),
      (state) => ({ seat: { move: towards(state, cell), pressed: state.ticks % 4 === 3 ? ['sword'] : [] } }),
    );
    repeat(hasLeft, (state) => ({ seat: { move: towards(state, cell) } }));
  }

  function walkTo(goal) {
    for (let here = cellOf(game.state); here.join() !== goal.join(); here = cellOf(game.state)) {
      const routes = spread(
        atlas,
        [goal],
        (cell) => cell.join() === here.join() || isWalkable(game.state, cell),
      );
      stepInto(routes.get(atlas.indexAt(...here)).from);
      listen([]);
    }
    repeat(
      () => Math.hypot(...Object.values(towards(game.state, goal))) < 0.01,
      (state) => ({ seat: { move: towards(state, goal) } }),
    );
  }

  tick();
  while (waiting.length > 0) {
    const sequel = waiting.findIndex(({ action }, index) => index > 0 && action !== 'stay');
    const current = waiting.slice(0, sequel < 0 ? undefined : sequel);
    const [{ action, entity, from, place }] = current;
    if (from && action !== 'stay') walkTo(from);
    spoken.length = 0;
    if (action === 'enter') stepInto(place);
    if (action === 'travel') tick({ commands: [{ type: 'travel', entity }] });
    if (action === 'talk')
      repeat(
        () => spoken.length > 0,
        () => ({ commands: [{ type: 'talk', entity }] }),
      );
    if (action === 'open')
      repeat(
        () => game.state.gone[ids.get(entity)],
        (state) => ({ seat: { move: towards(state, homeOf(state, ids.get(entity))) } }),
      );
    listen(current);
    waiting.splice(0, current.length);
  }
  return game.state;
}

test("a solution ends the game, and a problem's steps strand the player, through any reloads", () => {
  const played = { solutions: 0, strandings: 0 };
  for (let seed = FIRST; seed < LAST; seed++) {
    const level = randomWorld(seed);
    const { solution, problems } = checkQuest(level);
    if (!solution) continue;
    const random = createRandom(seed);
    expect([seed, follow(level, solution, random).ending === null]).toEqual([seed, false]);
    played.solutions += 1;
    const { steps } = problems.find((problem) => problem.steps) ?? {};
    if (!steps) continue;
    expect([seed, bruteForce(level).canEndFrom(situationOf(follow(level, steps, random)))]).toEqual([
      seed,
      false,
    ]);
    played.strandings += 1;
  }
  expect(played.solutions).toBeGreaterThan((LAST - FIRST) / 4);
  expect(played.strandings).toBeGreaterThan((LAST - FIRST) / 20);
});

test('no mashing, knock or fall takes the player anywhere that the check has not been', () => {
  const bully = { kind: 'creature', species: 'knight', health: 99, follow: { speed: 4 } };
  let falls = 0;
  for (let seed = FIRST; seed < FIRST + (LAST - FIRST) / 5; seed++) {
    const level = randomWorld(seed, [bully]);
    if (checkQuest(level).problems.some(({ message }) => message.includes('starts inside'))) continue;
    const [game, truth, random] = [open(level), bruteForce(level), createRandom(seed)];
    const strays = [];
    for (let turn = 0; turn < 150 && !game.state.ending; turn++) {
      const move = { x: random.between(-1, 1), y: random.between(-1, 1) };
      const commands = random.chance(0.05) ? [{ type: 'travel', entity: `${random.integer(0, 20)}` }] : [];
      for (let tick = 0; tick < 6; tick++) {
        game.wait(1, {
          seat: { move, pressed: [random.pick(['sword', 'dash', 'down', 'up', 'left'])] },
          commands,
        });
        if (game.state.talk || game.state.ending || truth.canEndFrom(situationOf(game.state)) !== undefined)
          continue;
        strays.push({ seed, ...situationOf(game.state) });
      }
    }
    expect(strays.slice(0, 1)).toEqual([]);
    expect(!game.state.ending || truth.canEnd).toBe(true);
    falls += game.state.deaths;
  }
  expect(falls).toBeGreaterThan((LAST - FIRST) / 20);
});
