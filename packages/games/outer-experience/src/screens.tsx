import type { Outer } from '@pocket-arcade/core/outer-experience';
import {
  Button,
  HoldButton,
  Keys,
  PlayButton,
  PointerLockTool,
  Tool,
  useDevice,
  type SlotProps,
} from '@pocket-arcade/stage';
import { useState, type ReactElement } from 'react';
import { RING, letter } from './art/logo.ts';
import type { Text } from './text.ts';

type Props = SlotProps<Outer, Text>;

const ICONS = {
  previous: 'M12 4l-6 6 6 6',
  next: 'M8 4l6 6-6 6',
  thrust: 'M4 13l6-6 6 6',
  slower: 'M5 10h10',
  faster: 'M5 10h10M10 5v10',
  labels: 'M3 3h7l7 7-7 7-7-7zM7 7h.01',
} as const;

/** Clockwise from the top of the touch pad: the seat's button, and its name in the text. */
const THRUSTS = [
  ['up', 'forward'],
  ['right', 'right'],
  ['down', 'back'],
  ['left', 'left'],
] as const;

/** The styles show this when the view has marked its still picture as `final`. */
function Notice({ t }: Props): ReactElement {
  return <p className="notice">{t('still')}</p>;
}

export function Start(props: Props): ReactElement {
  const { t, renamed } = props;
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
      <PlayButton>{t('launch')}</PlayButton>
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
        <div key={place} className="caption">
          <p className="name">{t(place)}</p>
          {motion === 'arrived' && <p className="about">{t(`${place}About`)}</p>}
        </div>
      )}
      <Notice {...props} />
    </>
  );
}

function Hint({ snapshot, t }: Props): ReactElement | false {
  const { barrier, touring, labels } = snapshot;
  const device = useDevice();
  if (barrier) return <p className="hint">{t(barrier === 'sky' ? 'edge' : 'tooClose')}</p>;
  return (
    labels &&
    !touring && (
      <p className="hint brief">
        {device === 'keys' && (
          <span className="keys pa-row">
            <Keys actions={['forward', 'left', 'back', 'right']} />
            {t('fly')}
            <span className="look pa-row">
              <Keys actions={['lookLeft', 'lookUp', 'lookDown', 'lookRight']} />
              {t('look')}
            </span>
          </span>
        )}
        {t(`${device}Hint`)}
      </p>
    )
  );
}

/** The touch pad comes with the first drag, so that it never covers a world that is being admired. */
export function Overlay(props: Props): ReactElement {
  const { snapshot, t } = props;
  const flyingByTouch = useDevice() === 'touch' && snapshot.motion === 'free';
  return (
    <>
      <Hint {...props} />
      {flyingByTouch && (
        <div className="thrust">
          {THRUSTS.map(([button, name]) => (
            <HoldButton key={button} button={button} label={t(name)} icon={ICONS.thrust} />
          ))}
        </div>
      )}
    </>
  );
}

/** A narrow bar has room for the places or for time, and the pace is then the button that swaps them. */
export function Bar({ snapshot, t, send }: Props): ReactElement {
  const byKeys = useDevice() === 'keys';
  const [timing, setTiming] = useState(false);
  const pace = t('timeScale', { timeScale: snapshot.timeScale });

  function tool(type: Exclude<keyof typeof ICONS, 'thrust'>, pressed?: boolean): ReactElement {
    return (
      <span className={type}>
        <Tool icon={ICONS[type]} label={t(type)} aria-pressed={pressed} onPress={() => send({ type })} />
      </span>
    );
  }

  return (
    <div className="tools pa-row">
      {tool('previous')}
      <Button className="tour" aria-pressed={snapshot.touring} onPress={() => send({ type: 'tour' })}>
        {t('tour')}
      </Button>
      {tool('next')}
      <div className="time pa-row">
        {tool('slower')}
        <span className="pa-wide">
          {t('time')} {pace}
        </span>
        <Button className="pace" title={t('time')} aria-expanded={timing} onPress={() => setTiming(!timing)}>
          {pace}
        </Button>
        {tool('faster')}
      </div>
      {tool('labels', snapshot.labels)}
      {byKeys && (
        <span className="lock">
          <PointerLockTool label={t('lock')} />
        </span>
      )}
    </div>
  );
}
