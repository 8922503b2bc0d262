import { ADDED_KINDS, BARE, entitiesOf, type EntityKind, type Quest } from '@pocket-arcade/core';
import { count, quote } from '../files/refusal.ts';
import { lookOf } from './names.ts';
import type { Dialect } from './text-lines.ts';

const UNWRITTEN: EntityKind[] = ['boss', 'sign', 'checkpoint', 'goal', ...ADDED_KINDS];
const PLURALS: Record<string, string> = {
  boss: 'bosses',
  person: 'people',
  'list of conditions': 'lists of conditions',
  'look of a player or trigger': 'looks of players or triggers',
};

/** Names everything in a world that its level text will not have. */
export function lostInText(quest: Quest, dialect: Dialect): string[] {
  const { rooms, entities, legend } = quest;
  const creatures = entitiesOf(quest, 'creature');
  const triggers = entitiesOf(quest, 'trigger');
  const peopled = new Set(entities.map(({ room }) => room.join()));
  const isEmpty = ({ at, rows }: Quest['rooms'][number]): boolean =>
    rows.join('').replaceAll(BARE, '') === '' && !peopled.has(at.join());
  // What is said of an entity that is left out goes with it, and is not counted again.
  const kept = entities.filter(({ kind }) => !UNWRITTEN.includes(kind));
  const having = (field: string): number => kept.filter((entity) => field in entity).length;
  const lost: Record<string, number> = {
    introduction: Number(quest.intro !== ''),
    ending: Object.keys(quest.endings).length,
    'room name': rooms.filter(({ name }) => name).length,
    'room area': rooms.filter(({ area }) => area !== 'meadow').length,
    'tile look': Object.values(legend).filter(({ name, look }) => look !== lookOf(name)).length,
    ...Object.fromEntries(UNWRITTEN.map((kind) => [kind, entitiesOf(quest, kind).length])),
    'creature message': creatures.filter(({ message }) => message).length,
    'trigger effect': triggers.filter(
      ({ message, goal, fewestKills, branches, repeats }) =>
        message || goal || fewestKills || branches || repeats,
    ).length,
    'list of conditions': having('when'),
    'look of a player or trigger': having('look'),
    token: quest.tokens?.length ?? 0,
    work: quest.works?.length ?? 0,
    drawing: quest.art?.length ?? 0,
    ...(dialect === 'assignment-4' && {
      trigger: triggers.length,
      'background colour': [quest, ...rooms].filter(({ background }) => background).length,
      'empty room': rooms.filter(isEmpty).length,
      'follow range': creatures.filter(({ follow }) => follow && follow.range !== null).length,
      'second behaviour': creatures.filter(({ patrol, follow }) => patrol && follow).length,
    }),
  };
  const things = Object.entries(lost).flatMap(([what, amount]) =>
    amount > 0 ? count(amount, what, PLURALS[what]) : [],
  );
  if (quest.peaceful) things.push('that the world is peaceful');
  const size = quest.roomSize.join(' × ');
  return [
    `Level text has no place for the name ${quote(quest.name)}, or for the room size: read it back with rooms of ${size}.`,
    ...(things.length > 0 ? [`These are left out too: ${things.join(', ')}.`] : []),
  ];
}
