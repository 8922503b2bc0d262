import {
  FARTHEST_PATROL_POINT,
  TOP_SPEED,
  entityKinds,
  type Cell,
  type Entity,
  type EntityOf,
  type Field,
} from '@pocket-arcade/core';
import { Plus, X } from 'lucide-react';
import type { ReactElement } from 'react';
import { Button } from 'react-aria-components';
import type { Thing } from '../document/board.ts';
import { boardOf } from '../document/board-of.ts';
import { between, shifted } from '../document/cells.ts';
import { currentLevel, edit } from '../state/document.ts';
import { withPointAdded } from '../tools/things.ts';
import { ChoiceInput, FlagInput, NumberInput, TextInput, inWords } from '../widgets/fields.tsx';

const HINTS: Partial<Record<Entity['kind'], string>> = {
  boss: 'Appears only when every creature is dead.',
  door: 'One key opens all the door tiles that touch.',
  trigger: 'Unseen in the game. It shows its message, or ends the game.',
  goal: 'Stepping on it ends the game.',
  checkpoint: 'The player comes back here after a fall or a reload.',
};
const SPEEDS = { lowest: 0, highest: TOP_SPEED, whole: false };

function put(thing: Thing, step?: string): void {
  edit(boardOf(currentLevel()).put([thing]), step);
}

interface CreatureProps {
  thing: Thing;
  creature: EntityOf<'creature'>;
}

function PatrolFields({ thing, creature }: CreatureProps): ReactElement {
  const { patrol } = creature;
  const origin = between(creature.at, thing.cell);
  const addPoint = (): void => put(withPointAdded(thing, shifted(thing.route.at(-1) ?? thing.cell, [1, 0])));
  const movePoint = (index: number, point: Cell): void =>
    put({ ...thing, route: thing.route.with(index, shifted(origin, point)) });
  const range = { lowest: -FARTHEST_PATROL_POINT, highest: FARTHEST_PATROL_POINT };
  return (
    <>
      <FlagInput
        label="Patrols"
        value={patrol !== null}
        onChange={(on) =>
          on ? addPoint() : put({ ...thing, what: { ...creature, patrol: null }, route: [] })
        }
      />
      {patrol && (
        <div className="nested">
          <NumberInput
            label="Patrol speed"
            value={patrol.speed}
            {...SPEEDS}
            onChange={(speed) => put({ ...thing, what: { ...creature, patrol: { ...patrol, speed } } })}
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

function FollowFields({ thing, creature }: CreatureProps): ReactElement {
  const { follow } = creature;
  const change = (next: typeof follow): void => put({ ...thing, what: { ...creature, follow: next } });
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
            onChange={(speed) => change({ ...follow, speed })}
          />
          <NumberInput
            label="Range (0 for any)"
            value={follow.range ?? 0}
            lowest={0}
            highest={1e6}
            whole={false}
            onChange={(range) => change({ ...follow, range: range || null })}
          />
        </div>
      )}
    </>
  );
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
  field: Field;
}): ReactElement | null {
  const value: unknown = Reflect.get(entity, name);
  const step = field.type === 'text' ? `${thing.id} ${name}` : undefined;
  const common = {
    label: inWords(name),
    onChange: (next: unknown) => put({ ...thing, what: { ...entity, [name]: next } }, step),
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
    case 'data': {
      const Fields = field.shape === 'patrol' ? PatrolFields : FollowFields;
      return entity.kind === 'creature' ? <Fields thing={thing} creature={entity} /> : null;
    }
  }
}

/** The fields that the table of kinds gives an entity. */
export function EntityFields({ thing, entity }: { thing: Thing; entity: Entity }): ReactElement {
  const fields = Object.entries<Field>(entityKinds()[entity.kind]);
  return (
    <>
      {HINTS[entity.kind] && <p className="quiet">{HINTS[entity.kind]}</p>}
      {fields.map(([name, field]) => (
        <FieldInput key={name} thing={thing} entity={entity} name={name} field={field} />
      ))}
    </>
  );
}
