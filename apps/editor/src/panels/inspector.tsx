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
import { Button } from 'react-aria-components';
import type { CommandName } from '../commands/table.ts';
import { visit } from '../commands/warps.ts';
import type { Thing } from '../document/board.ts';
import { thingById, thingsAt } from '../document/board-of.ts';
import { nameOfThing } from '../document/names.ts';
import { changeRoom, roomAt } from '../document/rooms.ts';
import { edit } from '../state/document.ts';
import { useLevelInSight } from '../state/in-sight.ts';
import { focusCanvas, useView } from '../state/view.ts';
import { CommandButton } from '../widgets/command-button.tsx';
import { ChoiceInput, FlagInput, TextInput, TintInput } from '../widgets/fields.tsx';
import { describeLevel } from '../widgets/names.ts';
import { EntityFields } from './entity-inspector.tsx';
import { EndingFields } from './story-fields.tsx';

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
  // A list that a field has opened lies elsewhere in the page, and has keys of its own.
  if (!isDone || nativeEvent.isComposing || !event.currentTarget.contains(target as Node)) return;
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
  const { peaceful = false } = quest;
  function changeEnding(name: EndingName, ending: Ending | null, typed: string): void {
    const { [name]: _old, ...others } = quest.endings;
    edit({ ...quest, endings: ending ? { ...quest.endings, [name]: ending } : others }, typed);
  }
  return (
    <>
      <div className="with-button">
        <FlagInput label="Peaceful" value={peaceful} onChange={(on) => edit({ ...quest, peaceful: on })} />
        <span className="quiet">No sword, hearts or harm</span>
      </div>
      <details>
        <summary>Introduction, {peaceful ? 'ending' : 'endings'} and ground</summary>
        <TextInput
          label="Introduction"
          lines={3}
          value={quest.intro}
          onChange={(intro) => edit({ ...quest, intro }, 'intro')}
        />
        {ENDINGS.slice(0, peaceful ? 1 : undefined).map((name) => (
          <EndingFields
            key={name}
            label={peaceful ? 'The end' : ENDING_LABELS[name]}
            value={quest.endings[name]}
            onChange={(ending, typed) => changeEnding(name, ending, typed)}
          />
        ))}
        <TintInput
          label="One ground"
          value={quest.background}
          onChange={(background) => edit({ ...quest, background }, 'background')}
        />
      </details>
    </>
  );
}

/** A press on a cell takes what is on top, so the others there are reached from here. */
function Neighbours({ quest, thing }: { quest: Quest; thing: Thing }): ReactElement | null {
  const others = thingsAt(quest, thing.cell).filter(({ id }) => id !== thing.id);
  if (others.length === 0) return null;
  return (
    <div className="clause">
      <span className="quiet">Also in this cell</span>
      {others.map((other) => (
        <Button key={other.id} className="adder" onPress={() => visit(other.id)}>
          {nameOfThing(other)}
        </Button>
      ))}
    </div>
  );
}

/** Shows what is selected, or else the level. */
export function Inspector(): ReactElement {
  const level = useLevelInSight();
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
        {typeof what !== 'string' && level.format === QUEST_FORMAT && (
          <>
            <EntityFields quest={level} thing={thing} entity={what} />
            <Neighbours quest={level} thing={thing} />
          </>
        )}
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
      {level.format === QUEST_FORMAT && (
        <div className="row shared kit">
          {(['art', 'tokens', 'works'] as const).map((name) => (
            <CommandButton key={name} name={name} look="outlined" />
          ))}
        </div>
      )}
      <div className="row">
        <CommandButton name="resize" look="outlined" />
        {level.format !== QUEST_FORMAT && <CommandButton name="generate" look="outlined" />}
        <CommandButton name="rooms" look="outlined" />
      </div>
      {level.format === QUEST_FORMAT && <WorldFields quest={level} />}
    </Section>
  );
}
