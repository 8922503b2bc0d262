import type { Mercy } from '@pocket-arcade/core/mercy-quest';
import { PlayButton, RestartButton, type SlotProps } from '@pocket-arcade/stage';
import type { ReactElement } from 'react';
import type { Text } from '../text.ts';

export function Start({ snapshot: { resumed }, t, renamed }: SlotProps<Mercy, Text>): ReactElement {
  return (
    <>
      <div className="masthead">
        <p className="logo" data-drawn={!renamed}>
          <span className={renamed ? undefined : 'pa-hidden'}>{t('name')}</span>
        </p>
        <p className="motto">{t('motto')}</p>
      </div>
      <div className="pa-row begin">
        <PlayButton>{t(resumed ? 'carryOn' : 'play')}</PlayButton>
        {resumed && <RestartButton />}
      </div>
    </>
  );
}
