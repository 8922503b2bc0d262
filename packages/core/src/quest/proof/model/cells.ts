// What happens to a player in a cell, in the order of the rules' adventure/systems/tread.ts: pickups, then
// each trigger and warp that is due, with pickups again after each, and last a goal. Wherever one thing leaves
// more to happen, the player is at a node that stands for that moment.
import type { Cell } from '../../../grid/grid.ts';
import { beside, file, type Atlas } from '../../atlas.ts';
import { branchesOf, speaksOnce, type Entity, type EntityOf } from '../../quest.ts';
import { giftOf } from '../../tokens.ts';
import { ALWAYS, all, any, isSure, not, type Formula } from '../formula.ts';
import type { DeedPlan, Draft } from './draft.ts';
import { linesOf, type Line, type Script } from './lines.ts';
import type { Act, Deed } from './model.ts';
import type { Places, Site, Stance } from './places.ts';

export interface Workshop extends Script {
  atlas: Atlas;
  places: Places;
  draft: Draft;
  /** What must hold for a barrier to let the player by. */
  yields: (barrier: Entity) => Formula;
  /** The deeds of each entity: picking it up, opening it, each line of it, or ending on it. */
  deedsOf: Map<Entity, Deed[]>;
  /** The flags of triggers whose branches have no effect, so that only a question about them need follow them. */
  narrators: Map<Entity, number>;
}

/** The player on the way into a cell, or in it. */
interface Visit {
  site: Site;
  stances: readonly Stance[];
  action: 'enter' | 'stay';
  isOpen: Formula;
  /** That nothing has happened yet. */
  calm: Formula;
  deeds: Deed[];
}

export interface Cells {
  /** The node of a player who has just been set down in a cell. */
  landing(cell: Cell): number;
  /** The node of a player who has changed a count where they stand. */
  settling: (stance: Stance) => number;
  /** Adds a line of a conversation that is open to the player where `when` holds. */
  addLine(line: Line, plan: DeedPlan): Deed | undefined;
  /** Adds all that happens in cells. It comes last, when every landing is known. */
  addSites(): void;
}

export function actOn(action: Act['action'], entity: Entity | null, place: Cell | null): Act {
  return { action, entity, place, branch: null, choice: null };
}

function isNarrator(lines: readonly Line[]): boolean {
  return lines.every(({ amounts, to, ends }) => amounts.length === 0 && !to && !ends);
}

