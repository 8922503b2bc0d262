import { OPTIONS, type Bubbles } from '@pocket-arcade/core/bubbles';
import { Choice, Keys, PlayButton, useDevice, type SlotProps } from '@pocket-arcade/stage';
import type { ReactElement, ReactNode } from 'react';
import { NAME } from './art/lettering.ts';
import { controls } from './controls.ts';
import { Drawn, Lettered } from './art/lettered.tsx';
import { isLearning } from './scene/lesson.ts';
import type { Text } from './text.ts';
import { inSeconds } from './wording.ts';

type Props = SlotProps<Bubbles, Text>;

export function Start({ options, t, choose }: Props): ReactElement {
  return (
    <>
      <Lettered word="name" path={NAME} t={t} />
      <PlayButton>
        <Drawn text={t('play')} />
      </PlayButton>
      <div className="options">
        <div>
          <Drawn text={t('count')} />
          <Choice
            label={t('count')}
            values={OPTIONS.count.choices}
            chosen={options.count}
            nameOf={(count) => <Drawn text={String(count)} />}
            onChoose={(count) => choose({ count })}
          />
        </div>
        <div>
          <Drawn text={t('mode')} />
          <Choice
            label={t('mode')}
            values={OPTIONS.mode.choices}
            chosen={options.mode}
            nameOf={(mode) => <Drawn text={t(mode)} />}
            onChoose={(mode) => choose({ mode })}
          />
        </div>
      </div>
    </>
  );
}

/** The words for the gesture that the scene shows. */
export function Overlay({ snapshot, options, acted, best, t }: Props): ReactNode {
  const device = useDevice();
  const steers = options.mode === 'steer';
  if (!isLearning(options, snapshot.score, acted)) return null;
  return (
    <p className="hint call pa-row">
      {t(steers && device === 'touch' ? 'steerByTouchHint' : `${options.mode}Hint`)}
      {steers && device === 'keys' && <Keys actions={Object.keys(controls.bindings)} />}
      {best !== null && <span>{t('best', { seconds: inSeconds(best) })}</span>}
    </p>
  );
}

export function Hud({ snapshot: { round, touched }, options: { count, rounds }, t }: Props): ReactNode {
  if (touched < count || round === rounds) return null;
  return <p className="banner call">{t('round', { round: round + 1, rounds })}</p>;
}

/** The figures stand under the scene, where no bubble can hide behind them. */
export function Bar({
  snapshot: { round, touched, seconds },
  options: { count, rounds },
  t,
}: Props): ReactElement {
  return (
    <span className="tally pa-row">
      <b>
        <Drawn text={t('touched', { touched, count })} />
      </b>
      <span>{t('time', { seconds })}</span>
      <span className="round">{t('round', { round, rounds })}</span>
    </span>
  );
}
