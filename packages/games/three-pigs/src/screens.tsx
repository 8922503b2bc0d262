import type { Pigs } from '@pocket-arcade/core/three-pigs';
import {
  HoldButton,
  Keys,
  PlayButton,
  RestartButton,
  useDevice,
  type EndProps,
  type SlotProps,
} from '@pocket-arcade/stage';
import type { ReactElement } from 'react';
import { APPLE_LEAF, APPLE_PATH } from './art/apple.ts';
import { INK, PAINT } from './palette.ts';
import type { Text } from './text.ts';

type Props = SlotProps<Pigs, Text>;

const WIND_ICON = 'M2 8h8a2.5 2.5 0 1 0-2.3-3.5M2 11.5h13A2.7 2.7 0 1 0 13 7M4 15h6a2 2 0 1 1-1.5 3';

function Hints({ t }: Props): ReactElement {
  if (useDevice() === 'touch') return <>{t('drag')}</>;
  return (
    <>
      <Keys actions={['left', 'right']} /> {t('move')} <Keys actions={['puff']} /> {t('puff')}
    </>
  );
}

export function Start(props: Props): ReactElement {
  const { t } = props;
  return (
    <div className="page">
      <p className="banner">{t('name')}</p>
      <div className="invitation pa-column">
        <p>{t('invitation')}</p>
        <PlayButton />
        <p className="hints pa-row">
          <Hints {...props} />
        </p>
      </div>
    </div>
  );
}

export function Hud({ snapshot }: Props): ReactElement {
  return (
    <div className="tally">
      <b>{snapshot.score}</b>
      <span>
        {Array.from({ length: snapshot.lives }, (_, life) => (
          <svg key={life} viewBox="-13 -17 26 30" stroke={INK} strokeWidth={2} strokeLinejoin="round">
            <path d={APPLE_PATH} fill={PAINT.apple[0]} />
            <path d={APPLE_LEAF} fill={PAINT.leaves[0]} />
          </svg>
        ))}
      </span>
    </div>
  );
}

/** The button is also the gauge: a ring round it fills with the wolf's breath. */
function PuffButton({ snapshot: { breath }, t }: Props): ReactElement {
  return (
    <div className="breath" data-full={breath === 1}>
      <svg viewBox="0 0 20 20" aria-hidden>
        <circle cx={10} cy={10} r={8.4} pathLength={1} strokeDasharray={`${breath} 1`} />
      </svg>
      <HoldButton button="puff" label={t('puff')} icon={WIND_ICON} />
      <span aria-hidden>{t('puff')}</span>
    </div>
  );
}

/** While the first wall goes up, a finger is shown where it will not hide the plank. */
export function Overlay(props: Props): ReactElement {
  const { snapshot, t } = props;
  const beginning = useDevice() === 'touch' && snapshot.house === 1 && snapshot.moment === 'building';
  return (
    <>
      <PuffButton {...props} />
      {beginning && <p className="lane">{t('lane')}</p>}
    </>
  );
}

export function Bar(props: Props): ReactElement {
  const { snapshot, options, t } = props;
  return (
    <>
      <RestartButton>{t('reset')}</RestartButton>
      {t('house', { house: snapshot.house, houses: options.houses.length })}
      <span className="hints pa-row pa-wide">
        <Hints {...props} />
      </span>
    </>
  );
}

export function End({ result: { winner, score }, t }: EndProps<Pigs, Text>): ReactElement {
  return (
    <div className="outcome">
      <p className="pa-heading">{t(winner === 'wolf' ? 'wolfWins' : 'pigsWin')}</p>
      <p className="pa-note">
        {t(winner === 'wolf' ? 'wolfMoral' : 'pigsMoral')} <b>{t('score', { score })}</b>
      </p>
    </div>
  );
}
