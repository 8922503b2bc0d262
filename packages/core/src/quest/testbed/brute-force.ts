// Every state of a small world, a cell and a press at a time. It shares no code with the check or the rules.
// It knows one row of rooms from 0, 0, blue keys, and patrols along one row.
import type { Entity, Quest } from '../quest.ts';
import type { Condition, Effect } from '../story.ts';

export interface Situation {
  x: number;
  y: number;
  counts: Record<string, number>;
  /** The ids of what has been picked up, opened, set off or killed. */
  used: readonly string[];
}

export interface Truth {
  canEnd: boolean;
  canStrand: boolean;
  /** Such as "took 3", "spoke 3 0", "chose 3 0 1" and "gave coin". */
  facts: Set<string>;
  /** Whether a situation can end the game. Undefined for one that cannot come about. */
  canEndFrom(situation: Situation): boolean | undefined;
}

/** What a player does about foes: passes none, kills the guards in the way, or must kill all before the end. */
export type Temper = 'gentle' | 'armed' | 'vengeful';

type Outcome = Situation | 'end';

const SIDES = [
  [1, 0],
  [-1, 0],
  [0, 1],
  [0, -1],
] as const;

function nameOf({ x, y, counts, used }: Situation): string {
  const held = Object.entries(counts).flatMap(([token, count]) => (count > 0 ? `${count} ${token}` : []));
  return `${x} ${y} ${held.toSorted().join()} ${used.toSorted().join()}`;
}

