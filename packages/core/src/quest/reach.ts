// What can never be reached, opened, spoken or given. Only what has been proved so is reported.
import type { Cell } from '../grid/grid.ts';
import { file, groupDoors } from './atlas.ts';
import { checkEdges } from './layout.ts';
import type { Notebook } from './notebook.ts';
import type { Chart } from './proof/model/build.ts';
import type { Deed } from './proof/model/model.ts';
import type { Prover } from './proof/prover.ts';
import { branchesOf, entitiesOf, isBridge, isGoal, isSpeaker, type Entity, type EntityOf } from './quest.ts';
import type { Uses } from './references.ts';
import { tokensOf } from './tokens.ts';
import { capitalised, nameOf, quoted } from './words.ts';

export interface Inquest extends Notebook {
  prover: Prover;
  /** Whether none of some deeds can ever be done. It is false, and noted, where that is unknown. */
  isNever: (deeds: readonly Deed[] | undefined, of?: Entity) => boolean;
}

/** The nodes that could be reached if every condition held, without entering some. */
function loosestReach({ model }: Chart, shut: ReadonlySet<number> = new Set()): Set<number> {
  const reached = new Set([model.start]);
  for (const node of reached)
    for (const moves of [model.linksFrom[node], model.waysFrom[node]])
      for (const { to } of moves ?? []) if (!shut.has(to)) reached.add(to);
  return reached;
}

export function checkExits({ quest, atlas, warn }: Notebook, chart: Chart): void {
  const reached = loosestReach(chart);
  const bridged = new Set(
    quest.entities.filter(isBridge).map((bridge) => atlas.indexAt(...atlas.cellOf(bridge))),
  );
  const blocksMove = (x: number, y: number): boolean =>
    atlas.blocksMove(x, y) && !bridged.has(atlas.indexAt(x, y));
  function canStand(cell: Cell): boolean {
    const { goals = [], due = [] } = chart.places.siteAt(cell) ?? {};
    const leadsAway = goals.length > 0 || due.some(({ kind }) => kind === 'warp');
    return !leadsAway && !blocksMove(...cell) && reached.has(chart.places.nodeAt(cell) ?? -1);
  }
  checkEdges(quest, { ...atlas, blocksMove }, canStand, warn);
}

function checkLocks(inquest: Inquest, doors: readonly EntityOf<'door'>[][]): void {
  const { quest, atlas, prover, isNever, warn, fail } = inquest;
  const { chart } = prover;
  const { deedsOf, approaches, places } = chart;
  const shutDoors = new Map<string, Entity[]>();
  for (const tiles of doors)
    if (tiles[0] && isNever(deedsOf.get(tiles[0])))
      for (const tile of tiles) file(shutDoors, tile.colour, tile);

  const loosest = loosestReach(chart);
  const reachesWithout = new Map(
    [...shutDoors].map(([colour, tiles]) => {
      const sites = tiles.flatMap((tile) => places.siteAt(atlas.cellOf(tile)) ?? []);
      const nodes = new Set(sites.flatMap(({ node, isAside }) => (isAside ? [] : node)));
      return [colour, { sites: new Set(sites), reached: loosestReach(chart, nodes) }];
    }),
  );

  /** Whether a key lies beyond a door of its own colour that never opens, whatever the other doors do. */
  function isBehindOwnDoor(key: EntityOf<'key'>): boolean {
    const entrances = (deedsOf.get(key) ?? []).flatMap(({ ways }) => ways.map(({ from }) => from));
    const without = reachesWithout.get(key.colour);
    const site = places.siteAt(atlas.cellOf(key));
    if (!without || !site || !entrances.some((node) => loosest.has(node))) return false;
    return without.sites.has(site) || !entrances.some((node) => without.reached.has(node));
  }

  const trapped = new Set<string>();
  for (const key of entitiesOf(quest, 'key').filter((each) => isNever(deedsOf.get(each)))) {
    const isTrapped = isBehindOwnDoor(key);
    if (isTrapped) trapped.add(key.colour);
    if (isTrapped) fail(`The ${key.colour} key is behind its own door`, atlas.cellOf(key));
    else warn(`The ${key.colour} key cannot be reached`, atlas.cellOf(key));
  }
  for (const [door] of doors) {
    if (!door) continue;
    if (isNever(approaches.get(door))) fail(`The ${door.colour} door cannot be reached`, atlas.cellOf(door));
    else if (!trapped.has(door.colour) && isNever(deedsOf.get(door)))
      warn(`There is never a key for the ${door.colour} door`, atlas.cellOf(door));
  }
}

