// Shrinks a world's cells to nodes: the stretches of open ground, and the cells between them that matter.
import type { Cell } from '../../../grid/grid.ts';
import { beside, type Atlas } from '../../atlas.ts';
import {
  branchesOf,
  isBarrier,
  isBridge,
  isGoal,
  isGuard,
  isPickup,
  type Entity,
  type EntityOf,
} from '../../quest.ts';

/** A cell that is not plain ground. */
export interface Site {
  cell: Cell;
  barriers: Entity[];
  bridges: Entity[];
  pickups: EntityOf<'key' | 'item'>[];
  /** What a step sets off, in order. */
  due: EntityOf<'trigger' | 'warp'>[];
  goals: Entity[];
  /** Where the player is who stands in it. */
  node: number;
  /**
   * Whether it lies beside one stretch of ground and on no way to anywhere else. It then counts as a part of
   * that, so that whatever comes and goes in it closes no way.
   */
  isAside: boolean;
}

/** A node, with one of its cells. */
export interface Stance {
  node: number;
  cell: Cell | null;
}

export interface Places {
  sites: Site[];
  siteAt(cell: Cell): Site | undefined;
  /** Undefined in a wall, and on ground that borders on nothing. */
  nodeAt(cell: Cell): number | undefined;
  /** Each node that some cells are in. */
  stancesIn(cells: readonly Cell[]): Stance[];
  isOpenGround(node: number): boolean;
  /** How many nodes are places. They come first. */
  placed: number;
  /** Adds a node that is no place. */
  addNode(): number;
  count(): number;
}

export interface Survey {
  atlas: Atlas;
  /** Warps that lead nowhere are left out. */
  entities: readonly Entity[];
  /** Where the player may be set down. */
  landings: readonly Cell[];
  /** For each thing that is done from beside it, the cells that it can be done from. */
  reaches: readonly (readonly Cell[])[];
}

function findSites({ atlas, entities, landings }: Survey): { sites: Map<number, Site>; shut: Set<number> } {
  const sites = new Map<number, Site>();
  function siteFor(cell: Cell): Site {
    const index = atlas.indexAt(...cell);
    const site = sites.get(index) ?? {
      cell,
      barriers: [],
      bridges: [],
      pickups: [],
      due: [],
      goals: [],
      node: -1,
      isAside: false,
    };
    sites.set(index, site);
    return site;
  }
  for (const entity of entities) {
    const cell = atlas.cellOf(entity);
    if (isBarrier(entity)) siteFor(cell).barriers.push(entity);
    if (isBridge(entity)) siteFor(cell).bridges.push(entity);
    if (isPickup(entity)) siteFor(cell).pickups.push(entity);
    if (isGoal(entity)) siteFor(cell).goals.push(entity);
    if (entity.kind === 'trigger' && branchesOf(entity).length > 0) siteFor(cell).due.push(entity);
  }
  for (const entity of entities) if (entity.kind === 'warp') siteFor(atlas.cellOf(entity)).due.push(entity);
  for (const cell of landings) if (atlas.blocksMove(...cell)) siteFor(cell);

  const arrivals = new Set(landings.map((cell) => atlas.indexAt(...cell)));
  const shut = new Set<number>();
  for (const [index, { cell, barriers, bridges }] of sites) {
    const isFixed = barriers.some((each) => !each.when && each.kind !== 'door' && !isGuard(each));
    if (arrivals.has(index) || !(isFixed || (atlas.blocksMove(...cell) && bridges.length === 0))) continue;
    shut.add(index);
    sites.delete(index);
  }
  return { sites, shut };
}

export function findPlaces(survey: Survey): Places {
  const { atlas, reaches, landings } = survey;
  const { sites, shut } = findSites(survey);
  const [UNKNOWN, NO_GROUND] = [-1, -2];
  const stretches = new Int32Array(atlas.cellCount).fill(UNKNOWN);
  for (const index of [...sites.keys(), ...shut]) stretches[index] = NO_GROUND;
  const openGround = new Set<number>();
  let count = 0;

  function flood(fromX: number, fromY: number): void {
    const node = count++;
    openGround.add(node);
    const edge: number[] = [];
    function enter(x: number, y: number): void {
      const index = atlas.indexAt(x, y);
      if (index < 0 || stretches[index] !== UNKNOWN) return;
      stretches[index] = atlas.blocksMove(x, y) ? NO_GROUND : node;
      if (stretches[index] === node) edge.push(x, y);
    }
    enter(fromX, fromY);
    while (edge.length > 0) {
      const y = edge.pop() ?? 0;
      const x = edge.pop() ?? 0;
      enter(x, y - 1);
      enter(x, y + 1);
      enter(x - 1, y);
      enter(x + 1, y);
    }
  }

  function stretchAt([x, y]: Cell): number | undefined {
    const index = atlas.indexAt(x, y);
    if (stretches[index] === UNKNOWN && !atlas.blocksMove(x, y)) flood(x, y);
    const node = stretches[index] ?? NO_GROUND;
    return node < 0 ? undefined : node;
  }

  const siteAt = ([x, y]: Cell): Site | undefined => sites.get(atlas.indexAt(x, y));

  /** The one stretch from which all that borders on a site can be reached without it, if there is such. */
  function hostOf({ cell, barriers, bridges, pickups, due, goals }: Site): number | undefined {
    const sides = beside(cell);
    const host = sides.map(stretchAt).find((node) => node !== undefined);
    // What appears under a player who stands there is got without passing what else is in the cell.
    const mayAppear = [...pickups, ...goals].some(({ when }) => when);
    if (mayAppear && barriers.length + bridges.length + due.length > 0) return undefined;
    const touchesHost = (side: Cell): boolean =>
      siteAt(side)
        ? beside(side).some((next) => stretchAt(next) === host)
        : (stretchAt(side) ?? host) === host;
    return host !== undefined && sides.every(touchesHost) ? host : undefined;
  }

  for (const site of sites.values()) {
    site.node = hostOf(site) ?? -1;
    site.isAside = site.node >= 0;
  }
  for (const cells of reaches) {
    const grounds = new Set(cells.map(stretchAt));
    for (const site of cells.map(siteAt)) if (site && !grounds.has(site.node)) site.isAside = false;
  }
  for (const site of sites.values()) if (!site.isAside) site.node = count++;
  for (const cell of landings) stretchAt(cell);
  const placed = count;

  function nodeAt(cell: Cell): number | undefined {
    const node = stretches[atlas.indexAt(cell[0], cell[1])] ?? UNKNOWN;
    return node < 0 ? siteAt(cell)?.node : node;
  }

  return {
    sites: [...sites.values()],
    siteAt,
    nodeAt,
    stancesIn(cells) {
      const stances = new Map<number, Stance>();
      for (const cell of cells) {
        const node = siteAt(cell)?.isAside ? undefined : nodeAt(cell);
        if (node !== undefined && !stances.has(node)) stances.set(node, { node, cell });
      }
      return [...stances.values()];
    },
    isOpenGround: (node) => openGround.has(node),
    placed,
    addNode: () => count++,
    count: () => count,
  };
}
