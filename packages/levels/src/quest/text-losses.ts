import { BARE, entitiesOf, type Quest } from '@pocket-arcade/core';
import { count, quote } from '../files/refusal.ts';
import { lookOf } from './names.ts';
import type { Dialect } from './text-lines.ts';

/** Names everything in a world that its level text will not have. */
export function lostInText(quest: Quest, dialect: Dialect): string[] {
  const { rooms, entities, legend } = quest;
  const creatures = entitiesOf(quest, 'creature');
  const triggers = entitiesOf(quest, 'trigger');
  const isEmpty = ({ at, rows }: Quest['rooms'][number]): boolean =>
    rows.join('').replaceAll(BARE, '') === '' && !entities.some(({ room }) => room.join() === at.join());
  const lost: Record<string, number> = {
    introduction: Number(quest.intro !== ''),
    ending: Object.keys(quest.endings).length,
    'room name': rooms.filter(({ name }) => name).length,
    'room area': rooms.filter(({ area }) => area !== 'meadow').length,
    'tile look': Object.values(legend).filter(({ name, look }) => look !== lookOf(name)).length,
    boss: entitiesOf(quest, 'boss').length,
    sign: entitiesOf(quest, 'sign').length,
    checkpoint: entitiesOf(quest, 'checkpoint').length,
    goal: entitiesOf(quest, 'goal').length,
    'creature message': creatures.filter(({ message }) => message).length,
    'trigger effect': triggers.filter(({ message, goal, fewestKills }) => message || goal || fewestKills)
      .length,
    ...(dialect === 'assignment-4' && {
      trigger: triggers.length,
      'background colour': [quest, ...rooms].filter(({ background }) => background).length,
      'empty room': rooms.filter(isEmpty).length,
      'follow range': creatures.filter(({ follow }) => follow && follow.range !== null).length,
      'second behaviour': creatures.filter(({ patrol, follow }) => patrol && follow).length,
    }),
  };
  const things = Object.entries(lost).flatMap(([what, amount]) => (amount > 0 ? count(amount, what) : []));
  const size = quest.roomSize.join(' × ');
  return [
    `Level text has no place for the name ${quote(quest.name)}, or for the room size: read it back with rooms of ${size}.`,
    ...(things.length > 0 ? [`These are left out too: ${things.join(', ')}.`] : []),
  ];
}
