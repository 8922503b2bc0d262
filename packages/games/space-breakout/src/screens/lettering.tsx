import { letteringIn } from '@pocket-arcade/stage';
import { Fragment, type ReactElement } from 'react';
import { ALPHABET } from '../art/letters.ts';

export const Lettering: ReturnType<typeof letteringIn> = letteringIn(ALPHABET);

/** Cut letters that may break between words. */
export function Sentence({ text }: { text: string }): ReactElement {
  return (
    <span className="sentence">
      {text.split(' ').map((word, place) => (
        <Fragment key={place}>
          {place > 0 && ' '}
          <Lettering text={word} />
        </Fragment>
      ))}
    </span>
  );
}
