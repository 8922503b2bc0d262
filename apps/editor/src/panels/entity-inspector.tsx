import {
  FARTHEST_PATROL_POINT,
  TOP_SPEED,
  entityKinds,
  isGoal,
  type Cell,
  type Entity,
  type EntityField,
  type EntityOf,
} from '@pocket-arcade/core';
import { Plus, X } from 'lucide-react';
import type { ReactElement } from 'react';
import { Button } from 'react-aria-components';
import type { Thing } from '../document/board.ts';
import { boardOf } from '../document/board-of.ts';
import { between, shifted } from '../document/cells.ts';
import { inWords } from '../document/names.ts';
import { currentLevel, edit } from '../state/document.ts';
import { isWalker, withPointAdded, type Walker } from '../tools/things.ts';
import { ChoiceInput, FlagInput, NumberInput, TextInput } from '../widgets/fields.tsx';

const HINTS: Partial<Record<Entity['kind'], string>> = {
  boss: 'Appears only when every creature is dead.',
  door: 'One key opens all the door tiles that touch.',
  trigger: 'Unseen in the game. It shows its message, or ends the game.',
  goal: 'Stepping on it ends the game.',
  checkpoint: 'The player comes back here after a fall or a reload.',
};
const SPEEDS = { lowest: 0, highest: TOP_SPEED, whole: false };

/** What is typed into one field in one go is one undo step. */
function put(thing: Thing, typedField?: string): void {
  edit(boardOf(currentLevel()).put([thing]), typedField && `${thing.id} ${typedField}`);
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
          <Button className="button plain" onPress={addPoint}>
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

/** A goal never waits for kills, as the checks count on every goal ending the game. */
function isOffered(entity: Entity, name: string, { added }: EntityField): boolean {
  return !added && !(name === 'fewestKills' && isGoal(entity));
}

/** A field that is no longer offered must not go on acting. */
function withField(entity: Entity, name: string, value: unknown): Entity {
  return { ...entity, [name]: value, ...(name === 'goal' && value === true && { fewestKills: 0 }) };
}

function FieldInput({
  thing,
  entity,
  name,
  field,
}: {
  thing: Thing;
  entity: Entity;
  name: string;
  field: EntityField;
}): ReactElement | null {
  const value: unknown = Reflect.get(entity, name);
  const isTyped = field.type !== 'flag' && field.type !== 'choice';
  const common = {
    label: inWords(name),
    onChange: (next: unknown) =>
      put({ ...thing, what: withField(entity, name, next) }, isTyped ? name : undefined),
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
      return <ChoiceInput {...common} value={String(value)} choices={field.choices.map(String)} />;
    case 'text':
      return <TextInput {...common} value={String(value)} lines={3} />;
    case 'flag':
      return <FlagInput {...common} value={value === true} />;
    case 'list':
      return null;
    case 'data':
      if (field.shape === 'patrol' && isWalker(thing)) return <PatrolFields thing={thing} />;
      return field.shape === 'follow' && entity.kind === 'creature' ? (
        <FollowFields thing={thing} creature={entity} />
      ) : null;
  }
}

/** The fields that the table of kinds gives an entity. */
export function EntityFields({ thing, entity }: { thing: Thing; entity: Entity }): ReactElement {
  const fields = Object.entries<EntityField>(entityKinds()[entity.kind]).filter(([name, field]) =>
    isOffered(entity, name, field),
  );
  return (
    <>
      {HINTS[entity.kind] && <p className="quiet">{HINTS[entity.kind]}</p>}
      {fields.map(([name, field]) => (
        <FieldInput key={name} thing={thing} entity={entity} name={name} field={field} />
      ))}
    </>
  );
}
