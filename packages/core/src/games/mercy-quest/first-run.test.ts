import { expect, test } from 'vitest';
import { createRandom, quantise, startRun, stepRun, toInput } from '../../index.ts';
import { isFoe, offset, scaled } from './actors.ts';
import { dodge } from './dodging.ts';
import { createAutopilot, rules, worldOf } from './index.ts';
import { spread } from './routes.ts';
import { cellUnder, centreOf, isFree, isInRoom } from './world.ts';

const REACTION_TICKS = 18;
const LOOK_ROUND_TICKS = 120;
/** 200 words a minute. */
const TICKS_A_WORD = 18;

/**
 * Someone new to the game. They see creatures late, steer loosely, use one dash in three, hesitate, look round each
 * new room, read each message once, and go to every sign and room in reach before they take the way on.
 */
function newcomer(mostKills, seed) {
  const random = createRandom(seed);
  const pilot = createAutopilot(mostKills);
  const [belief, glimpses, read] = [{}, [], new Set()];
  let [waitTicks, rooms, situation, routes, wobble, isSharp] = [0, 0, '', null, 0, true];

  function explore(state) {
    const { atlas, level, goals } = worldOf(state.options.level);
    const now = [read.size, state.seen.length, Object.keys(state.gone).length].join();
    if (now !== situation) {
      const isNew = (cell) => !state.seen.includes(atlas.roomAt(...cell).at.join());
      const unread = level.entities.filter(({ kind, message }) => kind === 'sign' && !read.has(message));
      const isOpen = (cell) => isFree(state, cell) && !goals.has(atlas.indexAt(...cell));
      const reach = [...spread(atlas, [cellUnder(state.player.transform)], isOpen).values()];
      const sights = [
        ...unread.map((sign) => atlas.cellOf(sign)),
        ...reach.map(({ cell }) => cell).filter(isNew),
      ];
      [situation, routes] = [now, spread(atlas, sights, isOpen)];
    }
    const step = routes.get(atlas.indexAt(...cellUnder(state.player.transform)));
    const way = step && offset(state.player.transform, centreOf(step.from));
    return way && scaled(way, Math.hypot(way.x, way.y) > 2 ? 1 : 0);
  }

  return (state) => {
    const here = state.actors.filter(({ transform }) => isInRoom(state, transform));
    glimpses.push(JSON.stringify(here.filter(({ damage }) => damage !== undefined)));
    const late = JSON.parse(glimpses.length > REACTION_TICKS ? glimpses.shift() : glimpses[0]);
    for (const { kind, transform, animation } of late) {
      animation.ticks = 0;
      // A thing in straight flight is easy to allow for.
      if (kind !== 'shot') continue;
      transform.x += transform.velocity.x * REACTION_TICKS;
      transform.y += transform.velocity.y * REACTION_TICKS;
    }
    const actors = [
      ...here.filter(({ damage }) => damage === undefined),
      ...late.filter(({ id }) => !state.gone[id]),
    ];
    const { seat } = pilot(Object.assign(belief, state, { actors }));
    const foes = here
      .filter(isFoe)
      .filter(({ state: { mode }, kind }) => kind !== 'boss' || mode !== 'sleep');
    const isBusy = foes.some(
      ({ temper }) => temper.trust < 1 && (mostKills === 0 || state.kills.length < mostKills),
    );
    const isThreatened = actors.some(({ kind, state: doing }) => kind === 'shot' || doing?.aim);

    if (state.ticks % 30 === 0) [wobble, isSharp] = [random.between(-0.3, 0.3), random.chance(1 / 3)];
    if (random.chance(1 / 240)) waitTicks += 30;
    if (state.seen.length > rooms) waitTicks += LOOK_ROUND_TICKS;
    rooms = state.seen.length;
    const words = state.speech?.text;
    if (words && !read.has(words)) waitTicks += words.split(' ').length * TICKS_A_WORD;
    if (words) read.add(words);
    waitTicks = Math.max(waitTicks - 1, 0);
    if (waitTicks > 0 && !isThreatened) return {};

    const wish = !isBusy && explore(state);
    const { move, pressed = [] } = wish ? dodge(belief, wish) : seat;
    const loose = scaled(
      { x: move.x - wobble * move.y, y: move.y + wobble * move.x },
      Math.hypot(move.x, move.y),
    );
    const stick = { x: quantise(loose.x, 16), y: quantise(loose.y, 16) };
    return { seat: { move: stick, pressed: pressed.filter((button) => button !== 'dash' || isSharp) } };
  };
}

function firstRun(mostKills, seed) {
  const run = startRun(rules, { seed });
  const driver = newcomer(mostKills, seed);
  let hits = 0;
  while (!rules.result(run.state) && run.ticks < 25 * 3600)
    hits += stepRun(rules, run, toInput(driver(run.state))).filter(({ type }) => type === 'hurt').length;
  return { ...rules.result(run.state), hits, rooms: run.state.seen.length };
}

test('a newcomer who explores and spares everyone sees every room, is hit now and then, and takes 10 to 15 minutes', () => {
  const { ending, seconds, hits, deaths, rooms } = firstRun(0, 1);
  expect({ ending, rooms }).toEqual({ ending: 'mercy', rooms: 25 });
  expect(seconds / 60).toBeGreaterThan(10);
  expect(seconds / 60).toBeLessThan(15);
  expect(hits).toBeGreaterThan(3);
  expect(deaths).toBeLessThan(4);
});
