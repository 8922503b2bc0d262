import type { Garden } from '@pocket-arcade/core/zen-garden';
import { PlayButton, SavePicture, useDevice, type SlotProps } from '@pocket-arcade/stage';
import type { ReactElement } from 'react';
import { hintOf } from './wording.ts';
import type { Text } from './text.ts';

type Props = SlotProps<Garden, Text>;

export function Start({ t }: Props): ReactElement {
  return (
    <>
      <p className="pa-heading sign">{t('name')}</p>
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
