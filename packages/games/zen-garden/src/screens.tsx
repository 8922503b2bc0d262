import type { Garden } from '@pocket-arcade/core/zen-garden';
import { PlacedTargets, PlayButton, SavePicture, useDevice, type SlotProps } from '@pocket-arcade/stage';
import type { ReactElement } from 'react';
import { played } from './parts.ts';
import { labelPlaceOf, tallAreaOf } from './scene/plans.ts';
import type { Text } from './text.ts';
import { hintOf } from './wording.ts';

export type Props = SlotProps<Garden, Text>;

/** The picture has the name in brush strokes, unless the host has given another. */
export function Start({ renamed, t }: Props): ReactElement {
  return (
    <>
      <p className={renamed ? 'pa-heading sign' : 'pa-hidden'}>{t('name')}</p>
      <PlayButton />
    </>
  );
}

export function Overlay(props: Props): ReactElement {
  const parts = played.get();
  if (parts && props.snapshot.keepsake) return <parts.Keepsake {...props} />;
  return (
    <>
      <PlacedTargets
        areaOf={props.tall ? tallAreaOf : undefined}
        labelAt={(target) => labelPlaceOf(target, props.tall)}
      />
      {parts && <parts.Lessons {...props} />}
      {parts && <parts.KeepsakeButton {...props} />}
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
