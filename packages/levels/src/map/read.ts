import type { Kind, Level, Reading } from '../files/level.ts';
import { kindQuestion } from '../files/questions.ts';
import { createRoleFinder } from './names.ts';
import type { Survey } from './survey.ts';
import { mazeFromSurvey } from './to-maze.ts';
import { isOwnWorld, questFromSurvey } from './to-quest.ts';

/** Several sheets make a world, and so does one level of LDtk's that has more than a maze could hold. */
function guessKind({ tool, sheets }: Survey): Kind {
  const roleOf = createRoleFinder(false);
  const roles = sheets.flatMap(({ markers }) => markers.flatMap((marker) => roleOf(marker) ?? []));
  const needsWorld = tool === 'LDtk' && roles.some((role) => role !== 'player' && role !== 'goal');
  return sheets.length > 1 || needsWorld ? 'quest' : 'maze';
}

export function levelFromSurvey(survey: Survey, reading: Reading): Level {
  const told = reading.kind ?? (isOwnWorld(survey) ? 'quest' : undefined);
  const kind = told ?? guessKind(survey);
  if (!told) reading.guesses.push(kindQuestion(kind));
  return kind === 'quest' ? questFromSurvey(survey, reading) : mazeFromSurvey(survey, reading);
}
