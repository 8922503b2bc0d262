import type { Point } from '@pocket-arcade/core';
import type { Bubbles } from '@pocket-arcade/core/bubbles';
import type { EndProps } from '@pocket-arcade/stage';
import type { CSSProperties, ReactElement } from 'react';
import { Drawn, Lettered } from '../art/lettered.tsx';
import { INKS } from '../palette.ts';
import { MIDDLE } from '../scene/camera.ts';
import type { Text } from '../text.ts';
import { inSeconds } from '../wording.ts';
import { WON } from './lettering.ts';
import { placesOf } from './places.ts';

function levelWith({ y }: Point): CSSProperties {
  return { top: `calc(50% + ${y - MIDDLE.y} * var(--unit))` };
}

/** The words on the great scallop, which the canvas draws. */
export function End({ result, best, tall, t }: EndProps<Bubbles, Text>): ReactElement {
  const { headline, pearl } = placesOf(tall);
  const seconds = inSeconds(result.milliseconds);
  return (
    <>
      <div className="won" style={levelWith(headline)}>
        <Lettered word="won" path={WON} t={t} />
        <p>{t('outcome', { score: result.score, seconds })}</p>
      </div>
      <div className="pearl" style={levelWith(pearl)}>
        <p className="time">
          <Drawn text={t('time', { seconds })} />
        </p>
        {best !== null && (
          <p>{best === result.milliseconds ? t('record') : t('best', { seconds: inSeconds(best) })}</p>
        )}
      </div>
    </>
  );
}

const PAPER = 'M20 3C3 5 0 20 0 50S3 95 20 97H80C97 95 100 80 100 50S97 5 80 3z';
const SIDE = 'M20 3C3 5 0 20 0 50S3 95 20 97C8 93 6 78 6 50S8 7 20 3';
const RIBS = Array.from({ length: 21 }, (_, rib) => {
  const inset = 0.4 + 5.4 * Math.abs(rib / 10 - 1) ** 3;
  return `M${inset} ${12 + 3.8 * rib}l5 .6`;
}).join('');

/** The fish's paper lantern, on which the top ten is written. It stretches to fit. */
export function Crest(): ReactElement {
  return (
    <svg className="lantern" viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden>
      <path d="M50-60V0" stroke={INKS.coral} strokeWidth={6} />
      <path d="M47 100l-3 12h12l-3-12z" fill={INKS.coral} stroke={INKS.indigo} />
      <path d="M49 101l-1 11m3-11l1 11" stroke={INKS.gold} />
      <path d={PAPER} fill={INKS.cream} stroke={INKS.gold} strokeWidth={8} />
      {[undefined, 'matrix(-1 0 0 1 100 0)'].map((transform, side) => (
        <g key={side} transform={transform}>
          <path d={SIDE} fill={INKS.coral} />
          <path d={RIBS} stroke={INKS.cream} />
        </g>
      ))}
      <path d={PAPER} fill="none" stroke={INKS.indigo} />
      <path d="M24-.5H76l2 4.5H22zM22 96H78l-2 4.5H24z" fill={INKS.indigo} stroke={INKS.gold} />
    </svg>
  );
}
