import { letteringIn, type Translate } from '@pocket-arcade/stage';
import type { ReactElement } from 'react';
import { ALPHABET } from './lettering.ts';
import { TEXT, type Text } from '../text.ts';

/** One thin stroke, repeated along a slant, swells and thins as a broad nib's does. */
const NIB = [-3, -2, -1, 0, 1, 2, 3];

interface LetteredProps {
  word: keyof Text;
  path: string;
  t: Translate<Text>;
}

/** Our own headlines are drawn, and a host's are set in type to match. */
export function Lettered({ word, path, t }: LetteredProps): ReactElement {
  if (t(word) !== TEXT[word]) return <p className="pa-heading lettered">{t(word)}</p>;
  return (
    <svg className="lettered" viewBox="-2 -2 270 68" role="img" aria-label={t(word)}>
      {NIB.map((step) => (
        <path key={step} d={path} transform={`translate(${step} ${-step / 2})`} />
      ))}
    </svg>
  );
}

/** Figures and small words are drawn too, unless they need a letter that the alphabet lacks. */
export const Drawn: (props: { text: string }) => ReactElement = letteringIn(ALPHABET);
