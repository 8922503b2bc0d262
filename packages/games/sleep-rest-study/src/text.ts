import type { Options, Snapshot } from '@pocket-arcade/core/sleep-rest-study';
import type { Translate } from '@pocket-arcade/stage';

export const TEXT = {
  name: 'Sleep, Rest, Study',
  instructions:
    'Press Enter to start. Move Arti with the pointer, the left and right arrows, or A and D. Catch sleep, rest and study to keep up her health and joy for twelve weeks. P pauses.',
  invitation: 'Help Arti survive the semester.',
  move: 'Move',
  drag: 'Drag to move',
  health: 'Health',
  joy: 'Joy',
  score: 'Score',
  week: 'Week {week}',
  midterms: 'Midterms',
  finals: 'Finals',
  holidays: 'Holidays!',
  basicsNote: 'Catch pillows, parties and books.',
  coffeeNote: 'Coffee: a lift now, a crash later.',
  doomscrollingNote: 'Doomscrolling! Dodge the phone.',
  deadlineNote: 'Deadlines tire you. Missing one is worse.',
  exerciseNote: 'Exercise: tiring now, healthy later.',
  midtermsNote: 'Midterms! Keep sleeping.',
  finalsNote: 'Finals! Nearly there.',
  tiredNote: 'Too tired to study. Get some sleep!',
  ownNote: 'New: {names}',
  reportCard: 'Arti’s report card',
  sleep: 'Sleep',
  rest: 'Rest',
  study: 'Study',
  outOf: '{earned} of {offered}',
  passed: 'Passed!',
  exhausted: 'Burnt out',
  miserable: 'Dropped out',
  passedRemark: 'All done, and still smiling.',
  exhaustedRemark: 'Out of health in week {week}.',
  miserableRemark: 'Out of joy in week {week}.',
  standing: 'Week {week}. Health {health}%, joy {joy}%. Score {score}.',
} as const;

export type Text = typeof TEXT;

const NEWS: Partial<Record<number, keyof Text>> = {
  1: 'basicsNote',
  2: 'coffeeNote',
  3: 'doomscrollingNote',
  4: 'deadlineNote',
  5: 'midtermsNote',
  7: 'exerciseNote',
  11: 'finalsNote',
};

/** What is pinned over the room just now, if anything is. */
export function noteOf(
  { week, earlyInWeek, tired }: Snapshot,
  { things }: Options,
  t: Translate<Text>,
): string {
  const news = NEWS[week];
  const names = things.filter(({ fromWeek }) => fromWeek === week).map(({ name }) => name);
  if (earlyInWeek && news) return t(news);
  if (names.length > 0 && (earlyInWeek || !tired)) return t('ownNote', { names: names.join(', ') });
  return tired ? t('tiredNote') : '';
}
