import { isLevel, type Snapshot, type Story } from '@pocket-arcade/core/butterfly-run';
import type { Translate } from '@pocket-arcade/stage';
import type { Text } from './text.ts';

const SCRIPT: Record<Story, readonly (keyof Text)[]> = {
  bedroom: ['window', 'lost'],
  dawn: ['edge', 'firstFlower'],
  reunion: ['field', 'family'],
};

/** The story's line, or how the run stands. */
export function describe({ scene, line, hearts, retries }: Snapshot, t: Translate<Text>): string {
  if (!isLevel(scene)) return t(SCRIPT[scene][line] ?? 'instructions');
  if (hearts > 0) return t('standing', { level: t(scene), hearts });
  return retries > 0 ? t('fallen', { retries }) : t('beaten');
}
