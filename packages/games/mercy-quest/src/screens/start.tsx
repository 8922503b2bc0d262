import type { Mercy } from '@pocket-arcade/core/mercy-quest';
import { PlayButton, RestartButton, type SlotProps } from '@pocket-arcade/stage';
import type { ReactElement } from 'react';
import type { Text } from '../text.ts';
import { useStoried } from './use-storied.ts';

export function Start({ snapshot: { resumed }, options, t, renamed }: SlotProps<Mercy, Text>): ReactElement {
  const story = useStoried(options);
  return (
    <>
      {story && <story.Masthead />}
      {options.level.version === 1 && (
        <div className="masthead">
          <p className="logo" data-drawn={!renamed}>
            <span className={renamed ? undefined : 'pa-hidden'}>{t('name')}</span>
          </p>
          <p className="motto">{t('motto')}</p>
        </div>
      )}
      <div className="pa-row begin">
        <PlayButton>{t(resumed ? 'carryOn' : 'play')}</PlayButton>
        {resumed && <RestartButton />}
      </div>
    </>
  );
}
