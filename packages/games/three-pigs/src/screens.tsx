import type { Pigs } from '@pocket-arcade/core/three-pigs';
import {
  HoldButton,
  Keys,
  Lesson,
  PlayButton,
  RestartButton,
  useDevice,
  type SlotProps,
} from '@pocket-arcade/stage';
import type { ReactElement } from 'react';
import { APPLE_LEAF, APPLE_PATH } from './art/apple.ts';
import { INK, PAINT, applePaint } from './palette.ts';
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
    <div className="plate">
      <div className="tally">
        <b>{snapshot.score}</b>
        <span>
          {Array.from({ length: snapshot.lives }, (_, life) => (
            <svg key={life} viewBox="-13 -17 26 30" stroke={INK} strokeWidth={2} strokeLinejoin="round">
              <path d={APPLE_PATH} fill={applePaint(snapshot.material)[0]} />
              <path d={APPLE_LEAF} fill={PAINT.leaves[0]} />
            </svg>
          ))}
        </span>
      </div>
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
      {useDevice() === 'keys' && <Keys actions={['puff']} />}
    </div>
  );
}

/** Where the lesson's hand slides, and where its words lie. A finger is shown a place under the wolf. */
const LESSONS = {
  tall: { from: { x: 80, y: 795 }, to: { x: 240, y: 795 }, at: { x: 425, y: 826 } },
  touch: { from: { x: 260, y: 528 }, to: { x: 480, y: 528 }, at: { x: 585, y: 385 } },
  wide: { from: { x: 480, y: 452 }, to: { x: 610, y: 452 }, at: { x: 550, y: 535 } },
} as const;

/** Reset is at the top, far from the finger. The lesson leaves at the first hit, and returns at a miss. */
export function Overlay(props: Props): ReactElement {
  const { acted, snapshot, tall, t } = props;
  const touch = useDevice() === 'touch';
  return (
    <>
      {!acted && (snapshot.score === 0 || snapshot.moment === 'dropped') && (
        <Lesson {...LESSONS[tall ? 'tall' : touch ? 'touch' : 'wide']}>
          {!touch && <Keys actions={['left', 'right']} />}
          {t(touch ? (tall ? 'drag' : 'lane') : 'move')}
        </Lesson>
      )}
      <div className="plate">
        <RestartButton>{t('reset')}</RestartButton>
        <PuffButton {...props} />
      </div>
    </>
  );
}

export function Bar({ snapshot, options, t }: Props): ReactElement {
  return <>{t('house', { house: snapshot.house, houses: options.houses.length })}</>;
}
