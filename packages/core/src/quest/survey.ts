// The search for what makes a world unplayable. The game needs only this much of the checks.
import type { Cell } from '../grid/grid.ts';
import { errorsOf, type Problem } from '../grid/level.ts';
import { wrap } from '../math/numbers.ts';
import { createAtlas, groupDoors, type Atlas } from './atlas.ts';
import type { Warn } from './layout.ts';
import { entitiesOf, isGoal, type Quest } from './quest.ts';
import { findRegions, type Region, type Regions } from './regions.ts';
import { solve, type Outcome, type Solution } from './solve.ts';

export interface Notebook {
  quest: Quest;
  atlas: Atlas;
  problems: Problem[];
  warn: Warn;
  fail: Warn;
}

export interface Survey extends Notebook {
  start: Cell;
  regions: Regions;
  solution: Solution;
}

export function hasGoal({ reached }: Outcome): boolean {
  return [...reached].some((region) => region.isGoal);
}

export function everReached({ outcomes }: Solution): Set<Region> {
  return new Set(outcomes.flatMap(({ reached }) => [...reached]));
}

export function isWithin(reached: ReadonlySet<Region>, regions: Regions, cell: Cell): boolean {
  const region = regions.at(cell);
  return region !== undefined && reached.has(region);
}

/** Whether a key lies beyond a door of its own colour that never opens, whatever the other doors do. */
function isBehindOwnDoor(
  { regions }: Survey,
  ever: ReadonlySet<Region>,
  key: Region,
  colour: string,
): boolean {
  const open = new Set([regions.start]);
  for (const { neighbours } of open) {
    for (const next of neighbours) if (next.lock !== colour || ever.has(next)) open.add(next);
  }
  return !open.has(key);
}

/** What no order of doors ever reaches. Only a search that was complete can know. */
function checkReach(survey: Survey): void {
  const { quest, atlas, regions, solution, warn, fail } = survey;
  const ever = everReached(solution);
  const faced = new Set([...ever].flatMap(({ neighbours }) => [...neighbours]));

  const trapped = new Set<string>();
  for (const key of entitiesOf(quest, 'key')) {
    const cell = atlas.cellOf(key);
    const region = regions.at(cell);
    if (region && ever.has(region)) continue;
    if (region && isBehindOwnDoor(survey, ever, region, key.colour)) {
      trapped.add(key.colour);
      fail(`The ${key.colour} key is behind its own door`, cell);
    } else {
      warn(`The ${key.colour} key cannot be reached`, cell);
    }
  }
  for (const tiles of groupDoors(quest, atlas)) {
    const [door] = tiles;
    const isAny = (set: ReadonlySet<Region>): boolean =>
      tiles.some((tile) => isWithin(set, regions, atlas.cellOf(tile)));
    if (!door || isAny(ever)) continue;
    if (!isAny(faced)) fail(`The ${door.colour} door cannot be reached`, atlas.cellOf(door));
    else if (!trapped.has(door.colour))
      warn(`There is never a key for the ${door.colour} door`, atlas.cellOf(door));
  }
  for (const goal of quest.entities.filter(isGoal)) {
    const [x, y] = atlas.cellOf(goal);
    if (!isWithin(ever, regions, [x, y])) fail('The goal cannot be reached', [x, y]);
  }
}

function checkOrders({ solution: { outcomes }, fail }: Survey): void {
  const door = outcomes.some(hasGoal) && outcomes.find((outcome) => !hasGoal(outcome))?.choices.at(-1);
  if (door)
    fail(
      `The player can be stranded with no key for the way to the goal, by opening the ${door.lock} door`,
      door.place,
    );
}

export function openNotebook(quest: Quest): Notebook {
  const [width, height] = quest.roomSize;
  const problems: Problem[] = [];
  const reporter =
    (severity: Problem['severity']): Warn =>
    (what, place) => {
      const [x, y] = place;
      const where = `room ${Math.floor(x / width)}, ${Math.floor(y / height)} at ${wrap(x, width)}, ${wrap(y, height)}`;
      problems.push({ severity, message: `${what} (${where}).`, place });
    };
  return { quest, atlas: createAtlas(quest), problems, warn: reporter('warning'), fail: reporter('error') };
}

/** Searches over where the player is, their keys and the open doors. Null when they have nowhere to start. */
export function takeSurvey(notebook: Notebook): Survey | null {
  const { quest, atlas, problems, fail } = notebook;
  const [player, ...others] = entitiesOf(quest, 'player');
  for (const other of others) fail('There is a second player', atlas.cellOf(other));
  const start = player && atlas.cellOf(player);
  if (!start) problems.push({ severity: 'error', message: 'There is no player.', place: null });
  const isWalledIn =
    start &&
    (atlas.blocksMove(...start) ||
      entitiesOf(quest, 'door').some((door) => atlas.cellOf(door).join() === start.join()));
  if (isWalledIn) fail('The player starts inside a wall or a door', start);
  if (!start || isWalledIn) return null;

  const regions = findRegions(quest, atlas, start, []);
  const survey = { ...notebook, start, regions, solution: solve(regions) };
  checkOrders(survey);
  if (survey.solution.complete) checkReach(survey);
  return survey;
}

export function questErrors(quest: Quest): Problem[] {
  const notebook = openNotebook(quest);
  takeSurvey(notebook);
  return errorsOf(notebook.problems);
}
