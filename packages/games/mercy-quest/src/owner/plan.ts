// Which room shows what: the owner at the start, and then works and skills, outwards from there.
import { clamp, type Quest, type Room, type Work } from '@pocket-arcade/core';
import { worldOf } from '@pocket-arcade/core/mercy-quest';
import type { Owner } from '@pocket-arcade/stage';
import { sitesOf, type Site } from './sites.ts';

export type Exhibit = { kind: 'owner' } | { kind: 'work'; work: Work } | { kind: 'skill'; skill: string };
export type Hanging = Site & Exhibit;

const MOST_A_ROOM = 3;

function hasBooks({ legend }: Quest, { rows }: Room): boolean {
  return rows.some((row) => Array.from(row).some((mark) => legend[mark]?.look === 'bookcase'));
}

/** A room's hangings are worked out when it is first asked for, as a world may have thousands of rooms. */
export function planOf(level: Quest, owner: Owner): (room: Room) => Hanging[] {
  const { atlas, start } = worldOf(level);
  const [homeX, homeY] = atlas.roomAt(...start)?.at ?? [0, 0];
  const farOf = ({ at: [x, y] }: Room): number => Math.abs(x - homeX) + 1.5 * Math.abs(y - homeY);
  const rooms = level.rooms.toSorted((one, other) => farOf(one) - farOf(other));
  const works = owner.works.map((work): Exhibit => ({ kind: 'work', work }));
  const skills = owner.skills.map((skill): Exhibit => ({ kind: 'skill', skill }));
  const tour = Array.from({ length: Math.max(works.length, skills.length) }, (_, place) => [
    ...works.slice(2 * place, 2 * place + 2),
    ...skills.slice(place, place + 1),
  ]).flat();
  const share = clamp(Math.ceil(tour.length / rooms.length), 1, MOST_A_ROOM);
  const known = new Map<Room, Hanging[]>();

  function exhibitsIn(room: Room): Exhibit[] {
    const rank = rooms.indexOf(room);
    const own = tour.slice(rank * share, (rank + 1) * share);
    if (rank === 0) return [{ kind: 'owner' }, ...own];
    return hasBooks(level, room) ? [...new Set([...own, ...works])].slice(0, MOST_A_ROOM) : own;
  }

  function hang(room: Room): Hanging[] {
    const exhibits = exhibitsIn(room);
    const sites = exhibits.length > 0 ? sitesOf(level, room, exhibits.length) : [];
    return exhibits.flatMap((exhibit, place) => (sites[place] ? [{ ...sites[place], ...exhibit }] : []));
  }

  return (room) => {
    const hangings = known.get(room) ?? hang(room);
    known.set(room, hangings);
    return hangings;
  };
}
