import type { Level } from '@pocket-arcade/levels';
import { CopyPlus, Download, History, ShieldAlert, Trash2, Undo2 } from 'lucide-react';
import { useEffect, useState, type ReactElement } from 'react';
import { Button, useFilter } from 'react-aria-components';
import { openLessons } from '../commands/level.ts';
import { withOnlyRooms } from '../document/rooms.ts';
import { SHIPPED, loadLessons } from '../document/templates.ts';
import { setView } from '../state/view.ts';
import type { Card as LevelCard } from '../storage/drafts.ts';
import { download, downloadAll } from '../storage/files.ts';
import {
  duplicate,
  listLevels,
  moveToBin,
  openLevel,
  restore,
  titleOf,
  useLevels,
} from '../storage/levels.ts';
import { branchNameOf, isUnstored, levelOf, openTemplate, useKeeping } from '../storage/library.ts';
import { usePersistence } from '../storage/persistence.ts';
import { Card } from '../widgets/card.tsx';
import { CommandButton } from '../widgets/command-button.tsx';
import { Elsewhere } from '../widgets/elsewhere.tsx';
import { IconButton } from '../widgets/icon-button.tsx';
import { describeLevel } from '../widgets/names.ts';
import { LazyThumbnail } from '../widgets/picture.tsx';
import { Sheet } from '../widgets/sheet.tsx';
import { whenOf } from '../widgets/times.ts';

/** More than this wait behind a search, so that the dialog opens at once and the templates stay near. */
const SHOWN_AT_FIRST = 12;

function OwnCard({ card, onDelete }: { card: LevelCard; onDelete: () => void }): ReactElement {
  const isOpen = useKeeping(({ draftId }) => draftId === card.id);
  const family = useLevels(({ cards }) => cards).filter((other) => other.family === card.family);
  const branch = family.length > 1 && branchNameOf(card.id, family);
  const title = titleOf(card);
  const which = branch ? `${title} (${branch})` : title;
  return (
    <Card
      picture={<LazyThumbnail key={card.revision} load={() => levelOf(card)} />}
      title={title}
      detail={whenOf(card.savedAt)}
      tags={[isOpen && 'Open now', branch, isUnstored(card) && 'Not saved']}
      onPress={() => void openLevel(card)}
    >
      <IconButton
        icon={History}
        tip="Earlier versions"
        label={`Earlier versions of ${which}`}
        onPress={() => setView({ dialog: { type: 'versions', draftId: card.id } })}
      />
      <IconButton
        icon={CopyPlus}
        tip="Duplicate"
        label={`Duplicate ${which}`}
        onPress={() => void duplicate(card)}
      />
      <IconButton icon={Trash2} tip="Move to the bin" label={`Delete ${which}`} onPress={onDelete} />
    </Card>
  );
}

function OwnLevels({ onDelete }: { onDelete: (card: LevelCard) => void }): ReactElement | null {
  const { cards, binned } = useLevels();
  const mayBeCleared = usePersistence(({ isRefused }) => isRefused) && cards.length > 0;
  const { contains } = useFilter({ sensitivity: 'base' });
  const [search, setSearch] = useState('');
  const [most, setMost] = useState(SHOWN_AT_FIRST);
  const found = cards.filter((card) => contains(titleOf(card), search.trim()));
  if (cards.length + binned.length === 0) return null;
  return (
    <>
      <div className="row heading">
        <h3>Your levels</h3>
        {(cards.length > SHOWN_AT_FIRST || search) && (
          <input
            className="input"
            type="search"
            aria-label="Find a level"
            placeholder={`Find among ${cards.length}`}
            value={search}
            onChange={({ target }) => setSearch(target.value)}
          />
        )}
        <Button className="button" isDisabled={cards.length === 0} onPress={() => void downloadAll()}>
          <Download aria-hidden />
          Download all
        </Button>
        <Button className="button" onPress={() => setView({ dialog: { type: 'bin' } })}>
          <Trash2 aria-hidden />
          {binned.length > 0 ? `Bin (${binned.length})` : 'Bin'}
        </Button>
      </div>
      {mayBeCleared && (
        <p className="caution with-icon">
          <ShieldAlert aria-hidden />
          This browser has not agreed to keep your levels. Safari clears them after a week away, so download
          them to be safe.
        </p>
      )}
      <ul className="cards" aria-label="Your levels">
        {found.slice(0, most).map((card) => (
          <OwnCard key={card.id} card={card} onDelete={() => onDelete(card)} />
        ))}
      </ul>
      {found.length === 0 && (
        <p className="quiet">{cards.length > 0 ? 'No level has that name.' : 'They are all in the bin.'}</p>
      )}
      {found.length > most && (
        <Button className="button outlined" onPress={() => setMost(most + 4 * SHOWN_AT_FIRST)}>
          Show more ({found.length - most} left)
        </Button>
      )}
    </>
  );
}

/** Says where the last level to be deleted is now. */
function Deleted({ card, onRestore }: { card: LevelCard; onRestore: () => void }): ReactElement {
  const isBinned = useLevels(({ binned }) => binned.some(({ id }) => id === card.id));
  return (
    <div className="row spread" role="status">
      <p>
        “{titleOf(card)}” {isBinned ? 'is in the bin.' : 'is in use in another tab, so it is back.'}
      </p>
      {isBinned && (
        <Button className="button outlined" onPress={onRestore}>
          <Undo2 aria-hidden />
          Restore
        </Button>
      )}
    </div>
  );
}

function loadFirstLesson(): Promise<Level | null> {
  return loadLessons().then(
    (lessons) => withOnlyRooms(lessons, (_, index) => index === 0),
    () => null,
  );
}

export function LibraryDialog(): ReactElement {
  const unreadable = useLevels((levels) => levels.unreadable);
  const [deleted, setDeleted] = useState<LevelCard | null>(null);
  useEffect(() => void listLevels(), []);

  async function remove(card: LevelCard): Promise<void> {
    if (await moveToBin(card)) setDeleted(card);
    else setView({ dialog: { type: 'destroy', draftIds: [card.id] } });
  }

  function undelete(card: LevelCard): void {
    setDeleted(null);
    void restore(card);
  }

  return (
    <Sheet title="Levels" foot={deleted && <Deleted card={deleted} onRestore={() => undelete(deleted)} />}>
      <div className="row starts">
        <CommandButton name="newMaze" look="primary" />
        <CommandButton name="newWorld" look="primary" />
        <CommandButton name="open" look="outlined" />
        <CommandButton name="openFolder" look="outlined" />
        <CommandButton name="town" look="outlined" />
        <span className="quiet">or drop or paste files anywhere</span>
      </div>
      <OwnLevels onDelete={(card) => void remove(card)} />
      {unreadable.map(({ id, record }) => (
        <div key={id} className="row">
          One draft is damaged, or from a later release.
          <Button
            className="button outlined"
            onPress={() => download('draft.json', JSON.stringify(record, null, 2))}
          >
            <Download aria-hidden />
            Download it
          </Button>
        </div>
      ))}
      <h3>Start from an example</h3>
      <ul className="cards" aria-label="Templates">
        <Card
          picture={<LazyThumbnail load={loadFirstLesson} />}
          title="First Light"
          detail="A world that teaches an idea in each room"
          tags={['Learn by example']}
          onPress={() => void openLessons()}
        />
        {SHIPPED.map((level) => (
          <Card
            key={level.name}
            picture={<LazyThumbnail load={() => level} />}
            title={level.name}
            detail={describeLevel(level)}
            onPress={() => openTemplate(level)}
          />
        ))}
      </ul>
      <Elsewhere />
    </Sheet>
  );
}
