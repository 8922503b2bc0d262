import {
  AREAS,
  ENDINGS,
  QUEST_FORMAT,
  type Ending,
  type EndingName,
  type Quest,
  type Room,
} from '@pocket-arcade/core';
import { type KeyboardEvent, type ReactElement, type ReactNode } from 'react';
import type { CommandName } from '../commands/table.ts';
import { thingById } from '../document/board-of.ts';
import { nameOfThing } from '../document/names.ts';
import { changeRoom, roomAt } from '../document/rooms.ts';
import { edit, useLevel } from '../state/document.ts';
import { focusCanvas, useView } from '../state/view.ts';
import { CommandButton } from '../widgets/command-button.tsx';
import { ChoiceInput, TextInput, TintInput } from '../widgets/fields.tsx';
import { describeLevel } from '../widgets/names.ts';
import { EntityFields } from './entity-inspector.tsx';

const ENDING_LABELS: Record<EndingName, string> = {
  mercy: 'No kills',
  regret: 'Some kills',
  silence: 'All killed',
  reckoning: 'Boss beaten',
};

/** What was typed has already taken effect, so these keys only hand the others back to the level. */
function leaveField(event: KeyboardEvent): void {
  const { key, target, nativeEvent } = event;
  const isLine = target instanceof HTMLInputElement && target.type === 'text';
  const isDone =
    key === 'Escape' ? isLine || target instanceof HTMLTextAreaElement : key === 'Enter' && isLine;
  if (!isDone || nativeEvent.isComposing) return;
  event.preventDefault();
  focusCanvas();
}

function Section({
  title,
  actions = [],
  children,
}: {
  title: string;
  actions?: CommandName[];
  children?: ReactNode;
}): ReactElement {
  return (
    <section aria-label="Inspector" className="inspector" onKeyDown={leaveField}>
      <div className="section-top">
        <h2>{title}</h2>
        {actions.map((name) => (
          <CommandButton key={name} name={name} />
        ))}
      </div>
      {children}
    </section>
  );
}

function RoomFields({ quest, room }: { quest: Quest; room: Room }): ReactElement {
  const change = (changes: Partial<Room>): void =>
    edit(changeRoom(quest, room.at, changes), `${room.at.join()} ${Object.keys(changes).join()}`);
  return (
    <>
      <TextInput label="Room name" value={room.name} onChange={(name) => change({ name })} />
      <ChoiceInput label="Area" value={room.area} choices={AREAS} onChange={(area) => change({ area })} />
      <TintInput
        label="Own ground"
        value={room.background}
        onChange={(background) => change({ background })}
      />
    </>
  );
}

function WorldFields({ quest }: { quest: Quest }): ReactElement {
  function changeEnding(name: EndingName, changes: Partial<Ending>): void {
    const ending = { title: '', text: '', ...quest.endings[name], ...changes };
    const endings = Object.entries({ ...quest.endings, [name]: ending }).filter(
      ([, { title, text }]) => title || text,
    );
    edit({ ...quest, endings: Object.fromEntries(endings) }, `${name} ${Object.keys(changes).join()}`);
  }
  return (
    <details>
      <summary>Story and ground</summary>
      <TintInput
        label="One ground"
        value={quest.background}
        onChange={(background) => edit({ ...quest, background }, 'background')}
      />
      <TextInput
        label="Introduction"
        lines={3}
        value={quest.intro}
        onChange={(intro) => edit({ ...quest, intro }, 'intro')}
      />
      {ENDINGS.map((name) => (
        <div key={name} className="nested" role="group" aria-label={`Ending: ${ENDING_LABELS[name]}`}>
          <TextInput
            label={ENDING_LABELS[name]}
            value={quest.endings[name]?.title ?? ''}
            onChange={(title) => changeEnding(name, { title })}
          />
          <TextInput
            label="Ending"
            lines={2}
            value={quest.endings[name]?.text ?? ''}
            onChange={(text) => changeEnding(name, { text })}
          />
        </div>
      ))}
    </details>
  );
}

/** Shows what is selected, or else the level. */
export function Inspector(): ReactElement {
  const level = useLevel();
  const selection = useView((view) => view.selection);
  const thing = selection?.type === 'thing' && thingById(level, selection.id);
  const room = selection?.type === 'room' && level.format === QUEST_FORMAT && roomAt(level, selection.at);

  if (thing) {
    const { what } = thing;
    return (
      <Section
        key={thing.id}
        title={nameOfThing(thing)}
        actions={typeof what === 'string' ? ['delete'] : ['copy', 'duplicate', 'delete']}
      >
        {typeof what !== 'string' && <EntityFields thing={thing} entity={what} />}
      </Section>
    );
  }
  if (room) {
    return (
      <Section title={`Room ${room.at.join(', ')}`} actions={['duplicate', 'delete']}>
        <RoomFields quest={level} room={room} />
      </Section>
    );
  }
  if (selection?.type === 'area') {
    const actions: CommandName[] = ['flipAcross', 'flipDown', 'rotate', 'cut', 'copy', 'paste', 'delete'];
    return (
      <Section title={`Selection, ${selection.area.width} × ${selection.area.height}`}>
        <div className="row tight">
          {actions.map((name) => (
            <CommandButton key={name} name={name} />
          ))}
        </div>
      </Section>
    );
  }
  return (
    <Section title={describeLevel(level)}>
      <div className="row">
        <CommandButton name="resize" look="outlined" />
        {level.format !== QUEST_FORMAT && <CommandButton name="generate" look="outlined" />}
        <CommandButton name="rooms" look="outlined" />
      </div>
      {level.format === QUEST_FORMAT && <WorldFields quest={level} />}
    </Section>
  );
}
