import { Pixels } from '@pocket-arcade/adventure';
import { SCENE, type Mercy } from '@pocket-arcade/core/mercy-quest';
import { HoldButton, Keys, Lesson, Thumbstick, useDevice, type SlotProps } from '@pocket-arcade/stage';
import { useState, type ReactElement } from 'react';
import { shield, stick } from '../art/thumbs.ts';
import type { Text } from '../text.ts';

type Props = SlotProps<Mercy, Text>;

const WALKING = ['up', 'left', 'down', 'right'];
const ACTIONS = ['sword', 'dash'] as const;
const MIDDLE = { x: SCENE.width / 2, y: SCENE.height / 2 };
const ROAD = { x: 146, y: 100 };
const BESIDE_THE_HERO = { x: 196, y: 130 };

function Thumbs({ t, isLearning }: Pick<Props, 't'> & { isLearning: boolean }): ReactElement {
  const byKeys = useDevice() === 'keys';
  return (
    <div className="whole">
      <div className="thumb stick">
        <Pixels sprite={stick()} />
        {isLearning && (
          <Lesson from={MIDDLE} to={{ ...MIDDLE, x: MIDDLE.x + 18 }} at={MIDDLE} hand="pixel">
            {null}
          </Lesson>
        )}
        <span className="caption">
          {byKeys ? <Keys actions={WALKING} /> : t(isLearning ? 'drag' : 'walk')}
        </span>
      </div>
      {ACTIONS.map((action) => (
        <div key={action} className={`thumb ${action}`}>
          <HoldButton button={action} label={t(action)} icon="" />
          <Pixels sprite={shield(action)} />
          <span className="caption" aria-hidden>
            {byKeys ? <Keys actions={[action]} /> : t(action)}
          </span>
        </div>
      ))}
    </div>
  );
}

export function Overlay({ t, tall, acted, snapshot: { room } }: Props): ReactElement {
  const [firstRoom] = useState(room);
  const isLearning = !acted && room === firstRoom;
  const device = useDevice();
  const hasThumbs = tall || device === 'touch';
  return (
    <>
      {hasThumbs && <Thumbs t={t} isLearning={isLearning} />}
      {!hasThumbs && isLearning && (
        <Lesson from={ROAD} to={{ ...ROAD, x: ROAD.x + 30 }} at={BESIDE_THE_HERO} hand="pixel">
          {device === 'keys' && <Keys actions={WALKING} />}
          <span>{t('walk')}</span>
        </Lesson>
      )}
      <Thumbstick />
    </>
  );
}

/** A reminder of the buttons, where no shields show them. */
export function Bar({ t, tall }: Props): ReactElement {
  const device = useDevice();
  if (device === 'gamepad') return <>{t('padHint')}</>;
  if (device === 'touch' || tall) return <span className="pa-title">{t('name')}</span>;
  return (
    <>
      <span className="pa-row hint pa-wide">
        <Keys actions={WALKING} />
        {t('walk')}
      </span>
      {ACTIONS.map((action) => (
        <span key={action} className="pa-row hint">
          <Keys actions={[action]} />
          {t(action)}
        </span>
      ))}
    </>
  );
}
