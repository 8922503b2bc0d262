// The inspector's fields for what an entity says, shows, waits for and leads to.
import type { Ending, Entity, EntityOf, Quest } from '@pocket-arcade/core';
import { count } from '@pocket-arcade/levels';
import { ArrowRight, ChevronDown, Crosshair, House, MessagesSquare, X } from 'lucide-react';
import type { ReactElement } from 'react';
import { Button } from 'react-aria-components';
import { spriteOf } from '../canvas/pictures.ts';
import { makeInterior, pickTarget, visit } from '../commands/warps.ts';
import type { Thing } from '../document/board.ts';
import { thingById } from '../document/board-of.ts';
import { namesIn } from '../document/kit.ts';
import type { Speaker } from '../document/speech.ts';
import { joined, leadingTo } from '../document/warps.ts';
import { edit } from '../state/document.ts';
import { focusCanvas, openDialog } from '../state/view.ts';
import { ConditionsInput } from '../widgets/conditions.tsx';
import { FlagInput, Labelled, TextInput } from '../widgets/fields.tsx';
import { IconButton } from '../widgets/icon-button.tsx';
import { LookInput } from '../widgets/looks.tsx';
import { TargetChooser } from '../widgets/targets.tsx';
import { TokenChooser, TokenFields, TokenName } from '../widgets/tokens.tsx';

export interface FieldProps<Of extends Entity = Entity> {
  quest: Quest;
  thing: Thing;
  entity: Of;
  /** What is typed into one field in one go is one undo step. */
  onChange: (value: unknown, typed?: string) => void;
}

export function ConversationField({ entity }: { entity: Speaker }): ReactElement {
  const { branches = [] } = entity;
  const passages = branches.flatMap((branch) => [branch, ...branch.choices]);
  const pages = passages.flatMap((passage) => passage.pages);
  const tally = [
    [pages.length, 'page'],
    [passages.length - branches.length, 'choice'],
    [passages.flatMap(({ effects }) => effects).length, 'effect'],
  ] as const;
  const invitation = entity.kind === 'person' ? 'Write what they say…' : 'Add words, links or effects…';
  return (
    <Button className="conversation" onPress={() => openDialog({ type: 'script', id: entity.id })}>
      <MessagesSquare aria-hidden />
      <span>
        <strong>{branches.length > 0 ? 'Edit the conversation…' : invitation}</strong>
        {branches.length > 0 && (
          <small>
            {tally.flatMap(([amount, noun]) => (amount > 0 ? count(amount, noun) : [])).join(', ')}
          </small>
        )}
      </span>
    </Button>
  );
}

const USUAL_LOOKS: Partial<Record<Entity['kind'], string>> = {
  player: 'Red hood',
  sign: 'Sign',
  goal: 'Bell',
  trigger: 'Unseen',
  warp: 'Unseen',
};

export function LookField({
  quest,
  thing,
  entity,
  onChange,
  role,
}: FieldProps & { role: 'figure' | 'thing' }): ReactElement {
  const label = USUAL_LOOKS[entity.kind];
  const bare = { ...entity, look: '' };
  return (
    <LookInput
      quest={quest}
      label="Look"
      role={role}
      value={('look' in entity && entity.look) || ''}
      usual={label ? { label, picture: () => spriteOf({ ...thing, what: bare }, quest).canvas } : undefined}
      onChange={onChange}
    />
  );
}

export function WhenField({ quest, entity, onChange }: FieldProps): ReactElement {
  const { when = [] } = entity;
  // What bars the way is usually there until the player has something.
  const bars = entity.kind === 'door' || (entity.kind === 'thing' && entity.look === 'gate');
  return (
    <div className="clause" role="group" aria-label="When it is here">
      <span className="quiet">{when.length > 0 ? 'Here only while the player' : 'Always here'}</span>
      <ConditionsInput
        quest={quest}
        value={when}
        invitation="Only if…"
        usual={bars ? 'lacks' : 'has'}
        onChange={onChange}
      />
    </div>
  );
}

export function TokenField({ quest, entity, onChange }: FieldProps<EntityOf<'item'>>): ReactElement {
  const index = namesIn(quest, 'token').indexOf(entity.token);
  const token = quest.tokens?.[index];
  return (
    <>
      <Labelled label="Token">
        {(id) => (
          <TokenChooser id={id} quest={quest} name={`Token: ${entity.token}`} onChoose={onChange}>
            <TokenName quest={quest} name={entity.token} />
            <ChevronDown aria-hidden />
          </TokenChooser>
        )}
      </Labelled>
      {token && (
        <div className="nested">
          <TokenFields quest={quest} token={token} index={index} />
        </div>
      )}
    </>
  );
}

export function TargetField({ quest, entity: warp }: FieldProps<EntityOf<'warp'>>): ReactElement {
  const target = thingById(quest, warp.to)?.what;
  const other = typeof target === 'object' && target.kind === 'warp' ? target : null;
  const pick = { label: 'Pick a place', icon: Crosshair, choose: () => pickTarget(warp) };
  const unlink = {
    label: 'Nowhere',
    detail: 'only a place to arrive',
    icon: X,
    choose: () => edit(leadingTo(quest, warp.id, '')),
  };
  return (
    <>
      {!target && (
        <div className="row shared">
          <Button
            className="button outlined"
            onPress={() => {
              makeInterior(quest, warp);
              focusCanvas();
            }}
          >
            <House aria-hidden />
            Make a room
          </Button>
          <Button className="button outlined" onPress={pick.choose}>
            <Crosshair aria-hidden />
            {pick.label}
          </Button>
        </div>
      )}
      <Labelled label="Leads to" wide>
        {(id) => (
          <div className="with-button">
            <TargetChooser
              id={id}
              quest={quest}
              value={warp.to}
              except={warp.id}
              others={warp.to ? [pick, unlink] : []}
              onChoose={(to) => edit(joined({ quest, id: to }, warp))}
            />
            {target && <IconButton icon={ArrowRight} label="Go there" onPress={() => visit(warp.to)} />}
          </div>
        )}
      </Labelled>
      {other && (
        <FlagInput
          label="And back again"
          value={other.to === warp.id}
          onChange={(on) => edit(leadingTo(quest, other.id, on ? warp.id : ''))}
        />
      )}
    </>
  );
}

interface EndingProps {
  label: string;
  value: Ending | null | undefined;
  /** With null when it has no words of its own. */
  onChange: (ending: Ending | null, typed: string) => void;
}

export function EndingFields({ label, value, onChange }: EndingProps): ReactElement {
  const { title = '', text = '' } = value ?? {};
  const change = (next: Ending, typed: string): void =>
    onChange(next.title || next.text ? next : null, `${label} ${typed}`);
  return (
    <div className="nested" role="group" aria-label={`Ending: ${label}`}>
      <TextInput
        label={label}
        placeholder="Its title"
        value={title}
        onChange={(next) => change({ title: next, text }, 'title')}
      />
      <TextInput
        label="Last words"
        lines={2}
        value={text}
        onChange={(next) => change({ title, text: next }, 'text')}
      />
    </div>
  );
}
