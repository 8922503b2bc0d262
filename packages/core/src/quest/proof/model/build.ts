import type { Cell } from '../../../grid/grid.ts';
import { beside, file, groupDoors, type Atlas } from '../../atlas.ts';
import {
  entitiesOf,
  isGoal,
  isGuard,
  isPickup,
  isSpeaker,
  isWalker,
  passagesOf,
  type Entity,
  type EntityOf,
  type Quest,
} from '../../quest.ts';
import { earshotOf } from '../../rounds.ts';
import { keyToken } from '../../story.ts';
import type { Budget } from '../budget.ts';
import { ALWAYS, NEVER, all, any, not, type Formula } from '../formula.ts';
import { actOn, createCells, type Cells, type Workshop } from './cells.ts';
import { createDraft } from './draft.ts';
import { openLedger } from './ledger.ts';
import { linesOf } from './lines.ts';
import type { Deed, Model } from './model.ts';
import { findPlaces, type Places, type Stance } from './places.ts';

/** A model, and where in it to find what the world holds. */
export interface Chart extends Pick<Workshop, 'deedsOf' | 'narrators'> {
  model: Model;
  places: Places;
  /** Coming within reach of a door, a foe or an exhibit. A door goes by the first of its tiles. */
  approaches: Map<Entity, Deed[]>;
  /** Each goal with those that touch it, which are one goal. */
  finishLines: Map<Entity, Entity[]>;
  /** With this token the player gets past guards. */
  sword: number;
  /** With this one, foes can be killed one by one, and the game ends only once all have been. */
  grudge: number;
  kills: Deed[];
}

const COST_A_CELL = 10;
/** Of flooding a cell of ground, and of all that is written down about a door or a pickup. */
const COSTS = { ground: 3, piece: 1500 };

function warpTargetsOf(entity: Entity): string[] {
  if (entity.kind === 'warp') return [entity.to];
  if (entity.kind === 'landmark') return [entity.id];
  return passagesOf(entity)
    .flatMap(({ effects }) => effects)
    .flatMap((effect) => (effect.type === 'warp' ? effect.to : []));
}

function findFinishLines(quest: Quest, atlas: Atlas): Map<Entity, Entity[]> {
  const loose = new Map<number, Entity[]>();
  for (const goal of quest.entities.filter(isGoal))
    if (!goal.when) file(loose, atlas.indexAt(...atlas.cellOf(goal)), goal);
  const lines = new Map<Entity, Entity[]>();
  for (const [index, line] of loose) {
    loose.delete(index);
    for (const goal of line) {
      lines.set(goal, line);
      for (const next of beside(atlas.cellOf(goal)).map((cell) => atlas.indexAt(...cell))) {
        for (const other of loose.get(next) ?? []) line.push(other);
        loose.delete(next);
      }
    }
  }
  return lines;
}

/** The cells from which each door, speaker, exhibit and foe is dealt with. */
function findReaches(
  quest: Quest,
  atlas: Atlas,
  budget: Budget,
  finishLines: Chart['finishLines'],
): Map<Entity, Cell[]> {
  const lineAt = new Map(
    [...finishLines].map(([goal, line]) => [atlas.indexAt(...atlas.cellOf(goal)), line]),
  );

  /** A sword reaches into the next cell and over a goal, and a creature on patrol comes by each of its points. */
  function swordReach(foe: Entity): Cell[] {
    const stops = [foe.at, ...((foe.kind === 'creature' && foe.patrol?.points) || [])];
    budget.spend(5 * COST_A_CELL * stops.length);
    return stops
      .map((at) => atlas.cellOf({ room: foe.room, at }))
      .flatMap((cell) => [cell, ...beside(cell)])
      .flatMap((cell) => {
        const line = lineAt.get(atlas.indexAt(...cell));
        budget.spend(4 * COST_A_CELL * (line?.length ?? 0));
        return line?.flatMap((goal) => beside(atlas.cellOf(goal))) ?? [cell];
      });
  }

  function earshot(entity: Entity): Cell[] {
    const stops = isWalker(entity) ? [entity.at, ...entity.patrol.points, entity.at] : [];
    const legs = stops.map(
      ([x, y], leg) => Math.abs(x - (stops[leg + 1]?.[0] ?? x)) + Math.abs(y - (stops[leg + 1]?.[1] ?? y)),
    );
    budget.spend(9 * COST_A_CELL * legs.reduce((sum, length) => sum + length, 1));
    return earshotOf(atlas, entity);
  }

  const reaches = new Map<Entity, Cell[]>();
  for (const entity of quest.entities) {
    const { kind } = entity;
    if (kind === 'door') reaches.set(entity, beside(atlas.cellOf(entity)));
    else if (kind === 'creature' || kind === 'boss') reaches.set(entity, swordReach(entity));
    else if (isSpeaker(entity) || (kind === 'thing' && entity.work)) reaches.set(entity, earshot(entity));
  }
  return reaches;
}

/** The map leads from every place to every landmark, through a node of its own. */
function addMap(
  { places, draft, ledger, atlas }: Workshop,
  cells: Cells,
  landmarks: readonly Entity[],
): number {
  const map = places.addNode();
  const isOfUse = any(landmarks.map(({ when }) => ledger.when(when)));
  for (const landmark of landmarks) {
    const place = atlas.cellOf(landmark);
    draft.addLink(
      { node: map, cell: null },
      cells.landing(place),
      ledger.when(landmark.when),
      actOn('travel', landmark, place),
    );
  }
  if (isOfUse !== NEVER)
    for (let node = 0; node < places.placed; node++)
      draft.addLink({ node, cell: null }, map, isOfUse, actOn('stay', null, null));
  return map;
}

