import {
  FARTHEST_PATROL_POINT,
  TOP_SPEED,
  entityKinds,
  isGoal,
  type Cell,
  type Entity,
  type EntityField,
  type EntityOf,
  type Quest,
} from '@pocket-arcade/core';
import { Plus, X } from 'lucide-react';
import type { ReactElement } from 'react';
import { Button } from 'react-aria-components';
import type { Thing } from '../document/board.ts';
import { between, shifted } from '../document/cells.ts';
import { withChanged } from '../document/edits.ts';
import { inWords } from '../document/names.ts';
import { canSpeak } from '../document/speech.ts';
import { currentLevel, edit } from '../state/document.ts';
import { canGoFurther, isWalker, withPointAdded, type Walker } from '../tools/things.ts';
import { ChoiceInput, FlagInput, Labelled, NumberInput, TextInput } from '../widgets/fields.tsx';
import { WorkChooser } from '../widgets/works.tsx';
import {
  ConversationField,
  EndingFields,
  LookField,
  TargetField,
  TokenField,
  WhenField,
  type FieldProps,
} from './story-fields.tsx';

const HINTS: Partial<Record<Entity['kind'], string>> = {
  boss: 'Appears only when every creature is dead.',
  door: 'One key opens all the door tiles that touch.',
  trigger: 'It speaks or acts when it is stepped on, or ends the game.',
  goal: 'Stepping on it ends the game.',
  checkpoint: 'The player comes back here after a fall or a reload.',
  item: 'It is picked up once, by stepping on it.',
  landmark: 'The map takes the player here from anywhere.',
};
const CHOICES: Record<string, string> = {
  solid: 'Blocks the way',
  open: 'Can be walked over',
  bridge: 'Bridges anything',
};
/** These come first, in this order. They are what is set most. */
const FOREMOST = ['name', 'to', 'message', 'branches', 'when'];
const SPEEDS = { lowest: 0, highest: TOP_SPEED, whole: false };

/** What is typed into one field in one go is one undo step. */
function put(thing: Thing, typedField?: string): void {
  edit(withChanged(currentLevel(), thing), typedField && `${thing.id} ${typedField}`);
}

function PatrolFields({ thing }: { thing: Walker }): ReactElement {
  const walker = thing.what;
  const { patrol } = walker;
  const origin = between(walker.at, thing.cell);
  const addPoint = (): void => put(withPointAdded(thing, shifted(thing.route.at(-1) ?? thing.cell, [1, 0])));
  const movePoint = (index: number, point: Cell): void =>
    put({ ...thing, route: thing.route.with(index, shifted(origin, point)) }, `point ${index}`);
  const range = { lowest: -FARTHEST_PATROL_POINT, highest: FARTHEST_PATROL_POINT };
  return (
    <>
      <FlagInput
        label="Patrols"
        value={patrol !== null}
        onChange={(on) => (on ? addPoint() : put({ ...thing, what: { ...walker, patrol: null }, route: [] }))}
      />
      {patrol && (
        <div className="nested">
          <NumberInput
            label="Patrol speed"
            value={patrol.speed}
            {...SPEEDS}
            onChange={(speed) =>
              put({ ...thing, what: { ...walker, patrol: { ...patrol, speed } } }, 'patrol speed')
            }
          />
          {patrol.points.map(([x, y], index) => (
            <div key={index} className="point" role="group" aria-label={`Point ${index + 1}`}>
              <span className="point-number">{index + 1}</span>
              <NumberInput label="x" value={x} {...range} onChange={(next) => movePoint(index, [next, y])} />
              <NumberInput label="y" value={y} {...range} onChange={(next) => movePoint(index, [x, next])} />
              <Button
                className="button icon"
                aria-label={`Remove point ${index + 1}`}
                onPress={() => put({ ...thing, route: thing.route.toSpliced(index, 1) })}
              >
                <X aria-hidden />
              </Button>
            </div>
          ))}
          <Button className="button plain" isDisabled={!canGoFurther(thing)} onPress={addPoint}>
            <Plus aria-hidden />
            Add a point
          </Button>
        </div>
      )}
    </>
  );
}

function FollowFields({ thing, creature }: { thing: Thing; creature: EntityOf<'creature'> }): ReactElement {
  const { follow } = creature;
  const change = (next: typeof follow, typedField?: string): void =>
    put({ ...thing, what: { ...creature, follow: next } }, typedField);
  return (
    <>
      <FlagInput
        label="Follows"
        value={follow !== null}
        onChange={(on) => change(on ? { speed: 2, range: 4 } : null)}
      />
      {follow && (
        <div className="nested">
          <NumberInput
            label="Follow speed"
            value={follow.speed}
            {...SPEEDS}
            onChange={(speed) => change({ ...follow, speed }, 'follow speed')}
          />
          <NumberInput
            label="Range (0 for any)"
            value={follow.range ?? 0}
            lowest={0}
            highest={1e6}
            whole={false}
            onChange={(range) => change({ ...follow, range: range || null }, 'range')}
          />
        </div>
      )}
    </>
  );
}

