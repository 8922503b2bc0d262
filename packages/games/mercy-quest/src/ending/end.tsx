import { Pixels, heart } from '@pocket-arcade/adventure';
import type { Mercy } from '@pocket-arcade/core/mercy-quest';
import type { EndProps } from '@pocket-arcade/stage';
import type { CSSProperties, ReactElement } from 'react';
import { TEXT, type Text } from '../text.ts';
import { tallyOf } from '../wording.ts';
import { Story } from './story.tsx';

/** A longer heading wraps, and shrinks no further. */
const MOST_LETTERS = 14;

/** The story is on a board in the sky, and the score is stitched on a napkin at the foot of the table. */
export function End({ result, t, owner }: EndProps<Mercy, Text>): ReactElement {
  const { ending, words, score, kills } = result;
  // A host's words come first, then the world's, then ours.
  const say = (key: keyof Text, worlds = ''): string => (t(key) === TEXT[key] && worlds) || t(key);
  const story = say(`${ending}Text`, words?.text);
  const title = say(`${ending}Title`, words?.title);
  const fit: CSSProperties & { '--letters': number } = { '--letters': Math.min(title.length, MOST_LETTERS) };
  const stitch = <Pixels sprite={heart(kills === 0 ? 2 : ending === 'regret' ? 1 : 0)} />;
  const points = score === null ? [] : t('points', { score }).split(/(\d+)/);
  return (
    <>
      <div className="epilogue" dir="auto">
        <p className="pa-heading" style={fit}>
          {title}
        </p>
        <Story key={story} text={story} />
      </div>
      <div className="cloth" data-ending={ending}>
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
        {owner && (
          <p className="host" dir="auto">
            {t('guestOf', { name: owner.name })}
          </p>
        )}
      </div>
    </>
  );
}
