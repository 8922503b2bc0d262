import { GROWTH, SCENE } from '@pocket-arcade/core/zen-garden';
import { Button, SavePicture, placeIn } from '@pocket-arcade/stage';
import { useLayoutEffect, useRef, type ReactElement } from 'react';
import type { Props } from '../screens.tsx';
import { TALL_SHOWING, WIDE_SHOWING } from './places.ts';

/** The keepsake is in the picture. This holds its buttons, and keeps presses from the garden behind it. */
export function Keepsake({ tall, send, t }: Props): ReactElement {
  const veil = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    // The stage hears a press before React does.
    veil.current?.addEventListener('pointerdown', (event) => event.stopPropagation());
  }, []);

  return (
    <>
      <div ref={veil} className="veil" />
      <div
        className="pa-row keepsake"
        role="group"
        aria-label={t('keepsakeTitle')}
        style={placeIn(SCENE, (tall ? TALL_SHOWING : WIDE_SHOWING).buttons)}
      >
        <SavePicture label={t('keepsakeSave')} worded />
        <Button className="pa-button pa-primary" onPress={() => send({ type: 'putDown' })}>
          {t('keepsakeClose')}
        </Button>
      </div>
    </>
  );
}

/** Brings the keepsake out again, for as long as the garden is full. */
export function KeepsakeButton({ snapshot: { plants }, send, t }: Props): ReactElement | null {
  if (!plants.every((plant) => plant?.stage === GROWTH.lastStage)) return null;
  return (
    <Button className="pa-button admire" onPress={() => send({ type: 'admire' })}>
      {t('keepsake')}
    </Button>
  );
}
