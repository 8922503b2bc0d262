import { SUBJECTS } from '@pocket-arcade/core/sleep-rest-study';
import type { ReactElement } from 'react';
import { Sticker } from './sticker.tsx';

/** The stickers at the head of the exercise book's page that the top ten is written on. */
export function Crest(): ReactElement {
  return (
    <div className="crest">
      {SUBJECTS.map((subject) => (
        <Sticker key={subject} subject={subject} />
      ))}
    </div>
  );
}
