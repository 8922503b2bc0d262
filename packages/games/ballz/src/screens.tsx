import { OPTIONS, type BallzGame } from '@pocket-arcade/core/ballz';
import {
  Button,
  Choice,
  Icon,
  Keys,
  PlayButton,
  RestartButton,
  letteringIn,
  useDevice,
  type SlotProps,
} from '@pocket-arcade/stage';
import type { ReactElement } from 'react';
import { ALPHABET } from './art/letters.ts';
import type { Text } from './text.ts';

type Props = SlotProps<BallzGame, Text>;

const TOOLS = [
  { type: 'fastForward', icon: 'M3 5l5 5-5 5M11 5l5 5-5 5', padButton: 'X' },
  { type: 'recall', icon: 'M10 3v10M6 9l4 4 4-4M4 17h12', padButton: 'B' },
] as const;

const Lettering = letteringIn(ALPHABET);

function Figure({ label, value }: { label: string; value: number }): ReactElement {
  return (
    <p className="sign">
      <b key={value}>
        <Lettering text={String(value)} />
      </b>
      <Lettering text={label} />
    </p>
  );
}

export function Hud({ snapshot: { balls, turn }, best, owner, t }: Props): ReactElement {
  return (
    <div className="figures" data-fair={owner ? '' : undefined}>
      <Figure label={t('best')} value={Math.max(best ?? 0, balls)} />
      <Figure label={t('balls')} value={balls} />
      <Figure label={t('turn')} value={turn} />
    </div>
  );
}

export function Start({ snapshot: { turn, aiming }, options, t, renamed, choose }: Props): ReactElement {
  const isUnderWay = turn > 1 || !aiming;
  return (
    <>
      <p className={renamed ? 'sign banner' : 'pa-hidden'}>
        <b>{t('name')}</b>
      </p>
      <div className="pa-column menu">
        <div className="pa-row">
          <PlayButton>
            <span>
              <Lettering text={t(isUnderWay ? 'continue' : 'play')} />
              {isUnderWay && (
                <small aria-hidden>
                  <Lettering text={t('savedTurn', { turn })} />
                </small>
              )}
            </span>
          </PlayButton>
          {isUnderWay && (
            <RestartButton>
              <Lettering text={t('newGame')} />
            </RestartButton>
          )}
        </div>
        <Choice
          label={t('difficulty')}
          values={OPTIONS.difficulty.choices}
          chosen={options.difficulty}
          nameOf={(difficulty) => <Lettering text={t(difficulty)} />}
          onChoose={(difficulty) => choose({ difficulty })}
        />
      </div>
    </>
  );
}

export function Overlay({ snapshot: { turn, aiming, flying, fast }, owner, t, send }: Props): ReactElement {
  const device = useDevice();
  return (
    <>
      {turn === 1 && aiming && (
        <>
          <p className="sign coach">
            {t('goal')} <em>{t('ringHint')}</em>
          </p>
          <p className="sign coach">{t(device === 'gamepad' ? 'padHint' : 'pullHint')}</p>
        </>
      )}
      <div className="pa-row tools" data-mooring={owner?.works.length ? '' : undefined}>
        {TOOLS.map(({ type, icon, padButton }) => (
          <Button
            key={type}
            {...(type === 'recall' ? { 'aria-disabled': !flying } : { 'aria-pressed': fast })}
            onPress={() => send({ type })}
          >
            <Icon path={icon} />
            <Lettering text={t(type)} />
            {device !== 'touch' && (
              <span className="pa-keys" aria-hidden>
                {device === 'keys' ? <Keys actions={[type]} /> : <kbd>{padButton}</kbd>}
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
