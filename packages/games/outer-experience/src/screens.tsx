import type { Outer } from '@pocket-arcade/core/outer-experience';
import { PlayButton, type SlotProps } from '@pocket-arcade/stage';
import type { ReactElement } from 'react';
import { Lettering, RING, letter } from './art/lettering.ts';
import { owned } from './parts.ts';
import type { Text } from './text.ts';

export type Props = SlotProps<Outer, Text>;

/** The styles show this when the view has marked its still picture as `final`. */
function Notice({ t }: Props): ReactElement {
  return <p className="notice">{t('still')}</p>;
}

export function Start(props: Props): ReactElement {
  const { t, renamed, owner } = props;
  const Crew = owned.get()?.Crew;
  return (
    <>
      {!renamed ? (
        <svg className="logo" viewBox="-2 0 144 72" role="img" aria-label={t('name')}>
          <path d={letter('THE', 2, 2, 14) + letter('EXPERIENCE', 2, 58, 14)} />
          <path className="large" d={letter('OUTER', 8, 10.4, 11.2)} />
          <path className="large" strokeWidth={0.8} d={RING} />
        </svg>
      ) : (
        <p className="caption name">{t('name')}</p>
      )}
      {owner && Crew && <Crew owner={owner} t={t} />}
      <PlayButton>
        <Lettering text={t('launch')} />
      </PlayButton>
      <Notice {...props} />
    </>
  );
}

export function Hud(props: Props): ReactElement {
  const { snapshot, t } = props;
  const { place, motion, labels } = snapshot;
  return (
    <>
      {place && labels && (
        <div key={place + String(motion === 'travelling')} className="caption">
          {motion === 'travelling' ? (
            <p className="bound">{t('flyingTo', { name: t(place) })}</p>
          ) : (
            <>
              <p className="name">
                <Lettering text={t(place)} />
              </p>
              <p className="about">{t(`${place}About`)}</p>
            </>
          )}
        </div>
      )}
      <Notice {...props} />
    </>
  );
}
