import type { Quest } from '@pocket-arcade/core';
import { Plus, Trash2 } from 'lucide-react';
import type { ReactElement } from 'react';
import { Button } from 'react-aria-components';
import { deleteItem, ensureSpace } from '../commands/kit.ts';
import { freeName, withAdded } from '../document/kit.ts';
import { createToken } from '../document/tokens.ts';
import { edit } from '../state/document.ts';
import { Bench } from '../widgets/bench.tsx';
import { IconButton } from '../widgets/icon-button.tsx';
import { describeUse } from '../widgets/names.ts';
import { TokenFields } from '../widgets/tokens.tsx';
import { andSelectLast } from './newest.ts';

export function TokensDialog({ quest }: { quest: Quest }): ReactElement {
  const { tokens = [] } = quest;
  function add(): void {
    if (ensureSpace(quest, 'token'))
      andSelectLast(() =>
        edit(withAdded(quest, 'token', createToken(quest, freeName(quest, 'token', 'token')))),
      );
  }
  return (
    <Bench title="Tokens">
      <p className="quiet">
        A token is something that the player has: a parcel, three coins or, if it is secret, a fact such as
        “met the baker”. Items and conversations give them, and anything can wait for one. A new name is used
        everywhere at once.
      </p>
      <ul className="entries" aria-label="Tokens">
        {tokens.map((token, index) => (
          <li key={index} className="entry token">
            <TokenFields quest={quest} token={token} index={index} />
            <p className="quiet">{describeUse(quest, 'token', token.name)}</p>
            <IconButton
              icon={Trash2}
              tip="Delete"
              label={`Delete ${token.name}`}
              onPress={() => deleteItem('token', index)}
            />
          </li>
        ))}
      </ul>
      <div className="row">
        <Button className="button outlined" onPress={add}>
          <Plus aria-hidden />
          New token
        </Button>
      </div>
    </Bench>
  );
}
