import type { Garden } from '@pocket-arcade/core/zen-garden';
import { PlayButton, SavePicture, useDevice, type SlotProps } from '@pocket-arcade/stage';
import type { ReactElement } from 'react';
import { hintOf } from './wording.ts';
import type { Text } from './text.ts';

type Props = SlotProps<Garden, Text>;

/** The planters whose plants would grow up behind the name. */
const UNDER_THE_NAME = [2, 3, 4];

export function Start({ snapshot: { plants }, t }: Props): ReactElement {
  const isOvergrown = UNDER_THE_NAME.some((planter) => plants[planter]);
  return (
    <>
      <p className={`pa-heading sign ${isOvergrown ? 'raised' : ''}`}>{t('name')}</p>
      <PlayButton />
    </>
  );
}

export function Bar({ snapshot, t }: Props): ReactElement {
  const byTouch = useDevice() === 'touch';
  return (
    <>
      <span className="hint">{hintOf(snapshot, t, byTouch)}</span>
      <SavePicture label={t('savePicture')} />
    </>
  );
}
