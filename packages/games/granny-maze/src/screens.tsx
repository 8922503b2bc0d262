import { SIDES, type Chase } from '@pocket-arcade/core/granny-maze';
import { Button, Keys, PlayButton, useDevice, type SlotProps } from '@pocket-arcade/stage';
import type { ReactElement } from 'react';
import { actionsOf } from './controls.ts';
import { owned, played } from './parts.ts';
import type { Text } from './text.ts';
import { nameMaze } from './wording.ts';

type Props = SlotProps<Chase, Text>;

/** For each side that the computer may have: what the visitor then plays, and the next choice. */
const CASTINGS = {
  bear: { person: 'kitty', next: 'kitty' },
  kitty: { person: 'bear', next: 'none' },
  none: { person: 'both', next: 'bear' },
} as const;

/** A button that shows a setting, and moves it on to its next value. */
function Dial({
  label,
  value,
  onPress,
}: {
  label: string;
  value: string;
  onPress: () => void;
}): ReactElement {
  return (
    <Button className="pa-button dial" onPress={onPress}>
      <small>{label}</small> <span>{value}</span>
    </Button>
  );
}

export function Start(props: Props): ReactElement {
  const { options, t, choose, renamed } = props;
  const { Dedication } = owned.get() ?? {};
  const { person, next } = CASTINGS[options.computer];
  const usual = options.levels.length > 0 ? 'own' : 'castle';
  return (
    <>
      <p className={renamed ? 'logo' : 'pa-hidden'}>{t('name')}</p>
      {Dedication && <Dedication {...props} />}
      <div className="pa-row menu">
        <Dial label={t('playAs')} value={t(person)} onPress={() => choose({ computer: next })} />
        <PlayButton />
        <Dial
          label={t('mazes')}
          value={t(options.fresh ? 'fresh' : usual)}
          onPress={() => choose({ fresh: !options.fresh })}
        />
      </div>
    </>
  );
}

/** What to press or do, in the scene. */
function Prompt({ t }: Props): ReactElement {
  const device = useDevice();
  return (
    <span className="pa-row prompt">
      {device === 'keys' && <Keys actions={actionsOf('kitty')} />}
      <span>{t(device === 'touch' ? 'dragToBegin' : 'moveToBegin')}</span>
    </span>
  );
}

/** Speaks only between chases, so that no score is shown during play. */
export function Hud(props: Props): ReactElement | null {
  const { phase, snapshot, options, t } = props;
  const { stage, round } = snapshot;
  const { person } = CASTINGS[options.computer];
  const { Closing } = played.get() ?? {};
  if (stage === 'chase' || phase === 'paused') return null;
  if (stage === 'closing') return Closing ? <Closing {...props} /> : null;
  return (
    <>
      <p className="banner">
        {t('round', { round })}
        <b>
          <bdi>{nameMaze(snapshot, t, options)}</bdi>
        </b>
      </p>
      <p className={`banner goals ${person}`}>
        <span>{t(person === 'both' ? 'kittyGoal' : `${person}Tip`)}</span>
        {person === 'both' ? <span>{t('bearGoal')}</span> : <Prompt {...props} />}
      </p>
    </>
  );
}

export function Bar({ options, t }: Props): ReactElement {
  const byTouch = useDevice() === 'touch';
  const { person } = CASTINGS[options.computer];
  if (byTouch) return <>{t(person === 'both' ? 'dragSides' : 'drag')}</>;
  if (person !== 'both') return <>{t(`${person}Goal`)}</>;
  return (
    <>
      {SIDES.map((side) => (
        <span key={side} className="pa-row">
          <span className="pa-wide">{t(side)}</span>
          <Keys actions={actionsOf(side)} />
        </span>
      ))}
    </>
  );
}
