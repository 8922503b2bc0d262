import { OPTIONS, type Bubbles } from '@pocket-arcade/core/bubbles';
import {
  Choice,
  Keys,
  PlayButton,
  letteringIn,
  useDevice,
  type EndProps,
  type SlotProps,
} from '@pocket-arcade/stage';
import type { ReactElement, ReactNode } from 'react';
import { FIGURES, LETTERING } from './art/lettering.ts';
import { controls } from './controls.ts';
import { TEXT, type Text } from './text.ts';
import { inSeconds } from './wording.ts';

type Props = SlotProps<Bubbles, Text>;

/** One thin stroke, repeated along a slant, swells and thins as a broad nib's does. */
const NIB = [-3, -2, -1, 0, 1, 2, 3];

/** Our own words are drawn, and a host's are set in type to match. */
function Lettered({ word, t }: { word: keyof typeof LETTERING } & Pick<Props, 't'>): ReactElement {
  if (t(word) !== TEXT[word]) return <p className="pa-heading lettered">{t(word)}</p>;
  return (
    <svg className="lettered" viewBox="-2 -2 270 68" role="img" aria-label={t(word)}>
      {NIB.map((step) => (
        <path key={step} d={LETTERING[word]} transform={`translate(${step} ${-step / 2})`} />
      ))}
    </svg>
  );
}

/** A tally is drawn too, unless a host has put words in it. */
const Figures = letteringIn(FIGURES);

export function Start({ options, t, choose }: Props): ReactElement {
  return (
    <>
      <Lettered word="name" t={t} />
      <PlayButton />
      <div className="options">
        <Choice
          label={t('count')}
          values={OPTIONS.count.choices}
          chosen={options.count}
          nameOf={String}
          onChoose={(count) => choose({ count })}
        />
        <Choice
          label={t('mode')}
          values={OPTIONS.mode.choices}
          chosen={options.mode}
          nameOf={t}
          onChoose={(mode) => choose({ mode })}
        />
      </div>
    </>
  );
}

export function Hud({ snapshot, options: { count, rounds, mode }, best, t }: Props): ReactNode {
  const { round, touched, score } = snapshot;
  const leading = useDevice() === 'touch' && mode === 'steer';
  if (score === 0) {
    return (
      <p className="hint plate pa-row">
        {t(leading ? 'steerByTouchHint' : `${mode}Hint`)}
        {best !== null && <span className="pa-note">{t('best', { seconds: inSeconds(best) })}</span>}
      </p>
    );
  }
  if (touched < count) return null;
  return (
    <div className="banner pa-column">
      {round < rounds ? (
        <p className="pa-heading plate">{t('round', { round: round + 1, rounds })}</p>
      ) : (
        <Lettered word="won" t={t} />
      )}
    </div>
  );
}

/** The figures stand under the scene, where no bubble can hide behind them. */
export function Bar({
  snapshot: { round, touched, seconds },
  options: { count, rounds },
  t,
}: Props): ReactElement {
  const byTouch = useDevice() === 'touch';
  return (
    <span className="tally pa-row">
      <b>
        <Figures text={t('touched', { touched, count })} />
      </b>
      <span>{t('time', { seconds })}</span>
      <span className="round">{t('round', { round, rounds })}</span>
      <span className="pa-wide">{!byTouch && <Keys actions={Object.keys(controls.bindings)} />}</span>
    </span>
  );
}

export function End({ result: { score, milliseconds }, t }: EndProps<Bubbles, Text>): ReactElement {
  return (
    <div className="won pa-column">
      <Lettered word="won" t={t} />
      <p className="plate">{t('outcome', { score, seconds: inSeconds(milliseconds) })}</p>
    </div>
  );
}
