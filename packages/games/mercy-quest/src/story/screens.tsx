// The cover and the ending of a world that is not ours, which lie over its own first and last rooms.
import { Pixels, STAR, inWords, inked, useStory } from '@pocket-arcade/adventure';
import type { Mercy } from '@pocket-arcade/core/mercy-quest';
import { useShell, type EndProps } from '@pocket-arcade/stage';
import type { CSSProperties, ReactElement } from 'react';
import { Score } from '../ending/score.tsx';
import { Story } from '../ending/story.tsx';
import type { Text } from '../text.ts';

const LONGEST_HEADING = 90;

/** Words that shrink, and are cut short at last, to fit their place. */
function Heading({ words }: { words: string }): ReactElement {
  const letters = Array.from(words);
  const shown = letters.length > LONGEST_HEADING ? `${letters.slice(0, LONGEST_HEADING).join('')}…` : words;
  const longest = Math.max(...shown.split(/\s/).map(({ length }) => length));
  const fit: CSSProperties & { '--letters': number } = {
    '--letters': Math.max(Math.min(longest, 20), shown.length / 2.5, 9),
  };
  return (
    <p className="headline" style={fit} dir="auto">
      {shown}
    </p>
  );
}

export function Masthead(): ReactElement {
  const { level } = useStory();
  const { t } = useShell();
  return (
    <div className="nameplate">
      <Heading words={inWords(t, level.name).trim() || t('name')} />
    </div>
  );
}

export function Finis({ result, t }: EndProps<Mercy, Text>): ReactElement {
  const { words } = result;
  const text = inWords(t, words?.text ?? '') || t('thanks');
  return (
    <div className="finis">
      <div className="nameplate" dir="auto">
        <Heading words={inWords(t, words?.title ?? '') || t('theEnd')} />
        <Story key={text} text={text} />
      </div>
      <div className="cloth">
        <Score result={result} t={t} stitch={<Pixels sprite={inked(STAR)} />} />
      </div>
    </div>
  );
}