export function createCells(shop: Workshop): Cells {
  const { atlas, places, draft, ledger, budget, deedsOf, narrators } = shop;
  const moments = new Map<Site, Map<number, number>>();
  const unfinished: { site: Site; stage: number; node: number }[] = [];
  const mayAppear = (site: Site): boolean => site.pickups.some(({ when }) => when);
  const isUnused = (entity: Entity): Formula => not(ledger.atLeast(ledger.flagOf(entity)));

  /** The node of a player in a site who has been through `stage` of what is due there. */
  function after(site: Site, stage: number, mayPickUp: boolean): number {
    if (!mayPickUp && stage === site.due.length && site.goals.length === 0) return site.node;
    const stages = moments.get(site) ?? new Map<number, number>();
    const node = stages.get(stage) ?? places.addNode();
    if (!stages.has(stage)) unfinished.push({ site, stage, node });
    moments.set(site, stages.set(stage, node));
    return node;
  }

  function landing(cell: Cell): number {
    const site = places.siteAt(cell);
    return site ? after(site, site.due.length, site.pickups.length > 0) : (places.nodeAt(cell) ?? -1);
  }

  const addLine: Cells['addLine'] = (line, plan) => {
    const { branch, choice, to, ends, offered } = line;
    const act = { ...plan.act, branch, choice };
    const amounts = [...(plan.amounts ?? []), ...line.amounts];
    const when = all([plan.when, line.selected, offered]);
    const exit = to && !ends ? landing(atlas.cellOf(to)) : null;
    const lasting = act.action === 'talk' ? all([plan.when, line.lasting, offered]) : when;
    const leadsTo = exit === null ? plan.leadsTo : () => exit;
    const deed = draft.addDeed({ ...plan, act, when, lasting, amounts, ends, leadsTo });
    if (deed && act.entity) file(deedsOf, act.entity, deed);
    if (deed && exit !== null)
      for (const stance of plan.stances)
        draft.addLink(stance, exit, all([when, not(draft.alters(amounts))]), act);
    return deed;
  };

  function addPickups(visit: Visit, stage: number): void {
    const { site, stances, action } = visit;
    // Those that are always there go together, as nothing can come between them.
    const heaps = mayAppear(site) ? site.pickups.map((pickup) => [pickup]) : [site.pickups];
    for (const heap of heaps) {
      const [first] = heap;
      if (!first) return;
      const lies = all([ledger.when(first.when), isUnused(first)]);
      const gifts = heap.map(giftOf).flatMap(({ token, count }) => ledger.amount(token, count));
      const deed = draft.addDeed({
        act: actOn(action, first, site.cell),
        when: all([visit.isOpen, visit.calm, lies]),
        amounts: [{ token: ledger.flagOf(first), amount: 1 }, ...gifts],
        stances,
        leadsTo: () => after(site, stage, heaps.length > 1),
      });
      if (deed) visit.deeds.push(deed);
      if (deed) for (const pickup of heap) file(deedsOf, pickup, deed);
      visit.calm = all([visit.calm, not(lies)]);
    }
  }

  /** What must hold for a trigger that repeats to let the player by with nothing changed. */
  function isIdle(lines: readonly Line[]): Formula {
    const byBranch = new Map<Formula, Formula[]>();
    for (const { selected, offered, amounts, to, ends } of lines)
      file(byBranch, selected, to || ends ? not(selected) : all([offered, not(draft.alters(amounts))]));
    return all([...byBranch].map(([selected, harmless]) => any([not(selected), ...harmless])));
  }

  function addTrigger(visit: Visit, trigger: EntityOf<'trigger'>, stage: number): void {
    const { site, stances, action } = visit;
    const lines = linesOf(shop, trigger);
    const branches = branchesOf(trigger);
    // Whatever can be said at all by a narrator with no conditions to choose by can be said the first time.
    const hasOneSpeech =
      branches.length === 1 &&
      branches.every(({ choices }) => choices.every(({ when }) => when.length === 0));
    const isUsedUp = speaksOnce(trigger) && !(isNarrator(lines) && hasOneSpeech);
    if (isUsedUp && isNarrator(lines)) narrators.set(trigger, ledger.flagOf(trigger));
    const isThere = all([ledger.when(trigger.when), isUsedUp ? isUnused(trigger) : ALWAYS]);
    const plan: DeedPlan = {
      act: actOn(action, trigger, site.cell),
      when: all([visit.isOpen, visit.calm, isThere]),
      amounts: isUsedUp ? [{ token: ledger.flagOf(trigger), amount: 1 }] : [],
      stances,
      leadsTo: () => after(site, stage + 1, mayAppear(site)),
    };
    visit.deeds.push(...lines.flatMap((line) => addLine(line, plan) ?? []));
    const isSilent = isUsedUp ? all(branches.map(({ when }) => not(ledger.when(when)))) : isIdle(lines);
    visit.calm = all([visit.calm, any([not(isThere), isSilent])]);
  }

  function addWarp(visit: Visit, warp: EntityOf<'warp'>): void {
    const exit = landing(atlas.cellOf(shop.entityCalled(warp.to) ?? warp));
    const isThere = ledger.when(warp.when);
    for (const stance of visit.stances)
      draft.addLink(
        stance,
        exit,
        all([visit.isOpen, visit.calm, isThere]),
        actOn(visit.action, warp, visit.site.cell),
      );
    visit.calm = all([visit.calm, not(isThere)]);
  }

  function addVisit(visit: Visit, from: number): void {
    const { site, stances, action } = visit;
    addPickups(visit, from);
    for (const [offset, due] of site.due.slice(from).entries()) {
      budget.spend(visit.isOpen.size + visit.calm.size);
      if (due.kind === 'warp') addWarp(visit, due);
      else addTrigger(visit, due, from + offset);
    }
    const goals = site.goals.map((goal) => ({ goal, isThere: ledger.when(goal.when) }));
    for (const { goal, isThere } of goals) {
      const when = all([visit.isOpen, visit.calm, isThere]);
      const deed = draft.addDeed({ act: actOn(action, goal, site.cell), when, ends: true, stances });
      if (deed) file(deedsOf, goal, deed);
    }
    visit.calm = all([visit.calm, ...goals.map(({ isThere }) => not(isThere))]);
    for (const stance of stances) {
      const link = draft.addLink(
        stance,
        site.node,
        all([visit.isOpen, visit.calm]),
        actOn(action, null, site.cell),
      );
      if (link && action === 'enter') draft.steps.add(link);
    }
  }

  function addEntrance(site: Site): Visit {
    const { cell, bridges, barriers } = site;
    const sides = places.stancesIn(beside(cell));
    const stances = sides.filter(({ node }) => !site.isAside || node === site.node);
    const hasGround = atlas.blocksMove(...cell) ? any(bridges.map(({ when }) => ledger.when(when))) : ALWAYS;
    const isOpen = all([hasGround, ...barriers.map(shop.yields)]);
    const visit: Visit = { site, stances, action: 'enter', isOpen, calm: ALWAYS, deeds: [] };
    addVisit(visit, 0);
    for (const side of sides.filter(({ node }) => places.isOpenGround(node))) {
      const link = draft.addLink(
        { node: site.node, cell },
        side.node,
        ALWAYS,
        actOn('enter', null, side.cell),
      );
      if (link) draft.steps.add(link);
    }
    return visit;
  }

  return {
    landing,
    addLine,

    settling({ node, cell }) {
      const site = cell && places.siteAt(cell);
      return site ? after(site, site.due.length, mayAppear(site)) : node;
    },

    addSites() {
      const entrances = places.sites.map(addEntrance);
      for (const { site, stage, node } of unfinished)
        addVisit(
          { site, stances: [{ node, cell: null }], action: 'stay', isOpen: ALWAYS, calm: ALWAYS, deeds: [] },
          stage,
        );

      // A deed after which its cell is calm for good is no more than a step.
      const [floor, ceiling] = [new Uint16Array(ledger.most.length), Uint16Array.from(ledger.most)];
      for (const { site, calm, deeds } of entrances) {
        for (const { changes, ways } of deeds) {
          budget.spend(calm.size);
          for (const { token, up } of changes)
            if (!ledger.taken.has(token)) floor[token] = Math.min(up, ceiling[token] ?? 0);
          if (isSure(calm, floor, ceiling))
            for (const way of ways) if (way.to === site.node) draft.steps.add(way);
          for (const { token } of changes) floor[token] = 0;
        }
      }
    },
  };
}
