import { SIDE_STEPS, createRandom, quantise } from '@pocket-arcade/core';
import {
  CELL,
  autopilot,
  createAutopilot,
  roomBounds,
  rules,
  worldOf,
} from '@pocket-arcade/core/mercy-quest';
import { play } from '@pocket-arcade/tooling/test-kit';
import { expect, test } from 'vitest';

const REACTION_TICKS = 18;
const LOOK_ROUND_TICKS = 120;
/** 200 words a minute. */
const TICKS_A_WORD = 18;

const cellOf = ({ x, y }) => [Math.floor(x / CELL), Math.floor(y / CELL)];

function isHere({ options, room }, { transform }) {
  const { x, y, width, height } = roomBounds(options.level, room);
  return transform.x >= x && transform.x < x + width && transform.y >= y && transform.y < y + height;
}

/** The cells on the way to the nearest unread sign or unseen room. */
function routeToNews(state, read) {
  const { atlas, level, goals, barriers } = worldOf(state.options.level);
  const unread = level.entities.filter(({ kind, message }) => kind === 'sign' && !read.has(message));
  const signs = new Set(unread.map((sign) => atlas.indexAt(...atlas.cellOf(sign))));
  const start = cellOf(state.player.transform);
  const routes = new Map([[atlas.indexAt(...start), [start]]]);
  for (const [index, route] of routes) {
    const [x, y] = route.at(-1);
    if (signs.has(index) || !state.seen.includes(atlas.roomAt(x, y).at.join())) return route;
    for (const [across, down] of SIDE_STEPS) {
      const cell = [x + across, y + down];
      const next = atlas.indexAt(...cell);
      const isBarred = atlas.blocksMove(...cell) || barriers.get(next)?.some((id) => !state.gone[id]);
      if (!isBarred && !goals.has(next) && !routes.has(next)) routes.set(next, [...route, cell]);
    }
  }
  return [];
}

function sightseer(read) {
  let [situation, route] = ['', []];
  return (state) => {
    const { x, y } = state.player.transform;
    const placeOnRoute = () => route.findIndex((cell) => cell.join() === cellOf({ x, y }).join());
    const now = [read.size, state.seen.length, Object.keys(state.gone).length].join();
    if (now !== situation || (route.length > 0 && placeOnRoute() < 0))
      [situation, route] = [now, routeToNews(state, read)];
    const next = route[placeOnRoute() + 1] ?? route.at(-1);
    if (!next) return null;
    const way = { x: (next[0] + 0.5) * CELL - x, y: (next[1] + 0.5) * CELL - y };
    const far = Math.max(Math.hypot(way.x, way.y), 2);
    return { move: { x: way.x / far, y: way.y / far } };
  };
}

/** What is in the room, with whatever can hurt as it was a moment ago. */
function slowEyes() {
  const glimpses = [];
  return (state) => {
    const here = state.actors.filter((actor) => isHere(state, actor));
    glimpses.push(JSON.stringify(here.filter(({ damage }) => damage !== undefined)));
    const late = JSON.parse(glimpses.length > REACTION_TICKS ? glimpses.shift() : glimpses[0]);
    for (const { kind, transform, animation } of late) {
      animation.ticks = 0;
      // A thing in straight flight is easy to allow for.
      if (kind !== 'shot') continue;
      transform.x += transform.velocity.x * REACTION_TICKS;
      transform.y += transform.velocity.y * REACTION_TICKS;
    }
    return [
      ...here.filter(({ damage }) => damage === undefined),
      ...late.filter(({ id }) => !state.gone[id]),
    ];
  };
}

/**
 * Someone new to the game. They see creatures late, steer loosely, use one dash in three, hesitate, look round each
 * new room, read each message once, and go to every sign and room in reach before they take the way on. They kill
 * the first `mostKills` creatures, and keep the rest company.
 */
function newcomer(seed, mostKills) {
  const random = createRandom(seed);
  const [belief, read] = [{}, new Set()];
  const [killer, see, explore] = [createAutopilot(mostKills), slowEyes(), sightseer(read)];
  let [waitTicks, rooms, wobble, isSharp] = [0, 0, 0, true];

  return (state) => {
    const actors = see(state);
    const isKilling = state.kills.length < mostKills;
    const { seat } = (isKilling ? killer : autopilot)(Object.assign(belief, state, { actors }));
    const isBusy = actors.some(({ temper }) => temper?.trust < 1);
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

    const { move, pressed = [] } = (!isBusy && !isThreatened && explore(state)) || seat;
    const size = Math.hypot(1, wobble);
    const stick = {
      x: quantise((move.x - wobble * move.y) / size, 16),
      y: quantise((move.y + wobble * move.x) / size, 16),
    };
    return { seat: { move: stick, pressed: pressed.filter((button) => button !== 'dash' || isSharp) } };
  };
}

function firstRun(seed, mostKills) {
  const { result, state, events } = play(rules, newcomer(seed, mostKills), { seed, ticks: 25 * 3600 });
  const hits = events.filter(({ event }) => event.type === 'hurt').length;
  return { ...result, hits, minutes: state.ticks / 3600, rooms: state.seen.length };
}

test.each([
  [0, 'mercy', 3],
  [3, 'regret', 7],
])(
  'a newcomer who kills %i and befriends the rest sees every room, is hit now and then, and takes 10 to 15 minutes',
  (kills, earned, mostDeaths) => {
    const { ending, minutes, hits, deaths, rooms } = firstRun(1, kills);
    expect({ ending, rooms }).toEqual({ ending: earned, rooms: 25 });
    expect(minutes).toBeGreaterThan(10);
    expect(minutes).toBeLessThan(15);
    expect(hits).toBeGreaterThan(3);
    expect(deaths).toBeLessThanOrEqual(mostDeaths);
  },
);
