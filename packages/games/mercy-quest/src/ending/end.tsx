import { Pixels, heart, inWords } from '@pocket-arcade/adventure';
import type { Mercy } from '@pocket-arcade/core/mercy-quest';
import type { EndProps } from '@pocket-arcade/stage';
import type { CSSProperties, ReactElement } from 'react';
import { useStoried } from '../screens/use-storied.ts';
import { TEXT, type Text } from '../text.ts';
import { Score } from './score.tsx';
import { Story } from './story.tsx';

/** A longer heading wraps, and shrinks no further. */
const MOST_LETTERS = 14;

/** The story is on a board in the sky, and the score is stitched on a napkin at the foot of the table. */
function Supper({ result, t, owner }: EndProps<Mercy, Text>): ReactElement {
  const { ending, words, kills } = result;
  // A host's words come first, then the world's, then ours.
  const say = (key: keyof Text, worlds = ''): string => {
    const translated = inWords(t, worlds);
    return ((translated !== worlds || t(key) === TEXT[key]) && translated) || t(key);
  };
  const story = say(`${ending}Text`, words?.text);
  const title = say(`${ending}Title`, words?.title);
  const fit: CSSProperties & { '--letters': number } = { '--letters': Math.min(title.length, MOST_LETTERS) };
  const stitch = <Pixels sprite={heart(kills === 0 ? 2 : ending === 'regret' ? 1 : 0)} />;
  return (
    <>
      <div className="epilogue" dir="auto">
        <p className="pa-heading" style={fit}>
          {title}
        </p>
        <Story key={story} text={story} />
      </div>
      <div className="cloth" data-ending={ending}>
        <Score result={result} t={t} stitch={stitch} />
        {owner && (
          <p className="host" dir="auto">
            {t('guestOf', { name: owner.name })}
          </p>
        )}
      </div>
    </>
  );
}

export function End(props: EndProps<Mercy, Text>): ReactElement {
  const story = useStoried(props.options);
  return story ? <story.Finis {...props} /> : <Supper {...props} />;
}