function isOffered({ peaceful }: Quest, entity: Entity, name: string): boolean {
  const speaks = 'branches' in entity && Boolean(entity.branches?.length);
  // A goal never waits for kills, as the checks count on every goal ending the game.
  if (name === 'fewestKills') return !isGoal(entity) && !(peaceful && Reflect.get(entity, name) === 0);
  if (name === 'message') return !speaks || Reflect.get(entity, name) !== '';
  if (name === 'repeats') return speaks || name in entity;
  return !(peaceful && (name === 'health' || name === 'damage'));
}

/** A field that is no longer offered must not go on acting. */
function withField(entity: Entity, name: string, value: unknown): Entity {
  return { ...entity, [name]: value, ...(name === 'goal' && value === true && { fewestKills: 0 }) };
}

function DataInput({ shape, ...props }: FieldProps & { shape: string }): ReactElement | false {
  const { quest, thing, entity, onChange } = props;
  switch (shape) {
    case 'patrol':
      return isWalker(thing) && <PatrolFields thing={thing} />;
    case 'follow':
      return entity.kind === 'creature' && <FollowFields thing={thing} creature={entity} />;
    case 'figure':
    case 'look':
      return <LookField {...props} role={shape === 'figure' ? shape : 'thing'} />;
    case 'conditions':
      return <WhenField {...props} />;
    case 'branches':
      return canSpeak(entity) && <ConversationField entity={entity} />;
    case 'token':
      return entity.kind === 'item' && <TokenField {...props} entity={entity} />;
    case 'entity':
      return entity.kind === 'warp' && <TargetField {...props} entity={entity} />;
    case 'ending':
      return (
        entity.kind === 'goal' && (
          <EndingFields label="Own ending" value={entity.ending} onChange={onChange} />
        )
      );
    default:
      return (
        entity.kind === 'thing' && (
          <Labelled label="Shows">
            {(id) => <WorkChooser id={id} quest={quest} value={entity.work} onChoose={onChange} />}
          </Labelled>
        )
      );
  }
}

type Inspected = Omit<FieldProps, 'onChange'>;

function FieldInput({
  name,
  field,
  ...inspected
}: Inspected & { name: string; field: EntityField }): ReactElement | null {
  const { thing, entity } = inspected;
  const value: unknown = Reflect.get(entity, name);
  const change = (next: unknown, typed?: string): void =>
    put({ ...thing, what: withField(entity, name, next) }, typed);
  const isTyped = field.type !== 'flag' && field.type !== 'choice';
  const common = {
    label: inWords(name),
    onChange: (next: unknown) => change(next, isTyped ? name : undefined),
  };
  switch (field.type) {
    case 'number':
    case 'whole':
      return (
        <NumberInput
          {...common}
          value={Number(value)}
          lowest={field.lowest}
          highest={field.highest}
          whole={field.type === 'whole'}
        />
      );
    case 'choice':
      return (
        <ChoiceInput
          {...common}
          value={String(value)}
          choices={field.choices.map(String)}
          wordsOf={(choice) => CHOICES[choice] ?? inWords(choice)}
        />
      );
    case 'text':
      return <TextInput {...common} value={String(value)} lines={name === 'name' ? 1 : 3} />;
    case 'flag':
      return <FlagInput {...common} value={value === true} />;
    case 'list':
      return null;
    case 'data':
      return <DataInput {...inspected} shape={field.shape} onChange={change} />;
  }
}

/** The fields that the table of kinds gives an entity. */
export function EntityFields(inspected: Inspected): ReactElement {
  const { quest, entity } = inspected;
  const isOfStory = canSpeak(entity) || entity.kind === 'warp';
  const rankOf = (name: string): number =>
    isOfStory && FOREMOST.includes(name) ? FOREMOST.indexOf(name) : FOREMOST.length;
  const fields = Object.entries<EntityField>(entityKinds()[entity.kind])
    .filter(([name]) => isOffered(quest, entity, name))
    .toSorted(([a], [b]) => rankOf(a) - rankOf(b));
  return (
    <>
      {HINTS[entity.kind] && <p className="quiet">{HINTS[entity.kind]}</p>}
      {fields.map(([name, field]) => (
        <FieldInput key={name} {...inspected} name={name} field={field} />
      ))}
      <p className="quiet id">
        Events call it <code>{entity.id}</code>
      </p>
    </>
  );
}
