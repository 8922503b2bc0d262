import type { Runner } from '@pocket-arcade/core/butterfly-run';
import type { EndProps } from '@pocket-arcade/stage';
import type { ReactElement } from 'react';
import { Drawn, Lettered } from '../screens/lettered.tsx';
import { ACTORS, DAWN } from '../palette.ts';
import { TEXT, type Text } from '../text.ts';
import { ENDING_KIT, HEADINGS } from './kit.ts';

/** The heading, and the words on the signpost. The view draws the signpost itself, with the score on it. */
export function End({ result: { won, score }, tall, t }: EndProps<Runner, Text>): ReactElement {
  const heading = won ? 'won' : 'beaten';
  return (
    <div className="sheet outcome">
      <Lettered
        words={t(heading)}
        isOurs={t(heading) === TEXT[heading]}
        sprite={HEADINGS[heading][tall ? 'tall' : 'wide']()}
      />
      <p className="carved">
        {t(won ? 'congratulations' : 'score', { score: '' })}
        <span className="pa-hidden">{score}</span>
      </p>
    </div>
  );
}

export function Crest(): ReactElement {
  return (
    <>
      <Drawn sprite={ENDING_KIT.crest()} palette={ACTORS} />
      <div className="bank">
        <Drawn sprite={ENDING_KIT.bank()} palette={DAWN} />
      </div>
    </>
  );
}
