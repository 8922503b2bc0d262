import type { Random } from '../../index.ts';
import { isTrap } from './things.ts';
import { DROP, ROOM, WEEKS } from './tuning.ts';
import type { State, Thing } from './types.ts';

/** A thing's copies are spread through the deck, so that no seed has a long run without sleep. */
function freshDeck({ table, week }: State, random: Random): number[] {
  const cards = table.flatMap(({ copies, examCopies, fromWeek }, row) => {
    const count = fromWeek > week ? 0 : copies + (WEEKS[week - 1]?.exam ? examCopies : 0);
    return Array.from({ length: count }, (_, copy) => ({ row, depth: (copy + random.next()) / count }));
  });
  return cards.toSorted((a, b) => a.depth - b.depth).map(({ row }) => row);
}

function placeFor(thing: Thing, { falling }: State, random: Random): number {
  const last = falling.at(-1);
  for (;;) {
    const x = random.integer(DROP.margin, ROOM.width - DROP.margin);
    if (!last || isTrap(last.thing) === isTrap(thing) || Math.abs(x - last.x) >= DROP.trapClearance) return x;
  }
}

/** A thing comes first in the week that introduces it, while its description is on show. */
function nextRow(state: State, random: Random): number {
  const newcomer = state.newcomers.shift();
  if (newcomer !== undefined) return newcomer;
  if (state.deck.length === 0) state.deck = freshDeck(state, random);
  return state.deck.pop() ?? 0;
}

export function newcomersOf(table: readonly Thing[], week: number): number[] {
  return table.flatMap(({ fromWeek }, row) => (fromWeek === week ? [row] : []));
}

export function deal(state: State, pace: number, random: Random): void {
  const thing = state.table[nextRow(state, random)];
  const speed = DROP.speed + DROP.speedPerPace * pace;
  if (thing) state.falling.push({ thing, x: placeFor(thing, state, random), y: DROP.y, speed });
  state.untilDrop += DROP.gapTicks;
}
