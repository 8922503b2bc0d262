import { COUNTS, MODES, type Bubbles } from '@pocket-arcade/core/bubbles';
import { Choice, Keys, PlayButton, useDevice, type EndProps, type SlotProps } from '@pocket-arcade/stage';
import type { ReactElement, ReactNode } from 'react';
import { controls } from './controls.ts';
import { TEXT, type Text } from './text.ts';

type Props = SlotProps<Bubbles, Text>;

const B = 'v32a14 14 0 1 0 0-.1';
/** The name as one round stroke, in which every bowl is a bubble. */
const LETTERS = `M8 8${B}M50 26v15a13 13 0 0 0 26 0V26M91 8${B}M134 8${B}M177 8v38q0 8 7 8M196 40h27a14 14 0 1 0-4 10M256 29c-20-11-28 8-10 11s10 21-11 11`;

export function inSeconds(milliseconds: number): string {
  return (milliseconds / 1000).toFixed(2);
}

/** A host's own name for the game is set in type. */
function Logo({ name }: { name: string }): ReactElement {
  if (name !== TEXT.name) return <p className="pa-heading">{name}</p>;
  return (
    <svg className="logo" viewBox="0 0 266 64" role="img" aria-label={name}>
      <path className="shade" d={LETTERS} />
      <path d={LETTERS} />
      <path className="glint" d="M17 39q1-4 5-4M100 39q1-4 5-4M143 39q1-4 5-4" />
    </svg>
  );
}

export function Start({ options, t, choose }: Props): ReactElement {
  return (
    <>
      <Logo name={t('name')} />
      <PlayButton />
      <div className="pa-row">
        <Choice
          label={t('count')}
          values={COUNTS}
          chosen={options.count}
          nameOf={String}
          onChoose={(count) => choose({ count })}
        />
        <Choice
          label={t('mode')}
          values={MODES}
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
  if (score === 0) {
    return (
      <p className="hint pa-row">
        {t(`${mode}Hint`)}
        {best !== null && <span className="pa-note">{t('best', { seconds: inSeconds(best) })}</span>}
      </p>
    );
  }
  if (touched < count) return null;
  return (
    <p className="banner pa-heading">
      {round < rounds ? t('round', { round: round + 1, rounds }) : t('won')}
    </p>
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
      <b>{t('touched', { touched, count })}</b>
      <span>{t('time', { seconds })}</span>
      <span className="round">{t('round', { round, rounds })}</span>
      <span className="pa-wide">{!byTouch && <Keys actions={Object.keys(controls.bindings)} />}</span>
    </span>
  );
}

export function End({ result: { score, milliseconds }, t }: EndProps<Bubbles, Text>): ReactElement {
  return (
    <div>
      <p className="pa-heading won">{t('won')}</p>
      <p>{t('outcome', { score, seconds: inSeconds(milliseconds) })}</p>
    </div>
  );
}
