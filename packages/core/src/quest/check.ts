import { errorsOf } from '../grid/level.ts';
import { SIDE_STEPS } from './atlas.ts';
import { checkEdges, checkPatrols } from './layout.ts';
import { entitiesOf, isGoal, isGuard, type Entity, type Quest } from './quest.ts';
import { findRegions, type Region } from './regions.ts';
import type { Answer, QuestReport } from './report.ts';
import { solve, type Outcome, type Solution } from './solve.ts';
import { everReached, hasGoal, isWithin, openNotebook, takeSurvey, type Survey } from './survey.ts';

function answer({ outcomes, complete }: Solution, test: (outcome: Outcome) => boolean): Answer {
  if (outcomes.some(test)) return 'yes';
  return complete ? 'no' : 'unknown';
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

function checkFoes(survey: Survey): void {
  const { quest, atlas, solution, warn } = survey;
  const ever = everReached(solution);
  for (const foe of foesOf(quest).filter((each) => !canStrike(survey, ever, each))) {
    warn(`The ${foe.kind === 'creature' ? foe.species : foe.kind} is out of reach`, atlas.cellOf(foe));
  }
}

function findRoutes(survey: Survey): Pick<QuestReport, 'noKillRoute' | 'allKillRoute'> {
  const { quest, atlas, start, solution } = survey;
  const guards = quest.entities.filter(isGuard);
  const foes = foesOf(quest);
  const peaceful = guards.length > 0 ? solve(findRegions(quest, atlas, start, guards)) : solution;
  return {
    noKillRoute: answer(peaceful, hasGoal),
    allKillRoute: answer(
      solution,
      (outcome) => hasGoal(outcome) && foes.every((foe) => canStrike(survey, outcome.reached, foe)),
    ),
  };
}

/** Finds what makes a world unplayable or odd, and which routes lead through it. */
export function checkQuest(quest: Quest): QuestReport {
  const notebook = openNotebook(quest);
  const { atlas, problems, warn } = notebook;
  const warnOfAll = (message: string): void =>
    void problems.push({ severity: 'warning', message, place: null });
  const survey = takeSurvey(notebook);

  if (!quest.entities.some(isGoal)) warnOfAll('There is no goal, so the game cannot be finished.');
  checkPatrols(quest, atlas, warn);
  if (survey) checkEdges(quest, atlas, (cell) => survey.regions.at(cell)?.isGoal === false, warn);
  if (survey?.solution.complete) checkFoes(survey);
  else if (survey) warnOfAll('There are too many orders of doors to try, so what can be reached is unknown.');

  const errors = errorsOf(problems);
  return {
    playable: errors.length === 0,
    problems: [
      ...errors,
      ...problems.filter(({ severity }) => severity === 'warning'),
    ] as QuestReport['problems'],
    ending: survey ? answer(survey.solution, hasGoal) : 'no',
    solution: null,
    ...(survey ? findRoutes(survey) : { noKillRoute: 'no', allKillRoute: 'no' }),
  };
}
