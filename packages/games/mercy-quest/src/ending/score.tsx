import { clockOf } from '@pocket-arcade/adventure';
import type { Result } from '@pocket-arcade/core/mercy-quest';
import type { Translate } from '@pocket-arcade/stage';
import type { ReactElement, ReactNode } from 'react';
import type { Text } from '../text.ts';

function tallyOf({ friends, kills, creatures, seconds, peaceful }: Result, t: Translate<Text>): string {
  const time = clockOf(seconds);
  return peaceful
    ? t('peacefulTally', { met: peaceful.met, count: peaceful.of, time })
    : t('tally', { friends, kills, creatures, time });
}

/** The score, with a picture stitched to each side, and what it was earned by. */
export function Score({
  result,
  t,
  stitch,
}: {
  result: Result;
  t: Translate<Text>;
  stitch: ReactNode;
}): ReactElement {
  const points = result.score === null ? [] : t('points', { score: result.score }).split(/(\d+)/);
  return (
    <>
      <div className="points">
        {stitch}
        <p>
          {points.map((piece, place) => (
            <span key={place} data-figure={place % 2 === 1}>
              {piece}
            </span>
          ))}
        </p>
        {stitch}
      </div>
      <p className="tally">{tallyOf(result, t)}</p>
    </>
  );
}
