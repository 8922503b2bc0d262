import { SIDES, type Chase } from '@pocket-arcade/core/granny-maze';
import { Button, Keys, PlayButton, useDevice, type EndProps, type SlotProps } from '@pocket-arcade/stage';
import type { ReactElement } from 'react';
import { actionsOf } from './controls.ts';
import type { Text } from './text.ts';
import { tallyOf } from './wording.ts';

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
      <small className="pa-note">{label}</small> <span>{value}</span>
    </Button>
  );
}

export function Start({ options, t, choose, renamed }: Props): ReactElement {
  const { person, next } = CASTINGS[options.computer];
  const usual = options.levels.length > 0 ? 'own' : 'castle';
  return (
    <>
      <p className={renamed ? 'logo' : 'pa-hidden'}>{t('name')}</p>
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

/** Speaks only between chases, so that no score is shown during play. */
export function Hud({ snapshot, options, t }: Props): ReactElement | null {
  const { stage, round, mazeName, winners } = snapshot;
  const { person } = CASTINGS[options.computer];
  const byTouch = useDevice() === 'touch';
  const winner = winners.at(-1);
  if (stage === 'chase') return null;
  if (stage === 'closing' && winner) {
    return (
      <p key={stage} className="banner">
        <b>{t(`${winner}Round`)}</b>
        {tallyOf(snapshot, t)}
      </p>
    );
  }
  return (
    <>
      <p key={stage} className="banner">
        {t('round', { round })}
        <b>
          <bdi>{mazeName}</bdi>
        </b>
      </p>
      <p className="banner goals">
        <span>{t(person === 'both' ? 'kittyGoal' : `${person}Tip`)}</span>
        <span>{t(person === 'both' ? 'bearGoal' : byTouch ? 'dragToBegin' : 'moveToBegin')}</span>
      </p>
    </>
  );
}

export function Bar({ options, t }: Props): ReactElement {
  const byTouch = useDevice() === 'touch';
  const { person } = CASTINGS[options.computer];
  if (byTouch) return <>{t(person === 'both' ? 'dragSides' : 'drag')}</>;
  return (
    <>
      {person !== 'both' && t(`${person}Goal`)}
      {SIDES.map((side) => (
        <span key={side} className={person === 'both' ? 'pa-row hint' : 'pa-row hint pa-wide'}>
          {person === 'both' && <span className="pa-wide">{t(side)}</span>}
          <Keys actions={actionsOf(side)} />
        </span>
      ))}
    </>
  );
}

export function End({ result, snapshot, t }: EndProps<Chase, Text>): ReactElement {
  return (
    <div className="outcome">
      <p className="pa-heading logo">{t(`${result.winner}Wins`)}</p>
      <p>{tallyOf(snapshot, t)}</p>
    </div>
  );
}
