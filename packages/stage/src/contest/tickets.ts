// Tickets are fetched ahead of the runs that use them, so that Play never waits for the server.
import { dailySeed, seedNumber, text } from '@pocket-arcade/core';
import * as v from 'valibot';
import type { Shelf } from '../storage/shelf.ts';
import { openMemo } from './records.ts';
import type { Server, Ticket } from './server.ts';

/** One for the next run, and one in case the server is away after that. */
const SPARES = 2;
/** A saved game may be resumed weeks later, and there may be one for each board. */
const MOST_HELD = 12;

export interface Tickets {
  /** The seed of the next run, if a ticket has come for one. */
  nextSeed(): number | undefined;
  /** Fetches what the next runs lack: a day's ticket, or some for any run. */
  stock(day: string | null): Promise<void>;
  /** A run has begun. If a ticket is for its seed, that is kept for as long as the run may be. */
  hold(seed: number): void;
  /** A run has ended, and uses up its ticket. */
  take(seed: number): string | undefined;
}

export function openTickets(server: Server, game: string, shelf: Shelf, onFirst: () => void): Tickets {
  const schema = v.object({
    held: v.array(v.object({ server: text(), ticket: text(), seed: seedNumber() })),
  });
  const memo = openMemo(shelf, 'tickets', schema);
  const held = (): (Ticket & { server: string })[] => memo.read()?.held ?? [];
  const find = (seed: number): Ticket | undefined =>
    held().find((each) => each.seed === seed && each.server === server.address);
  /** These stay in memory, so that no two tabs play one. */
  let spares: Ticket[] = [];
  /** The days whose ticket is on its way, and null for the spares. */
  const fetching = new Set<string | null>();

  function keep(ticket: Ticket): void {
    memo.write({ held: [{ server: server.address, ...ticket }, ...held()].slice(0, MOST_HELD) });
  }

  return {
    nextSeed: () => spares[0]?.seed,
    async stock(day) {
      if (fetching.has(day)) return;
      fetching.add(day);
      try {
        // Every run of a day has the same seed, so its ticket can be held from the start.
        if (day && !find(dailySeed(game, day))) keep(await server.ticket(day));
        if (day) return;
        while (spares.length < SPARES) {
          const ticket = await server.ticket();
          if (spares.push(ticket) === 1) onFirst();
        }
      } finally {
        fetching.delete(day);
      }
    },
    hold(seed) {
      const spare = spares.find((each) => each.seed === seed);
      spares = spares.filter((each) => each !== spare);
      if (spare) keep(spare);
    },
    take(seed) {
      const { ticket } = find(seed) ?? {};
      if (ticket) memo.write({ held: held().filter((each) => each.ticket !== ticket) });
      return ticket;
    },
  };
}
