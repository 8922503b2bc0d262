import type { BallzGame, Difficulty } from '@pocket-arcade/core/ballz';
import {
  Button,
  Choice,
  Icon,
  Keys,
  PlayButton,
  useDevice,
  type EndProps,
  type SlotProps,
} from '@pocket-arcade/stage';
import type { ReactElement } from 'react';
import { Logo } from './art/logo.tsx';
import { tierOf } from './palette.ts';
import { TEXT, type Text } from './text.ts';

type Props = SlotProps<BallzGame, Text>;

const DIFFICULTIES: readonly Difficulty[] = ['easy', 'normal', 'hard'];
const TOOLS = [
  { type: 'fastForward', icon: 'M3 5l5 5-5 5M11 5l5 5-5 5', padButton: 'X' },
  { type: 'recall', icon: 'M10 3v10M6 9l4 4 4-4M4 17h12', padButton: 'B' },
] as const;

export function Start({ snapshot, options, t, choose }: Props): ReactElement {
  const name = t('name');
  return (
    <>
      <div className="masthead pa-row">
        {name === TEXT.name ? <Logo name={name} /> : <p className="pa-heading">{name}</p>}
      </div>
      <div className="pa-column menu">
        <PlayButton>{t(snapshot.turn > 1 || !snapshot.aiming ? 'continue' : 'play')}</PlayButton>
        <Choice
          label={t('difficulty')}
          values={DIFFICULTIES}
          chosen={options.difficulty}
          nameOf={t}
          onChoose={(difficulty) => choose({ difficulty })}
        />
      </div>
    </>
  );
}

function Figure({ label, value }: { label: string; value: number }): ReactElement {
  return (
    <p>
      <b key={value}>{value}</b>
      <small>{label}</small>
    </p>
  );
}

export function Hud({ snapshot: { balls, turn }, best, t }: Props): ReactElement {
  return (
    <div className={balls < 1000 ? 'figures' : 'figures long'}>
      <Figure label={t('best')} value={Math.max(best ?? 0, balls)} />
      <Figure label={t('balls')} value={balls} />
      <Figure label={t('turn')} value={turn} />
    </div>
  );
}

export function Overlay({ snapshot: { turn, aiming, flying, fast }, t, send }: Props): ReactElement {
  const device = useDevice();
  return (
    <>
      {turn === 1 && aiming && <p className="coach">{t(device === 'gamepad' ? 'padHint' : 'pullHint')}</p>}
      <div className="pa-row tools">
        {TOOLS.map(({ type, icon, padButton }) => (
          <Button
            key={type}
            {...(type === 'recall' ? { 'aria-disabled': !flying } : { 'aria-pressed': fast })}
            onPress={() => send({ type })}
          >
            <Icon path={icon} />
            {t(type)}
            {device !== 'touch' && (
              <span aria-hidden>
                {device === 'keys' ? <Keys actions={[type]} /> : <kbd className="pad">{padButton}</kbd>}
              </span>
            )}
          </Button>
        ))}
      </div>
    </>
  );
}

export function Bar({ options, t }: Props): ReactElement {
  if (useDevice() !== 'keys') return <>{t(options.difficulty)}</>;
  return (
    <>
      <Keys actions={['left', 'right']} />
      <span className="pa-wide">{t('aim')}</span>
      <Keys actions={['fire']} />
      <span className="pa-wide">{t('shoot')}</span>
    </>
  );
}

export function End({ result: { score, turns }, t }: EndProps<BallzGame, Text>): ReactElement {
  const { face, numeral } = tierOf(score);
  return (
    <>
      <p className="pa-heading">{t('gameOver')}</p>
      <p className="prize" style={{ background: face, color: numeral }}>
        <b>{score}</b>
        <small>{t('balls')}</small>
      </p>
      <p className="pa-note">{t('turnsPlayed', { turns })}</p>
    </>
  );
}
