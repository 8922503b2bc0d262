import { PLACES, placeAfter } from '@pocket-arcade/core/outer-experience';
import { Button, HoldButton, Icon, Keys, Lesson, Tool, useDevice } from '@pocket-arcade/stage';
import type { ReactElement } from 'react';
import { Lettering } from '../art/lettering.ts';
import { useLogbook } from './logbook.ts';
import { owned, played } from '../parts.ts';
import type { Props } from '../screens.tsx';

const ICONS = {
  previous: 'M12 4l-6 6 6 6',
  next: 'M8 4l6 6-6 6',
  up: 'M4 13l6-6 6 6',
  down: 'M4 7l6 6 6-6',
} as const;

/** Clockwise from the top of the touch pad: the seat's button, and its name in the text. */
const THRUSTS = [
  ['up', 'forward'],
  ['right', 'right'],
  ['down', 'back'],
  ['left', 'left'],
] as const;

/** The layer covers the stage, so these are places in the stage, scaled to the scene's size. */
const GESTURES = {
  wide: { from: { x: 540, y: 230 }, to: { x: 430, y: 210 }, at: { x: 500, y: 448 } },
  tall: { from: { x: 500, y: 215 }, to: { x: 280, y: 205 }, at: { x: 360, y: 357 } },
};
/** A probe is moored where the words of an upright frame would be. */
const ABOVE_THE_PROBE = { x: 360, y: 160 };

function FirstLesson({ tall, owner, t }: Props): ReactElement {
  const device = useDevice();
  const { at, ...drag } = GESTURES[tall ? 'tall' : 'wide'];
  return (
    <Lesson at={tall && owner ? ABOVE_THE_PROBE : at} {...(device !== 'gamepad' && drag)}>
      {device === 'keys' && (
        <span className="pa-row">
          <Keys actions={['forward', 'left', 'back', 'right']} />
          <b>{t('fly')}</b>
          <span className="look pa-row">
            <Keys actions={['lookLeft', 'lookUp', 'lookDown', 'lookRight']} />
            <b>{t('look')}</b>
          </span>
        </span>
      )}
      <span key={device}>{t(`${device}Hint`)}</span>
    </Lesson>
  );
}

/** What lies under the thumbs: the way on and, for touch, the ship's thrusters. */
function Dock({ snapshot: { place }, t, send }: Props): ReactElement {
  const byTouch = useDevice() === 'touch';
  return (
    <div className="dock pa-row">
      {byTouch && (
        <div className="thrust" data-name={t('fly')}>
          {THRUSTS.map(([button, name]) => (
            <HoldButton key={button} button={button} label={t(name)} icon={ICONS.up} />
          ))}
        </div>
      )}
      <Tool
        className="pa-button previous"
        icon={ICONS.previous}
        label={t('previous')}
        onPress={() => send({ type: 'previous', fromHere: true })}
      />
      <Button className="pa-button next" onPress={() => send({ type: 'next', fromHere: true })}>
        <span key={place}>
          <small>{t('next')}</small> {place && <Lettering text={t(placeAfter(place, 1))} />}
        </span>
        <Icon path={ICONS.next} />
      </Button>
      {byTouch && (
        <div className="lift">
          <HoldButton button="rise" label={t('rise')} icon={ICONS.up} />
          <HoldButton button="sink" label={t('sink')} icon={ICONS.down} />
        </div>
      )}
    </div>
  );
}

/** A small golden record, whose rim fills as places are visited. */
function RecordButton({
  count,
  t,
  onPress,
}: Pick<Props, 't'> & { count: number; onPress: () => void }): ReactElement {
  const total = PLACES.length;
  return (
    <Button className="tally" title={t('record')} onPress={onPress}>
      <svg key={count} viewBox="-20 -20 40 40" aria-hidden>
        <circle r={18} opacity={0.25} />
        <circle r={18} pathLength={total} strokeDasharray={`${count} ${total}`} transform="rotate(-90)" />
        <circle r={8} strokeWidth={11} />
        <path d="M-9 0a9 9 0 0 1 9-9M9 0a9 9 0 0 1-9 9M-6 0a6 6 0 0 1 6-6M6 0a6 6 0 0 1-6 6" />
      </svg>
      {t('tally', { count, total })}
    </Button>
  );
}

export function Overlay(props: Props): ReactElement {
  const { snapshot, acted, owner, t } = props;
  const { barrier, labels, touring, motion } = snapshot;
  const [{ visited, panel }, write] = useLogbook(props);
  const { Keepsake, Settings } = played.get() ?? {};
  const SailButton = owned.get()?.SailButton;
  if (panel === 'record' && Keepsake) return <Keepsake {...props} />;
  const isNew = !acted && !touring && motion === 'arrived' && visited.length < 2;
  return (
    <div className="cockpit">
      {isNew && labels && !panel && <FirstLesson {...props} />}
      {barrier && <p className="hint">{t(barrier === 'sky' ? 'edge' : 'tooClose')}</p>}
      {owner && SailButton && <SailButton {...props} />}
      <Dock {...props} />
      <RecordButton count={visited.length} t={t} onPress={() => write({ panel: 'record' })} />
      {Settings && <Settings {...props} />}
    </div>
  );
}
