import type { Chase } from '@pocket-arcade/core/granny-maze';
import type { SlotProps } from '@pocket-arcade/stage';
import type { ReactElement } from 'react';
import { owned } from '../parts.ts';
import type { Text } from '../text.ts';
import { tallyOf } from '../wording.ts';

/** Who has won the round that is closing. */
export function Closing(props: SlotProps<Chase, Text>): ReactElement | null {
  const { snapshot, t } = props;
  const { BragBook } = owned.get() ?? {};
  const winner = snapshot.winners.at(-1);
  if (!winner) return null;
  return (
    <>
      <p className="banner">
        <b>{t(`${winner}Round`)}</b>
        {tallyOf(snapshot, t)}
      </p>
      {BragBook && <BragBook {...props} />}
    </>
  );
}
