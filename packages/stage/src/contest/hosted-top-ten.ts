import type { Types } from '@pocket-arcade/core';
import { PLACES } from '../storage/scores.ts';
import { createTopTen, entryOf, type Latest, type Standings, type TopTen } from '../storage/top-ten.ts';
import type { Elsewhere } from './kept-top-ten.ts';
import { tidyName } from './names.ts';
import { openOutbox } from './outbox.ts';
import { Delay, Refusal, openServer, type Row, type Server } from './server.ts';
import { openTickets } from './tickets.ts';

/** What a player should know of their scores. */
export interface Delivery {
  /** The last run had no ticket, and is ranked only in this browser. */
  isLocal: boolean;
  isWaiting: boolean;
  /** The server's sentence. */
  refusal: string | null;
  /** The server's id for the last run. */
  id: string | undefined;
  /** Rises whenever the server's lists may have changed. */
  receipts: number;
}

export interface HostedSettings<T extends Types> extends Elsewhere<T> {
  address: string;
  /** The day of the present run, if it is a daily one. */
  day: () => string | null;
  onDelivery: (delivery: Delivery) => void;
  /** A ticket has come, where there was none. */
  onTicket: () => void;
}

export interface Hosted {
  server: Server;
  topTen: TopTen;
  nextSeed(): number | undefined;
  /** A person's run has had its first tick. */
  begin(seed: number): void;
  /** Tries again whatever failed. */
  reconnect(): void;
}

/** The top ten of a score server. Every score is also kept in this browser, whatever becomes of it there. */
export function openHosted<T extends Types>(settings: HostedSettings<T>): Hosted {
  const { rules, shelf, signal, boardOf, day } = settings;
  const server = openServer(settings.address, rules.id, shelf);
  const tickets = openTickets(server, rules.id, shelf, () => signal.aborted || settings.onTicket());
  let delivery: Delivery = { isLocal: false, isWaiting: false, refusal: null, id: undefined, receipts: 0 };
  let own: Standings = { scores: [], unavailable: false, latest: null };
  let board = '';
  /** Null until the server has listed this board. */
  let rows: Row[] | null = null;
  let latest: Latest | null = null;
  /** The host hears once of each outage. */
  let isAway = false;

  const local = createTopTen({
    ...settings,
    onChange(standings) {
      own = standings;
      announce();
    },
  });
  const outbox = openOutbox({
    server,
    shelf,
    signal,
    onReceipt(id, receipt) {
      const isLatest = id === latest?.id;
      if (latest && isLatest && receipt.nameRefused) latest = { ...latest, name: '' };
      announce({
        receipts: delivery.receipts + 1,
        ...(isLatest && { id: receipt.id, refusal: receipt.nameRefused ?? null }),
      });
      fetchRows();
      stock();
    },
    onFailure(error) {
      if (!(error instanceof Refusal)) return onFailure(error);
      announce({ refusal: error.message });
      if (!signal.aborted) settings.onError(error);
    },
    onChange: () => announce({ isWaiting: outbox.isWaiting() }),
  });

  function announce(changes?: Partial<Delivery>): void {
    delivery = { ...delivery, ...changes };
    if (signal.aborted) return;
    const rank = rows?.find(({ id }) => id === delivery.id)?.rank;
    const scores = rows?.slice(0, PLACES) ?? [];
    settings.onDelivery(delivery);
    settings.onChange(
      delivery.isLocal ? own : { scores, unavailable: false, latest: latest && { ...latest, rank } },
    );
  }

  function onFailure(error: unknown): void {
    // A run that came before its time is no failure of the server's.
    if (isAway || signal.aborted || (error instanceof Delay && error.seconds > 0)) return;
    isAway = true;
    settings.onError(error);
  }

  function stock(): void {
    if (!signal.aborted) tickets.stock(day()).catch(onFailure);
  }

  function fetchRows(): void {
    const asked = board;
    if (signal.aborted) return;
    server.list(asked, 'all').then((listed) => {
      isAway = false;
      if (asked === board) rows = listed;
      return announce();
    }, onFailure);
  }

  outbox.send();
  return {
    server,
    nextSeed: () => tickets.nextSeed(),
    begin(seed) {
      tickets.hold(seed);
      stock();
    },
    reconnect() {
      outbox.send();
      stock();
    },
    topTen: {
      boardOf,
      open(options) {
        [latest, delivery] = [null, { ...delivery, isLocal: false, refusal: null, id: undefined }];
        if (boardOf(options) !== board) {
          [board, rows] = [boardOf(options), null];
          fetchRows();
        }
        local.open(options);
        stock();
      },
      refresh: () => local.refresh(),
      offer(result, replay, options) {
        const entry = entryOf(settings, result, replay, options);
        if (!entry) return;
        const [ticket, today] = [tickets.take(replay.seed), day() ?? undefined];
        local.offer(result, replay, options);
        // A run that began from a save without its input cannot be checked.
        if (replay.save || replay.cut || !(ticket ?? today)) return announce({ isLocal: true });
        latest = entry;
        outbox.post(entry.id, { ticket, day: today, name: tidyName(entry.name) }, replay);
        announce();
      },
      rename(name) {
        if (latest?.fate === 'naming') latest = { ...latest, name };
        local.rename(name);
        announce();
      },
      settle() {
        if (latest?.fate === 'naming') {
          latest = { ...latest, fate: 'kept' };
          outbox.name(latest.id, tidyName(latest.name));
        }
        local.settle();
        announce();
      },
    },
  };
}
