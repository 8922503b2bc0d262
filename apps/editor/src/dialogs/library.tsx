import type { Level } from '@pocket-arcade/levels';
import { Download, Trash2 } from 'lucide-react';
import { useEffect, useState, type ReactElement, type ReactNode } from 'react';
import { Button } from 'react-aria-components';
import { SHIPPED } from '../document/templates.ts';
import type { Draft } from '../storage/drafts.ts';
import { download } from '../storage/files.ts';
import { forget, listLevels, openDraft, openTemplate } from '../storage/library.ts';
import { CommandButton } from '../widgets/command-button.tsx';
import { describeLevel } from '../widgets/names.ts';
import { Thumbnail } from '../widgets/picture.tsx';
import { Sheet } from '../widgets/sheet.tsx';

const WHEN = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeStyle: 'short' });

interface CardProps {
  level: Level;
  title?: string;
  detail: string;
  onPress: () => void;
  children?: ReactNode;
}

export function Card({
  level,
  title = level.name || 'Untitled',
  detail,
  onPress,
  children,
}: CardProps): ReactElement {
  return (
    <li className="card">
      <Button onPress={onPress}>
        <Thumbnail level={level} />
        <strong>{title}</strong>
        <span className="quiet">{detail}</span>
      </Button>
      {children}
    </li>
  );
}

function DraftCard({ draft, onDelete }: { draft: Draft; onDelete: () => void }): ReactElement {
  const [isAsking, setAsking] = useState(false);
  return (
    <Card level={draft.level} detail={WHEN.format(draft.savedAt)} onPress={() => openDraft(draft)}>
      <Button
        className={isAsking ? 'button corner danger' : 'button corner icon'}
        aria-label={isAsking ? 'Delete for good' : `Delete ${draft.level.name}`}
        onPress={() => (isAsking ? onDelete() : setAsking(true))}
        onBlur={() => setAsking(false)}
      >
        <Trash2 aria-hidden />
        {isAsking && 'Delete for good'}
      </Button>
    </Card>
  );
}

export function LibraryDialog(): ReactElement {
  const [{ drafts, unreadable }, setLevels] = useState<Awaited<ReturnType<typeof listLevels>>>({
    drafts: [],
    unreadable: [],
  });
  useEffect(() => void listLevels().then(setLevels), []);
  return (
    <Sheet title="Levels">
      <div className="row">
        <CommandButton name="newMaze" look="primary" />
        <CommandButton name="newWorld" look="primary" />
        <CommandButton name="open" look="outlined" />
        <span className="quiet">or drop or paste a file anywhere</span>
      </div>
      {drafts.length > 0 && <h3>Your levels</h3>}
      <ul className="cards" aria-label="Your levels">
        {drafts.map((draft) => (
          <DraftCard
            key={draft.id}
            draft={draft}
            onDelete={() => void forget(draft.id).then(listLevels).then(setLevels)}
          />
        ))}
      </ul>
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
      <h3>Start from one of the games' own</h3>
      <ul className="cards" aria-label="Templates">
        {SHIPPED.map((level) => (
          <Card
            key={level.name}
            level={level}
            detail={describeLevel(level)}
            onPress={() => openTemplate(level)}
          />
        ))}
      </ul>
    </Sheet>
  );
}