/** Keys, doors, goals, items, foes and exhibits. It says whether it found a goal out of reach. */
export function checkPlaces(inquest: Inquest): boolean {
  const { quest, atlas, prover, isNever, warn, fail } = inquest;
  const { deedsOf, approaches, finishLines } = prover.chart;
  const doors = groupDoors(quest, atlas);
  const endingsOf = new Map<readonly Entity[], Deed[]>();
  const goals = quest.entities.filter(isGoal).map((goal) => {
    const line = finishLines.get(goal) ?? [goal];
    const deeds =
      endingsOf.get(line) ?? line.flatMap((each) => deedsOf.get(each) ?? []).filter(({ ends }) => ends);
    endingsOf.set(line, deeds);
    return { goal, deeds };
  });
  // What has no conditions of its own gets in the way of nothing else that is looked for.
  const plain = [...deedsOf].flatMap(([{ kind, when }, deeds]) =>
    (kind === 'key' || kind === 'door') && !when ? [deeds] : [],
  );
  const sights = [...approaches].flatMap(([{ when }, deeds]) => (when ? [] : [deeds]));
  prover.askTogether([
    ...plain,
    ...sights,
    ...goals.flatMap(({ goal, deeds }) => (goal.when ? [] : [deeds])),
  ]);

  checkLocks(inquest, doors);
  const lost = goals.filter(({ deeds }) => isNever(deeds));
  for (const { goal } of lost) fail('The goal cannot be reached', atlas.cellOf(goal));
  const foes = [...entitiesOf(quest, 'creature'), ...(quest.peaceful ? [] : entitiesOf(quest, 'boss'))];
  const exhibits = entitiesOf(quest, 'thing').filter((thing) => thing.work && !isSpeaker(thing));
  for (const entity of [...foes, ...exhibits])
    if (isNever(approaches.get(entity)))
      warn(`${capitalised(nameOf(entity))} is out of reach`, atlas.cellOf(entity));
  for (const item of entitiesOf(quest, 'item'))
    if (isNever(deedsOf.get(item)))
      warn(`${capitalised(nameOf(item))} cannot be reached`, atlas.cellOf(item));
  return lost.length > 0;
}

export function checkBranches({ quest, atlas, prover, isNever, warn }: Inquest): void {
  for (const entity of quest.entities) {
    const deeds = prover.chart.deedsOf.get(entity) ?? [];
    const [name, place] = [nameOf(entity), atlas.cellOf(entity)];
    for (const [branch, { choices }] of branchesOf(entity).entries()) {
      const own = deeds.filter(({ act }) => act.branch === branch);
      if (isNever(own, entity)) {
        warn(`Branch ${branch + 1} of ${name} can never be spoken`, place);
        continue;
      }
      for (const [choice, { text }] of choices.entries()) {
        if (
          isNever(
            own.filter(({ act }) => act.choice === choice),
            entity,
          )
        )
          warn(
            `Choice ${choice + 1} in branch ${branch + 1} of ${name}, ${quoted(text)}, is never offered`,
            place,
          );
      }
    }
  }
}

/** A key is spoken of only if something other than a door asks for it. */
export function checkGifts({ quest, prover, isNever, warn }: Inquest, uses: Uses): void {
  const givers = new Map<number, Deed[]>();
  for (const deed of prover.chart.model.deeds)
    for (const { token, amount } of deed.amounts) if (amount > 0) file(givers, token, deed);
  for (const { name, index, colour } of tokensOf(quest).values()) {
    if ((!colour || uses.has(name)) && isNever(givers.get(index)))
      warn(`The token ${quoted(name)} is never given`, uses.get(name) ?? null);
  }
}
