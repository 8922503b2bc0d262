import { count } from '@pocket-arcade/levels';
import { Trash2, Undo2 } from 'lucide-react';
import { useEffect, type ReactElement } from 'react';
import { Button } from 'react-aria-components';
import { setView } from '../state/view.ts';
import type { Card as LevelCard } from '../storage/drafts.ts';
import { destroy, listLevels, restore, titleOf, useLevels } from '../storage/levels.ts';
import { levelOf } from '../storage/library.ts';
import { Card } from '../widgets/card.tsx';
import { IconButton } from '../widgets/icon-button.tsx';
import { LazyThumbnail } from '../widgets/picture.tsx';
import { Sheet } from '../widgets/sheet.tsx';
import { whenOf } from '../widgets/times.ts';

function askToDestroy(cards: readonly LevelCard[]): void {
  setView({ dialog: { type: 'destroy', draftIds: cards.map(({ id }) => id) } });
}

export function BinDialog(): ReactElement {
  const binned = useLevels((levels) => levels.binned);
  useEffect(() => void listLevels(), []);
  return (
    <Sheet title="Bin" onBack={() => setView({ dialog: { type: 'library' } })}>
      <div className="row spread">
        <p className="quiet">
          {binned.length === 0 && 'The bin is empty. '}A deleted level stays here, with its earlier versions,
          until you delete it for good.
        </p>
        {binned.length > 0 && (
          <Button className="button outlined" onPress={() => askToDestroy(binned)}>
            Empty the bin…
          </Button>
        )}
      </div>
      <ul className="cards" aria-label="Deleted levels">
        {binned.map((card) => (
          <Card
            key={card.id}
            picture={<LazyThumbnail load={() => levelOf(card)} />}
            title={titleOf(card)}
            detail={whenOf(card.binnedAt ?? card.savedAt)}
          >
            <Button
              className="button"
              aria-label={`Restore ${titleOf(card)}`}
              onPress={() => void restore(card)}
            >
              <Undo2 aria-hidden />
              Restore
            </Button>
            <IconButton
              icon={Trash2}
              tip="Delete for good…"
              label={`Delete ${titleOf(card)} for good…`}
              onPress={() => askToDestroy([card])}
            />
          </Card>
        ))}
      </ul>
    </Sheet>
  );
}

/** The one way to lose a level. It shows all that will go. */
export function DestroyDialog({ draftIds }: { draftIds: readonly string[] }): ReactElement {
  const { cards, binned } = useLevels();
  const doomed = [...cards, ...binned].filter(({ id }) => draftIds.includes(id));
  const skipsBin = doomed.some(({ binnedAt }) => binnedAt === null);
  const leave = (): void => setView({ dialog: { type: skipsBin ? 'library' : 'bin' } });
  const foot = (
    <div className="row ends">
      <Button className="button outlined" autoFocus onPress={leave}>
        Keep {doomed.length > 1 ? 'them' : 'it'}
      </Button>
      <Button className="button danger" onPress={() => void destroy(doomed).then(leave)}>
        <Trash2 aria-hidden />
        Delete for good
      </Button>
    </div>
  );
  return (
    <Sheet title={`Delete ${count(doomed.length, 'level')} for good?`} size="narrow" foot={foot}>
      <p className="quiet">
        {skipsBin && "The bin cannot take it, as this browser's storage is full or switched off. "}
        Earlier versions go too, and nothing brings them back.
      </p>
      <ul className={doomed.length > 4 ? 'cards small' : 'cards'} aria-label="Levels to delete">
        {doomed.map((card) => (
          <Card key={card.id} picture={<LazyThumbnail load={() => levelOf(card)} />} title={titleOf(card)} />
        ))}
      </ul>
    </Sheet>
  );
}
