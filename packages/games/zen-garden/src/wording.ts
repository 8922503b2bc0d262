import { GROWTH, isSeed, type Snapshot } from '@pocket-arcade/core/zen-garden';
import type { Translate } from '@pocket-arcade/stage';
import type { Text } from './text.ts';

function countOf({ plants }: Snapshot): { planted: number; blooming: number } {
  return {
    planted: plants.filter(Boolean).length,
    blooming: plants.filter((plant) => plant?.stage === GROWTH.lastStage).length,
  };
}

/** What there is to do next. */
export function hintOf(snapshot: Snapshot, t: Translate<Text>, byTouch: boolean = false): string {
  const hint = byTouch ? 'TouchHint' : 'Hint';
  const { tool, guest, resting, plants } = snapshot;
  const { planted, blooming } = countOf(snapshot);
  const hasRoom = planted < plants.length;
  if (snapshot.keepsake) return t('keepsakeHint');
  if (guest) return t('guestHint', { name: t(guest) });
  if (isSeed(tool)) return t(hasRoom ? `plant${hint}` : 'fullHint');
  if (tool === 'trowel' && planted > 0) return t(`uproot${hint}`);
  if (resting) return t('waitHint');
  if (blooming < planted) return t(`water${hint}`);
  return t(hasRoom ? `seed${hint}` : `rest${hint}`);
}

export function describe(snapshot: Snapshot, t: Translate<Text>): string {
  return `${t('standing', { ...countOf(snapshot), friends: snapshot.friends.length })} ${hintOf(snapshot, t)}`;
}
