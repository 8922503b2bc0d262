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
import type { ReactElement } from 'react';
import type { Text } from './text.ts';

type Props = SlotProps<Outer, Text>;

const ICONS = {
  previous: 'M12 4l-6 6 6 6',
  next: 'M8 4l6 6-6 6',
  forward: 'M4 10l6-6 6 6M4 16l6-6 6 6',
  back: 'M4 7l6 6 6-6',
  slower: 'M9 5l-5 5 5 5M16 5l-5 5 5 5',
  faster: 'M11 5l5 5-5 5M4 5l5 5-5 5',
  labels: 'M3 3h7l7 7-7 7-7-7zM7 7h.01',
} as const;

/** The styles show this when the view has marked its still picture as `final`. */
function Notice({ t }: Props): ReactElement {
  return <p className="notice">{t('still')}</p>;
}

export function Start(props: Props): ReactElement {
  const { t } = props;
  return (
    <>
      <p className="name">{t('name')}</p>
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
          {motion === 'arrived' && <p className="pa-note">{t(`${place}About`)}</p>}
        </div>
      )}
      <Notice {...props} />
    </>
  );
}

function FlyKeys({ t }: Props): ReactElement {
  return (
    <span className="keys pa-row">
      <Keys actions={['forward', 'left', 'back', 'right']} />
      {t('fly')}
      <span className="look pa-row">
        <Keys actions={['lookLeft', 'lookUp', 'lookDown', 'lookRight']} />
        {t('look')}
      </span>
    </span>
  );
}

function Hint(props: Props): ReactElement | false {
  const { snapshot, t } = props;
  const { barrier, touring, labels } = snapshot;
  const device = useDevice();
  if (barrier) return <p className="hint plate">{t(barrier === 'sky' ? 'edge' : 'tooClose')}</p>;
  return (
    labels &&
    !touring && (
      <p className="hint plate brief">
        {device === 'keys' && <FlyKeys {...props} />}
        {t(`${device}Hint`)}
      </p>
    )
  );
}

export function Overlay(props: Props): ReactElement {
  const { snapshot, t, send } = props;
  const byTouch = useDevice() === 'touch';
  return (
    <>
      <Hint {...props} />
      <div className="time plate pa-row">
        <Tool icon={ICONS.slower} label={t('slower')} onPress={() => send({ type: 'slower' })} />
        <span>{t('timeScale', { timeScale: snapshot.timeScale })}</span>
        <Tool icon={ICONS.faster} label={t('faster')} onPress={() => send({ type: 'faster' })} />
      </div>
      {byTouch && (
        <div className="thrust pa-row">
          <HoldButton button="up" label={t('forward')} icon={ICONS.forward} />
          <HoldButton button="down" label={t('back')} icon={ICONS.back} />
        </div>
      )}
    </>
  );
}

export function Bar(props: Props): ReactElement {
  const { snapshot, t, send } = props;
  const byKeys = useDevice() === 'keys';
  return (
    <div className="tools pa-row">
      <Tool icon={ICONS.previous} label={t('previous')} onPress={() => send({ type: 'previous' })} />
      <Button className="tour" aria-pressed={snapshot.touring} onPress={() => send({ type: 'tour' })}>
        {t('tour')}
      </Button>
      <Tool icon={ICONS.next} label={t('next')} onPress={() => send({ type: 'next' })} />
      <span className="labels">
        <Tool
          icon={ICONS.labels}
          label={t('labels')}
          aria-pressed={snapshot.labels}
          onPress={() => send({ type: 'labels' })}
        />
      </span>
      {byKeys && (
        <>
          <span className="lock">
            <PointerLockTool label={t('lock')} />
          </span>
          <FlyKeys {...props} />
        </>
      )}
    </div>
  );
}
