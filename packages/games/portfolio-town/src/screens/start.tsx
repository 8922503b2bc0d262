import { inWords } from '@pocket-arcade/adventure';
import type { Town } from '@pocket-arcade/core/portfolio-town';
import { PlayButton, type SlotProps } from '@pocket-arcade/stage';
import type { ReactElement } from 'react';
import type { Text } from '../text.ts';
import { Signwriting } from './signwriting.tsx';

export function Start({ options: { level }, owner, t }: SlotProps<Town, Text>): ReactElement {
  const isToLet = !owner && level.name === t('townTown', { name: t('vacantNobody') });
  return (
    <>
      <div className="masthead">
        <Signwriting words={inWords(t, level.name).trim() || t('name')} />
        <p className="motto">
          <span dir="auto">{isToLet ? t('toLet') : owner?.headline?.trim() || t('motto')}</span>
        </p>
      </div>
      <PlayButton>{t('enter')}</PlayButton>
    </>
  );
}
