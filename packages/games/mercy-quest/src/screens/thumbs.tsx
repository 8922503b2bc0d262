import { Pixels, WALKING } from '@pocket-arcade/adventure';
import { SCENE, type Mercy } from '@pocket-arcade/core/mercy-quest';
import { HoldButton, Keys, Lesson, useDevice, type SlotProps } from '@pocket-arcade/stage';
import { useState, type ReactElement } from 'react';
import { shield, stick, type Emblem } from '../art/thumbs.ts';
import type { Text } from '../text.ts';
import { useStoried } from './use-storied.ts';

type Props = SlotProps<Mercy, Text>;

const ACTIONS = ['sword', 'dash'] as const;
const MIDDLE = { x: SCENE.width / 2, y: SCENE.height / 2 };
const ROAD = { x: 146, y: 100 };
const BESIDE_THE_HERO = { x: 196, y: 130 };

/** What a button does just now. The sword's talks, where there is no sword or someone is listening. */
function emblemOf(action: (typeof ACTIONS)[number], { peaceful, listener, talk }: Props['snapshot']): Emblem {
  return action === 'sword' && (peaceful || talk || listener !== null) ? 'talk' : action;
}

function Thumbs({
  t,
  snapshot,
  isLearning,
}: Pick<Props, 't' | 'snapshot'> & { isLearning: boolean }): ReactElement {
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
          <HoldButton button={action} label={t(emblemOf(action, snapshot))} icon="" />
          <Pixels sprite={shield(emblemOf(action, snapshot))} />
          <span className="caption" aria-hidden>
            {byKeys ? <Keys actions={[action]} /> : t(emblemOf(action, snapshot))}
          </span>
        </div>
      ))}
    </div>
  );
}

export function Overlay({ t, tall, acted, snapshot, options }: Props): ReactElement {
  const { room, talk } = snapshot;
  const story = useStoried(options);
  const [firstRoom] = useState(room);
  const isLearning = !acted && room === firstRoom && !talk;
  const device = useDevice();
  const hasThumbs = tall || device === 'touch';
  return (
    <>
      {hasThumbs && !talk && <Thumbs t={t} snapshot={snapshot} isLearning={isLearning} />}
      {!hasThumbs && isLearning && (
        <Lesson from={ROAD} to={{ ...ROAD, x: ROAD.x + 30 }} at={BESIDE_THE_HERO} hand="pixel">
          {device === 'keys' && <Keys actions={WALKING} />}
          <span>{t('walk')}</span>
        </Lesson>
      )}
      {story && <story.StoryOverlay hasButton={hasThumbs} />}
    </>
  );
}

/** A reminder of the buttons, where no shields show them. */
function Hints({ t, tall, snapshot }: Props): ReactElement {
  const device = useDevice();
  if (device === 'gamepad') return <>{t(snapshot.peaceful ? 'talkPadHint' : 'padHint')}</>;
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
          {t(emblemOf(action, snapshot))}
        </span>
      ))}
    </>
  );
}

export function Bar(props: Props): ReactElement {
  const story = useStoried(props.options);
  return (
    <>
      {story && <story.MapButton />}
      <Hints {...props} />
    </>
  );
}
