import type { Level } from '@pocket-arcade/levels';
import { CopyPlus, Undo2 } from 'lucide-react';
import { useEffect, useState, type ReactElement } from 'react';
import { Button } from 'react-aria-components';
import { notify, setView } from '../state/view.ts';
import type { Card as LevelCard } from '../storage/drafts.ts';
import { addCopy, listLevels, openLevel, titleOf, useLevels } from '../storage/levels.ts';
import { goBackTo, levelOf } from '../storage/library.ts';
import { KEPT_OF_EACH, MOST_VERSIONS } from '../storage/thinning.ts';
import { listVersions, readVersion, type Version } from '../storage/versions.ts';
import { Card } from '../widgets/card.tsx';
import { IconButton } from '../widgets/icon-button.tsx';
import { LazyThumbnail } from '../widgets/picture.tsx';
import { Sheet } from '../widgets/sheet.tsx';
import { clockOf, dayOf } from '../widgets/times.ts';

function VersionCard({ card, version }: { card: LevelCard; version: Version }): ReactElement {
  const when = `${dayOf(version.savedAt)}, ${clockOf(version.savedAt)}`;
  const read = (): Promise<Level | null> => readVersion(version).catch(() => null);

  async function withLevel(act: (level: Level) => Promise<void>): Promise<void> {
    const level = await read();
    if (level) await act(level);
    else notify('error', 'That version cannot be read');
  }

  async function goBack(level: Level): Promise<void> {
    if (!(await openLevel(card))) return;
    goBackTo(level);
    notify('note', `Went back to ${when}`, 'What it replaced is among the earlier versions, and in Undo.');
  }

  return (
    <Card
      picture={<LazyThumbnail load={read} />}
      title={clockOf(version.savedAt)}
      detail={dayOf(version.savedAt)}
      tags={[version.before === 'loss' && 'Before a large change']}
    >
      <Button className="button" aria-label={`Go back to ${when}`} onPress={() => void withLevel(goBack)}>
        <Undo2 aria-hidden />
        Go back
      </Button>
      <IconButton
        icon={CopyPlus}
        tip="Add as a copy"
        label={`Add a copy from ${when}`}
        onPress={() => void withLevel(addCopy)}
      />
    </Card>
  );
}

export function VersionsDialog({ draftId }: { draftId: string }): ReactElement {
  const cards = useLevels((levels) => levels.cards);
  // Another tab may have carried the draft on.
  const card = cards.find(({ id }) => id === draftId) ?? cards.find(({ parent }) => parent?.id === draftId);
  const [versions, setVersions] = useState<Version[] | null>(null);
  const family = card?.family;
  useEffect(() => void listLevels(), []);
  useEffect(() => {
    if (family) void listVersions(family).then(setVersions, () => setVersions([]));
  }, [family]);
  return (
    <Sheet
      title={card ? `Versions of “${titleOf(card)}”` : 'Versions'}
      onBack={() => setView({ dialog: { type: 'library' } })}
    >
      {card && (
        <ul className="cards" aria-label="Versions">
          <Card
            picture={<LazyThumbnail key={card.revision} load={() => levelOf(card)} />}
            title={clockOf(card.savedAt)}
            detail={dayOf(card.savedAt)}
            tags={['As it is now']}
          />
          {versions?.map((version) => (
            <VersionCard key={version.savedAt + version.before} card={card} version={version} />
          ))}
        </ul>
      )}
      <p className="quiet">
        {versions?.length === 0 && <strong>There are none yet. </strong>}A version is kept at each visit, each
        minute of work and before each large change. Up to {MOST_VERSIONS} stay: the last {KEPT_OF_EACH}, the
        last {KEPT_OF_EACH} from before a large change, and one for each of the last {KEPT_OF_EACH} minutes,
        hours, days and months in which you worked on it.
      </p>
    </Sheet>
  );
}