export function buildChart(quest: Quest, atlas: Atlas, start: Cell, budget: Budget): Chart {
  const pieces = quest.entities.filter((entity) => entity.kind === 'door' || isPickup(entity));
  budget.spend(COSTS.ground * atlas.cellCount + COSTS.piece * pieces.length);
  const byId = new Map(quest.entities.map((entity) => [entity.id, entity]));
  const entityCalled = (id: string): Entity | undefined => (id ? byId.get(id) : undefined);
  const finishLines = findFinishLines(quest, atlas);
  const reaches = findReaches(quest, atlas, budget, finishLines);
  const targets = quest.entities.flatMap(warpTargetsOf).flatMap((id) => entityCalled(id) ?? []);
  const places = findPlaces({
    atlas,
    entities: quest.entities.filter((entity) => entity.kind !== 'warp' || entityCalled(entity.to)),
    landings: [start, ...targets.map((target) => atlas.cellOf(target))],
    reaches: [...reaches.values()],
  });
  const ledger = openLedger(quest);
  const [creatures, bosses] = [entitiesOf(quest, 'creature'), entitiesOf(quest, 'boss')];
  const foes = [...creatures, ...bosses];
  const [sword, grudge, tally] = [ledger.open(1), ledger.open(1), ledger.open(foes.length)];
  const mayEnd = any([not(ledger.atLeast(grudge)), ledger.atLeast(tally, foes.length)]);
  const draft = createDraft(ledger, places, budget, mayEnd);
  const doors = groupDoors(quest, atlas);
  const doorOf = new Map(
    doors.flatMap((tiles) => tiles.map((tile): [Entity, Entity] => [tile, tiles[0] ?? tile])),
  );

  function yields(barrier: Entity): Formula {
    const door = doorOf.get(barrier);
    const isOvercome = door
      ? ledger.atLeast(ledger.flagOf(door))
      : isGuard(barrier)
        ? ledger.atLeast(sword)
        : NEVER;
    return any([not(ledger.when(barrier.when)), isOvercome]);
  }

  const shop: Workshop = {
    atlas,
    places,
    draft,
    ledger,
    budget,
    entityCalled,
    yields,
    deedsOf: new Map(),
    narrators: new Map(),
  };
  const cells = createCells(shop);
  const approaches = new Map<Entity, Deed[]>();
  const stancesOf = (entity: Entity): Stance[] => places.stancesIn(reaches.get(entity) ?? []);

  /** The same for all that are always there, and within reach of the same nodes. */
  function likenessOf(entity: Entity): string {
    const nodes = stancesOf(entity).map(({ node }) => node);
    return entity.when ? `id ${entity.id}` : nodes.toSorted((one, other) => one - other).join();
  }

  const sharedApproaches = new Map<string, Deed | undefined>();
  function addApproach(entity: Entity, whole: Entity = entity): void {
    const likeness = likenessOf(entity);
    const act = actOn('stay', entity, atlas.cellOf(entity));
    const deed =
      sharedApproaches.get(likeness) ??
      draft.addDeed({ act, when: ledger.when(entity.when), stances: stancesOf(entity) });
    sharedApproaches.set(likeness, deed);
    if (deed) file(approaches, whole, deed);
  }

  function addDoor(tiles: readonly EntityOf<'door'>[]): void {
    const [door] = tiles;
    if (!door) return;
    const flag = ledger.flagOf(door);
    const key = ledger.amount(keyToken(door.colour), -1);
    for (const tile of tiles) {
      const place = atlas.cellOf(tile);
      const deed = draft.addDeed({
        act: actOn('open', tile, place),
        when: all([
          not(ledger.atLeast(flag)),
          ...key.map(({ token }) => ledger.atLeast(token)),
          ledger.when(tile.when),
        ]),
        amounts: [{ token: flag, amount: 1 }, ...key],
        stances: stancesOf(tile),
        leadsTo: cells.settling,
      });
      if (deed) file(shop.deedsOf, door, deed);
      if (!atlas.blocksMove(...place) || places.siteAt(place)?.bridges.length) addApproach(tile, door);
    }
  }

  doors.forEach(addDoor);
  for (const entity of reaches.keys()) {
    if (entity.kind === 'door') continue;
    if (!isSpeaker(entity)) {
      addApproach(entity);
      continue;
    }
    const act = actOn('talk', entity, atlas.cellOf(entity));
    const plan = { act, when: ledger.when(entity.when), stances: stancesOf(entity), leadsTo: cells.settling };
    for (const line of linesOf(shop, entity)) cells.addLine(line, plan);
  }

  const packs = new Map<string, Entity[]>();
  for (const foe of foes) file(packs, `${foe.kind} ${likenessOf(foe)}`, foe);
  const kills = [...packs.values()].flatMap((pack) => {
    const [foe] = pack;
    if (!foe) return [];
    const isDue = foe.kind === 'boss' ? ledger.atLeast(tally, creatures.length) : ALWAYS;
    const flag = ledger.flagOf(foe);
    const deed = draft.addDeed({
      act: actOn('stay', foe, atlas.cellOf(foe)),
      when: all([ledger.atLeast(grudge), not(ledger.atLeast(flag)), isDue, ledger.when(foe.when)]),
      amounts: [
        { token: flag, amount: 1 },
        { token: tally, amount: pack.length },
      ],
      stances: stancesOf(foe),
    });
    return deed ?? [];
  });

  const first = cells.landing(start);
  const map = addMap(shop, cells, entitiesOf(quest, 'landmark'));
  cells.addSites();
  const { deedsOf, narrators } = shop;
  return {
    model: draft.finish(first, map),
    places,
    deedsOf,
    narrators,
    approaches,
    finishLines,
    sword,
    grudge,
    kills,
  };
}
