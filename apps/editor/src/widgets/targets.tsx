import type { Entity, Quest } from '@pocket-arcade/core';
import { ChevronDown } from 'lucide-react';
import type { ReactElement } from 'react';
import { spriteOf } from '../canvas/pictures.ts';
import { boardOf, thingById } from '../document/board-of.ts';
import { nameOfThing } from '../document/names.ts';
import { roomAt } from '../document/rooms.ts';
import { Chooser, type Option } from './chooser.tsx';

function roomNameOf(quest: Quest, { room }: Entity): string {
  return roomAt(quest, room)?.name.trim() || `room ${room.join(', ')}`;
}

/** The likeliest places to arrive come first. */
const ORDER: Entity['kind'][] = ['checkpoint', 'landmark', 'warp'];

interface Props {
  quest: Quest;
  id?: string;
  value: string;
  /** The id of one that may not be chosen. */
  except?: string;
  onChoose: (id: string) => void;
  /** Other ways to choose, which are listed first. */
  others: Option[];
}

/** Picks the entity at which the player arrives. */
export function TargetChooser({ quest, id, value, except, onChoose, others }: Props): ReactElement {
  const target = thingById(quest, value);
  const words =
    target && typeof target.what !== 'string'
      ? `${nameOfThing(target)} in ${roomNameOf(quest, target.what)}`
      : value
        ? 'Something that is gone'
        : 'Nowhere';
  const options = (): Option[] =>
    boardOf(quest)
      .things()
      .flatMap((thing) =>
        typeof thing.what === 'string' || thing.id === except ? [] : { thing, entity: thing.what },
      )
      .toSorted((a, b) => ORDER.indexOf(b.entity.kind) - ORDER.indexOf(a.entity.kind))
      .map(({ thing, entity }) => ({
        label: nameOfThing(thing),
        detail: `${roomNameOf(quest, entity)} · ${entity.at.join(', ')}`,
        picture: () => spriteOf(thing, quest).canvas,
        choose: () => onChoose(thing.id),
      }));
  return (
    <Chooser id={id} name={`Leads to: ${words}`} label="Places" options={() => [...others, ...options()]}>
      <span className={value && !target ? 'missing' : undefined}>{words}</span>
      <ChevronDown aria-hidden />
    </Chooser>
  );
}
