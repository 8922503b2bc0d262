import { OPTIONS, isLevel, type Options, type Snapshot, type Story } from '@pocket-arcade/core/butterfly-run';
import type { Translate } from '@pocket-arcade/stage';
import type { Text } from './text.ts';

const SCRIPT: Record<Story, readonly (keyof Text)[]> = {
  bedroom: ['window', 'lost'],
  dawn: ['edge', 'firstFlower'],
  reunion: ['field', 'family'],
};

/** What the top ten calls the board of these options. */
export function nameBoard({ hearts, retries, obstacles }: Options, t: Translate<Text>): string {
  const isUsual =
    hearts === OPTIONS.hearts.initial &&
    retries === OPTIONS.retries.initial &&
    obstacles === OPTIONS.obstacles.initial;
  return t(isUsual ? 'fullCourse' : 'course', { hearts, retries, obstacles });
}

/** The story's line, or how the run stands. */
export function describe({ scene, line, hearts, retries }: Snapshot, t: Translate<Text>): string {
  if (!isLevel(scene)) return t(SCRIPT[scene][line] ?? 'instructions');
  if (hearts > 0) return t('standing', { level: t(scene), hearts });
  return retries > 0 ? t('fallen', { retries }) : t('beaten');
}