export function bruteForce(quest: Quest, temper: Temper = 'armed'): Truth {
  const {
    entities,
    rooms,
    legend,
    roomSize: [width, height],
  } = quest;
  const facts = new Set<string>();
  const mosts = new Map([
    ['blue key', 99],
    ...(quest.tokens ?? []).map(({ name, most }) => [name, most] as const),
  ]);
  const foes = entities.filter(({ kind }) => kind === 'creature');
  const xOf = ({ room, at }: Entity): number => room[0] * width + at[0];
  const isAt = (entity: Entity, x: number, y: number): boolean => xOf(entity) === x && entity.at[1] === y;
  const passes = ({ counts }: Situation, when: readonly Condition[] = []): boolean =>
    when.every(({ type, token, count }) =>
      type === 'has' ? (counts[token] ?? 0) >= count : (counts[token] ?? 0) < count,
    );
  const isThere = (now: Situation, entity: Entity): boolean =>
    !now.used.includes(entity.id) && passes(now, entity.when);
  const using = (now: Situation, ...ids: string[]): Situation => ({ ...now, used: [...now.used, ...ids] });
  const tenants = Array.from({ length: height }, (_, y) =>
    Array.from({ length: rooms.length * width }, (_, x) => entities.filter((entity) => isAt(entity, x, y))),
  );
  const placedAt = (x: number, y: number): Entity[] => tenants[y]?.[x] ?? [];
  const presentAt = (now: Situation, x = now.x, y = now.y): Entity[] =>
    placedAt(x, y).filter((each) => isThere(now, each));
  const end = (now: Situation): Outcome[] =>
    temper !== 'vengeful' || foes.every(({ id }) => now.used.includes(id)) ? ['end'] : [];

  function add(now: Situation, token: string, amount: number): Situation {
    if (amount > 0) facts.add(`gave ${token}`);
    const count = Math.max(Math.min((now.counts[token] ?? 0) + amount, mosts.get(token) ?? 0), 0);
    return { ...now, counts: { ...now.counts, [token]: count } };
  }

  function settle(now: Situation, due: readonly Entity[] = []): Outcome[] {
    const pickup = presentAt(now).find((each) => each.kind === 'item' || each.kind === 'key');
    if (pickup) {
      facts.add(`took ${pickup.id}`);
      const [token, count] = pickup.kind === 'item' ? [pickup.token, pickup.count] : ['blue key', 1];
      return settle(add(using(now, pickup.id), token, count), due);
    }
    const [next, ...rest] = due;
    if (!next)
      return presentAt(now).some((each) => each.kind === 'goal' || ('goal' in each && each.goal))
        ? end(now)
        : [now];
    if (!isThere(now, next)) return settle(now, rest);
    if (next.kind === 'warp') return enact(now, [{ type: 'warp', to: next.to }], rest, settle);
    return speak(now, next, rest) ?? settle(now, rest);
  }

  function enact(
    start: Situation,
    effects: readonly Effect[],
    pending: readonly Entity[],
    then: typeof settle,
  ): Outcome[] {
    let [now, due] = [start, pending];
    for (const effect of effects) {
      if (effect.type === 'end') return end(now);
      const target = effect.type === 'warp' ? entities.find(({ id }) => id === effect.to) : undefined;
      if (target) [now, due] = [{ ...now, x: xOf(target), y: target.at[1] }, []];
      if (effect.type !== 'warp')
        now = add(now, effect.token, effect.type === 'give' ? effect.count : -effect.count);
    }
    return then(now, due);
  }

  function speak(now: Situation, speaker: Entity, due: readonly Entity[]): Outcome[] | undefined {
    const branches = ('branches' in speaker && speaker.branches) || [];
    const index = branches.findIndex(({ when }) => passes(now, when));
    const branch = branches[index];
    if (!branch) return undefined;
    facts.add(`spoke ${speaker.id} ${index}`);
    const isSpent = speaker.kind === 'trigger' && !speaker.repeats && !speaker.goal;
    return enact(isSpent ? using(now, speaker.id) : now, branch.effects, due, (later, stillDue = []) => {
      const open = [...branch.choices.entries()].filter(([, { when }]) => passes(later, when));
      for (const [choice] of open) facts.add(`chose ${speaker.id} ${index} ${choice}`);
      return open.length > 0
        ? open.flatMap(([, { effects }]) => enact(later, effects, stillDue, settle))
        : settle(later, stillDue);
    });
  }

  function bars(entity: Entity): boolean {
    if (entity.kind === 'creature') return entity.solid && (temper === 'gentle' || quest.peaceful === true);
    if (entity.kind === 'person') return !entity.patrol;
    return entity.kind === 'door' || (entity.kind === 'thing' && entity.footing === 'solid');
  }

  function wholeDoor(first: Entity): string[] {
    const tiles = new Set([first]);
    for (const tile of tiles)
      for (const [across, down] of [[0, 0] as const, ...SIDES])
        for (const other of placedAt(xOf(tile) + across, tile.at[1] + down))
          if (other.kind === 'door') tiles.add(other);
    return [...tiles].map(({ id }) => id);
  }

  function push(now: Situation, x: number, y: number): Outcome[] {
    const mark = rooms[Math.floor(x / width)]?.rows[y]?.[x % width];
    const there = presentAt(now, x, y);
    const door = there.find(({ kind }) => kind === 'door');
    if (door)
      return now.counts['blue key'] ? settle(add(using(now, ...wholeDoor(door)), 'blue key', -1)) : [];
    const isBridged = there.some((each) => each.kind === 'thing' && each.footing === 'bridge');
    if (!mark || (legend[mark]?.blocksMove && !isBridged) || there.some(bars)) return [];
    const due = ['trigger', 'warp'].flatMap((kind) => placedAt(x, y).filter((each) => each.kind === kind));
    return settle({ ...now, x, y }, due);
  }

  function isWithinEarshot({ x, y }: Situation, entity: Entity): boolean {
    const stops = [entity.at, ...((entity.kind === 'person' && entity.patrol?.points) || [])];
    const columns = stops.map(([column]) => entity.room[0] * width + column);
    return Math.abs(y - entity.at[1]) <= 1 && x >= Math.min(...columns) - 1 && x <= Math.max(...columns) + 1;
  }

  function deal(now: Situation, entity: Entity): Outcome[] {
    if (!isThere(now, entity) || entity.kind === 'trigger') return [];
    if (entity.kind === 'landmark') return enact(now, [{ type: 'warp', to: entity.id }], [], settle);
    if (entity.kind !== 'creature') return (isWithinEarshot(now, entity) && speak(now, entity, [])) || [];
    const isInReach = [[0, 0] as const, ...SIDES].some(([across, down]) =>
      isAt(entity, now.x + across, now.y + down),
    );
    return temper === 'vengeful' && !quest.peaceful && isInReach ? [using(now, entity.id)] : [];
  }

  const player = entities.find(({ kind }) => kind === 'player');
  const sources = new Map<string, string[]>([['end', []]]);
  const queue: [string, Situation][] = [];
  function reach(from: string, outcome: Outcome): void {
    const name = outcome === 'end' ? outcome : nameOf(outcome);
    if (!sources.has(name) && outcome !== 'end') queue.push([name, outcome]);
    if (!sources.has(name)) sources.set(name, []);
    sources.get(name)?.push(from);
  }
  for (const outcome of player ? settle({ x: xOf(player), y: player.at[1], counts: {}, used: [] }) : [])
    reach('start', outcome);
  for (const [name, now] of queue) {
    for (const [across, down] of SIDES)
      for (const outcome of push(now, now.x + across, now.y + down)) reach(name, outcome);
    for (const entity of entities) for (const outcome of deal(now, entity)) reach(name, outcome);
  }

  const good = new Set(['end']);
  for (const name of good) for (const source of sources.get(name) ?? []) good.add(source);
  return {
    canEnd: good.has('start'),
    canStrand: good.has('start') && queue.some(([name]) => !good.has(name)),
    facts,
    canEndFrom: (situation) => (sources.has(nameOf(situation)) ? good.has(nameOf(situation)) : undefined),
  };
}
