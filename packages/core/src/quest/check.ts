import type { Cell } from '../grid/grid.ts';
import { errorsOf, type Problem } from '../grid/level.ts';
import { wrap } from '../math/numbers.ts';
import { SIDE_STEPS, createAtlas, groupDoors, type Atlas } from './atlas.ts';
import { checkEdges, checkPatrols, type Warn } from './layout.ts';
import { entitiesOf, isGoal, isGuard, type Entity, type Quest } from './quest.ts';
import { findRegions, type Region, type Regions } from './regions.ts';
import { solve, type Outcome, type Solution } from './solve.ts';

export type Answer = 'yes' | 'no' | 'unknown';

export interface QuestReport {
  playable: boolean;
  /** Their places are the world's cells, which run on from room to room. */
  problems: Problem[];
  /** Whether the goal can be reached with no kill. */
  noKillRoute: Answer;
  /** Whether it can be reached after killing every creature, and the boss. */
  allKillRoute: Answer;
}

interface Survey {
  quest: Quest;
  atlas: Atlas;
  regions: Regions;
  solution: Solution;
  warn: Warn;
  fail: Warn;
}

const hasGoal = ({ reached }: Outcome): boolean => [...reached].some((region) => region.isGoal);

function answer({ outcomes, complete }: Solution, test: (outcome: Outcome) => boolean): Answer {
  if (outcomes.some(test)) return 'yes';
  return complete ? 'no' : 'unknown';
}

function isWithin(reached: ReadonlySet<Region>, regions: Regions, cell: Cell): boolean {
  const region = regions.at(cell);
  return region !== undefined && reached.has(region);
}

/** A sword reaches into the next cell, and a creature on patrol comes by each of its points. */
function canStrike({ atlas, regions }: Survey, reached: ReadonlySet<Region>, foe: Entity): boolean {
  const haunts = [foe.at, ...((foe.kind === 'creature' && foe.patrol?.points) || [])].map((at) =>
    atlas.cellOf({ room: foe.room, at }),
  );
  return haunts.some(([x, y]) =>
    [[0, 0] as const, ...SIDE_STEPS].some(([across, down]) =>
      isWithin(reached, regions, [x + across, y + down]),
    ),
  );
}

function foesOf(quest: Quest): Entity[] {
  return [...entitiesOf(quest, 'creature'), ...entitiesOf(quest, 'boss')];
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
  const ever = new Set(solution.outcomes.flatMap(({ reached }) => [...reached]));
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
  for (const foe of foesOf(quest)) {
    if (!canStrike(survey, ever, foe))
      warn(`The ${foe.kind === 'creature' ? foe.species : foe.kind} is out of reach`, atlas.cellOf(foe));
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

/** Finds what makes a world unplayable or odd, by a search over where the player is, their keys and the open doors. */
export function checkQuest(quest: Quest): QuestReport {
  const atlas = createAtlas(quest);
  const [width, height] = quest.roomSize;
  const problems: Problem[] = [];
  const reporter =
    (severity: Problem['severity']): Warn =>
    (what, place) => {
      const [x, y] = place;
      const where = `room ${Math.floor(x / width)}, ${Math.floor(y / height)} at ${wrap(x, width)}, ${wrap(y, height)}`;
      problems.push({ severity, message: `${what} (${where}).`, place });
    };
  const [warn, fail] = [reporter('warning'), reporter('error')];
  const finish = (noKillRoute: Answer, allKillRoute: Answer): QuestReport => {
    const errors = errorsOf(problems);
    return {
      playable: errors.length === 0,
      problems: [...errors, ...problems.filter((each) => !errors.includes(each))],
      noKillRoute,
      allKillRoute,
    };
  };

  if (!quest.entities.some(isGoal))
    problems.push({
      severity: 'warning',
      message: 'There is no goal, so the game cannot be finished.',
      place: null,
    });
  checkPatrols(quest, atlas, warn);
  const [player, ...others] = entitiesOf(quest, 'player');
  for (const other of others) fail('There is a second player', atlas.cellOf(other));
  const start = player && atlas.cellOf(player);
  if (!start) problems.push({ severity: 'error', message: 'There is no player.', place: null });
  const isWalledIn =
    start &&
    (atlas.blocksMove(...start) ||
      entitiesOf(quest, 'door').some((door) => atlas.cellOf(door).join() === start.join()));
  if (isWalledIn) fail('The player starts inside a wall or a door', start);
  if (!start || isWalledIn) return finish('no', 'no');

  const regions = findRegions(quest, atlas, start, []);
  const solution = solve(regions);
  const survey = { quest, atlas, regions, solution, warn, fail };
  checkEdges(quest, atlas, (cell) => regions.at(cell)?.isGoal === false, warn);
  checkOrders(survey);
  if (solution.complete) checkReach(survey);
  else
    problems.push({
      severity: 'warning',
      message: 'There are too many orders of doors to try, so what can be reached is unknown.',
      place: null,
    });

  const guards = quest.entities.filter(isGuard);
  const foes = foesOf(quest);
  const peaceful = guards.length > 0 ? solve(findRegions(quest, atlas, start, guards)) : solution;
  return finish(
    answer(peaceful, hasGoal),
    answer(
      solution,
      (outcome) => hasGoal(outcome) && foes.every((foe) => canStrike(survey, outcome.reached, foe)),
    ),
  );
}
