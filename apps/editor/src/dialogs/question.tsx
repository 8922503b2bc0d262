import { MOST_CELLS_A_ROOM_SIDE, type Cell } from '@pocket-arcade/core';
import { count, type Choice } from '@pocket-arcade/levels';
import { FilePlus, FolderTree } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { Button } from 'react-aria-components';
import { answered, keyOf, lacksFile, useInquiry, type Inquiry, type Row } from '../storage/inquiry.ts';
import { chooseFile, chooseFolder } from '../storage/files.ts';
import { Card } from '../widgets/card.tsx';
import { NumberInput } from '../widgets/fields.tsx';
import { describeLevel } from '../widgets/names.ts';
import { LazyThumbnail, Thumbnail } from '../widgets/picture.tsx';
import { Sheet } from '../widgets/sheet.tsx';

const SHOWN_AT_FIRST = 6;

interface RowProps extends Row {
  inquiry: Inquiry;
}

/** For a size that is not among the choices. */
function RoomSize({ inquiry: { settings, choose }, question }: RowProps): ReactElement {
  const [across, down] = settings.roomSize ?? question.choices[0]?.settings.roomSize ?? [1, 1];
  const side = { lowest: 1, highest: MOST_CELLS_A_ROOM_SIDE };
  const resize = (roomSize: Cell): void =>
    choose(question, { value: roomSize.join('x'), label: roomSize.join(' × '), settings: { roomSize } });
  return (
    <div className="pairs">
      <NumberInput label="Across" value={across} {...side} onChange={(cells) => resize([cells, down])} />
      <NumberInput label="Down" value={down} {...side} onChange={(cells) => resize([across, cells])} />
    </div>
  );
}

/** The tiles or values that a choice of walls stands for. */
function wallsOf(choice?: Choice): string[] {
  return choice?.value.split(/(?<=.),/) ?? [];
}

/** Adds one tile or value to those that are wall, or takes it out. */
function WallSwitch({ inquiry, question, chosen, choice }: RowProps & { choice: Choice }): ReactElement {
  const walls = wallsOf(chosen);
  const isWall = walls.includes(choice.value);
  const wall = (isWall ? walls.filter((other) => other !== choice.value) : [...walls, choice.value]).join(
    ',',
  );
  return (
    <label className="wall-switch">
      <input
        type="checkbox"
        aria-label={`Wall: ${choice.label}`}
        checked={isWall}
        disabled={wall === ''}
        onChange={() => inquiry.choose(question, { value: wall, label: wall, settings: { wall } })}
      />
      Wall
    </label>
  );
}

function Choices(props: RowProps): ReactElement {
  const { question, chosen, inquiry } = props;
  const { setting, prompt, choices } = question;
  const [showsAll, setShowsAll] = useState(false);
  const isSingle = (choice: Choice): boolean => wallsOf(choice).length === 1;
  const takesSeveral = setting === 'wall' && choices.filter(isSingle).length > 2;

  function toCard(choice: Choice): ReactElement {
    const settings = answered(inquiry.settings, question, choice);
    return (
      <Card
        key={choice.value}
        picture={
          <LazyThumbnail
            key={inquiry.additions + keyOf(settings)}
            load={() => inquiry.preview(settings)}
            outlinesRooms={setting === 'roomSize'}
          />
        }
        title={choice.label}
        detail={choice.cells === undefined ? undefined : count(choice.cells, 'wall')}
        isChosen={choice.value === chosen?.value}
        onPress={() => inquiry.choose(question, choice)}
      >
        {takesSeveral && isSingle(choice) && <WallSwitch {...props} choice={choice} />}
      </Card>
    );
  }

  return (
    <div className="choices">
      <h3>{prompt}</h3>
      <ul className={inquiry.outcome.level ? 'cards small' : 'cards'} aria-label={prompt}>
        {(showsAll ? choices : choices.slice(0, SHOWN_AT_FIRST)).map(toCard)}
      </ul>
      {!showsAll && choices.length > SHOWN_AT_FIRST && (
        <Button className="button outlined" onPress={() => setShowsAll(true)}>
          Show all {choices.length}
        </Button>
      )}
      {setting === 'roomSize' && <RoomSize {...props} />}
    </div>
  );
}

/** The level as it would open, or what stands in its way. */
function Result({ fileName, outcome, isReading }: Inquiry): ReactElement {
  return (
    <div className="result" aria-busy={isReading}>
      {outcome.level ? (
        <>
          <Thumbnail level={outcome.level} outlinesRooms />
          <strong>{describeLevel(outcome.level)}</strong>
          {[...new Set(outcome.notes)].map((note) => (
            <p key={note} className="quiet">
              {note}
            </p>
          ))}
        </>
      ) : (
        <p className={outcome.question ? 'quiet' : 'caution'} role="status">
          {outcome.message.replace(`${fileName}: `, '')}
        </p>
      )}
      {lacksFile(outcome) && (
        <div className="row">
          <Button className="button outlined" onPress={() => void chooseFile()}>
            <FilePlus aria-hidden />
            Add files…
          </Button>
          <Button className="button outlined" onPress={() => void chooseFolder()}>
            <FolderTree aria-hidden />
            Add a folder…
          </Button>
          <span className="quiet">or drop them here</span>
        </div>
      )}
    </div>
  );
}

function Decisions({ outcome, isReading, waiting, settle }: Inquiry): ReactElement {
  const taken = outcome.level && !isReading ? outcome : undefined;
  return (
    <div className="row ends">
      <Button className="button" onPress={() => settle({ others: 'ask' })}>
        {waiting > 0 ? 'Skip' : 'Cancel'}
      </Button>
      {waiting > 0 && (
        <Button
          className="button outlined"
          isDisabled={!taken}
          onPress={() => settle({ taken, others: 'take' })}
        >
          Open, and {waiting} more as guessed
        </Button>
      )}
      <Button
        className="button primary"
        autoFocus
        isDisabled={!taken}
        onPress={() => settle({ taken, others: 'ask' })}
      >
        Open
      </Button>
    </div>
  );
}

/** Asks what a file leaves open, and shows what was guessed, with a picture of what each answer would give. */
export function QuestionDialog(): ReactElement | null {
  const { inquiry } = useInquiry();
  if (!inquiry) return null;
  const { fileName, waiting, rows, outcome } = inquiry;
  return (
    <Sheet
      key={waiting}
      title={`Opening ${fileName}`}
      size={rows.length > 0 ? 'wide' : 'narrow'}
      foot={<Decisions {...inquiry} />}
    >
      <div className={outcome.level && rows.length > 0 ? 'inquiry beside' : 'inquiry'}>
        <Result {...inquiry} />
        <div>
          {rows.map((row) => (
            <Choices key={row.question.setting} {...row} inquiry={inquiry} />
          ))}
        </div>
      </div>
    </Sheet>
  );
}
