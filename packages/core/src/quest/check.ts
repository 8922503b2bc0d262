import { errorsOf } from '../grid/level.ts';
import { checkPatrols } from './layout.ts';
import { openNotebook, type Notebook } from './notebook.ts';
import type { Move } from './proof/model/model.ts';
import { createProver, type Prover } from './proof/prover.ts';
import { entitiesOf, isGoal, passagesOf, type Entity, type Quest } from './quest.ts';
import { checkBranches, checkExits, checkGifts, checkPlaces, type Inquest } from './reach.ts';
import { checkReferences, type Uses } from './references.ts';
import type { Answer, QuestReport } from './report.ts';
import { canStart, problemAt } from './start.ts';
import { phraseOf, stepsOf } from './words.ts';

type Routes = Omit<QuestReport, 'playable' | 'problems'>;

function allAre(answer: Answer): Routes {
  return { ending: answer, solution: null, noKillRoute: answer, allKillRoute: answer };
}

function mayEnd(entity: Entity): boolean {
  return (
    isGoal(entity) || passagesOf(entity).some(({ effects }) => effects.some(({ type }) => type === 'end'))
  );
}

function warnOfBudget({ quest, warn }: Notebook, doubt: string): void {
  if (quest.version === 1)
    warn('There are too many orders of doors to try, so what can be reached is unknown', null);
  else warn(`There are too many ways to play to try them all, so ${doubt} is unknown`, null);
}

function reportStranding({ quest, problems }: Notebook, moves: readonly Move[]): void {
  const last = moves.at(-1);
  if (!last) return;
  const loss = quest.version === 1 ? 'no key for the way to the goal' : 'no way to an ending';
  const what = `The player can be stranded with ${loss}, by ${phraseOf(last, 'doing')}`;
  problems.push({ ...problemAt(quest, 'error', what, last.act.place), steps: stepsOf(quest, moves) });
}

function prove(notebook: Notebook, prover: Prover, tokenUses: Uses): Routes {
  const { quest, atlas, fail } = notebook;
  const { ending, noKill, allKill } = prover.routes();
  const stranding = ending.answer === 'yes' ? prover.stranding() : undefined;
  reportStranding(notebook, stranding?.moves ?? []);

  let isDoubtful = false;
  const inquest: Inquest = {
    ...notebook,
    prover,
    isNever(deeds = [], of) {
      const answer = prover.ask(deeds, of);
      isDoubtful ||= answer === 'unknown';
      return answer === 'no';
    },
  };
  checkExits(notebook, prover.chart);
  const hasLostGoal = checkPlaces(inquest);
  const lastResort = quest.entities.find(mayEnd);
  if (ending.answer === 'no' && lastResort && !hasLostGoal)
    fail('No ending can be reached', atlas.cellOf(lastResort));
  checkBranches(inquest);
  checkGifts(inquest, tokenUses);

  if (ending.answer === 'unknown') warnOfBudget(notebook, 'whether an ending can be reached');
  else if (stranding?.answer === 'unknown') warnOfBudget(notebook, 'whether the player can be stranded');
  else if (isDoubtful) warnOfBudget(notebook, 'whether all can be reached and heard');
  const solution = ending.moves && stepsOf(quest, ending.moves);
  return { ending: ending.answer, solution, noKillRoute: noKill, allKillRoute: allKill() };
}

function findRoutes(notebook: Notebook, tokenUses: Uses): Routes {
  const { quest, atlas } = notebook;
  const [player] = entitiesOf(quest, 'player');
  if (!player || player.speed === 0 || !canStart(quest, atlas, player)) return allAre('no');
  const prover = createProver(quest, atlas, atlas.cellOf(player));
  if (prover) return prove(notebook, prover, tokenUses);
  warnOfBudget(notebook, 'what can be reached');
  return allAre('unknown');
}

/** Finds what makes a world unplayable or odd, and which routes lead through it. It is never wrong, but may not know. */
export function checkQuest(quest: Quest): QuestReport {
  const notebook = openNotebook(quest);
  const { atlas, problems, warn } = notebook;
  if (!quest.peaceful && !quest.entities.some(mayEnd))
    warn('There is no goal, so the game cannot be finished', null);
  checkPatrols(quest, atlas, warn);
  const routes = findRoutes(notebook, checkReferences(notebook));
  const errors = errorsOf(problems);
  return {
    playable: errors.length === 0,
    problems: [...errors, ...problems.filter(({ severity }) => severity === 'warning')],
    ...routes,
  };
}
