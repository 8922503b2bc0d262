import type { Pong } from '@pocket-arcade/core/blindspot-pong';
import type { EndProps } from '@pocket-arcade/stage';
import type { ReactElement } from 'react';
import { setWord } from '../art/lettering.ts';
import { owned } from '../parts.ts';
import type { Text } from '../text.ts';
import { nameOf } from '../wording.ts';

/** A longer line would be too small to carry an inline. */
const LONGEST_DRAWN = 14;

/** A line of the result, in capitals with an inline or, where those will not do, in the theme's font. */
function Line({ className, text }: { className: string; text: string }): ReactElement {
  const line = text.length > LONGEST_DRAWN ? null : setWord(text);
  return (
    <p className={className}>
      {line && (
        <svg aria-hidden viewBox={`-1.5 -1.5 ${line.width + 3} 11`}>
          <path d={line.path} />
          <path d={line.path} />
        </svg>
      )}
      <bdi className={line ? 'pa-hidden' : undefined}>{text}</bdi>
    </p>
  );
}

/** The result in the pupil of the great eye, and the score under its lower lid. */
export function End(props: EndProps<Pong, Text>): ReactElement {
  const { result, options, owner, t } = props;
  const name = nameOf(options, result.winner, t, props);
  const examiner = owner && owned.get()?.shortened(owner.name);
  return (
    <div className="outcome">
      <div className="pupil">
        <Line className="verdict" text={name === t('you') ? t('youWin') : t('wins', { name })} />
        <Line className="points" text={`${result.left}–${result.right}`} />
        <p>{t('longestRally', { rally: result.longestRally })}</p>
      </div>
      <div className="tally">
        <p>{t('score', { score: '' })}</p>
        <Line className="total" text={String(result.score)} />
      </div>
      {examiner && <p className="examiner">{t('examiner', { name: `\u2068${examiner}\u2069` })}</p>}
    </div>
  );
}
