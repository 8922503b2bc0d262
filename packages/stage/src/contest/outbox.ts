// Scores on their way to a server. Each is stored before it is sent, and removed once the server has answered.
// A ticket makes only one score, so one that two tabs send, or that is sent again, still counts once.
import { packRun, text, unpackRun, type Replay } from '@pocket-arcade/core';
import * as v from 'valibot';
import type { Shelf } from '../storage/shelf.ts';
import { fromBase64url, toBase64url } from './bytes.ts';
import { readRecord, recordOf } from './records.ts';
import { Delay, Refusal, type Receipt, type Server } from './server.ts';

const PREFIX = 'outbox:';
/** A score that has had no answer for this long is said to be waiting. */
const LATE_SECONDS = 2;
const RETRY_SECONDS = { first: 2, longest: 60 };

interface Letter {
  server: string;
  name: string;
  ticket?: string;
  /** A daily run can still get its ticket afterwards. */
  day?: string;
  /** The packed replay. Without it, the letter names a run that the server has. */
  run?: string;
}

export interface Outbox {
  post(id: string, score: Pick<Letter, 'name' | 'ticket' | 'day'>, replay: Replay): void;
  /** Names a score, and any from this visit that had no name, since the list shows a player's best. */
  name(id: string, name: string): void;
  /** Tries now. */
  send(): void;
  isWaiting(): boolean;
}

export interface OutboxSettings {
  server: Server;
  shelf: Shelf;
  /** Nothing is tried again once this has aborted. What is left goes on the next visit. */
  signal: AbortSignal;
  onReceipt: (id: string, receipt: Receipt) => void;
  onFailure: (error: unknown) => void;
  onChange: () => void;
}

function replayIn(run: string): Replay {
  try {
    const { head, changes } = unpackRun(fromBase64url(run));
    return { ...Object(head), changes: [...changes] } as Replay;
  } catch (cause) {
    throw new Refusal('The run was damaged while it was waiting.', { cause });
  }
}

export function openOutbox({
  server,
  shelf,
  signal,
  onReceipt,
  onFailure,
  onChange,
}: OutboxSettings): Outbox {
  const optional = v.optional(text());
  const schema = v.object({ server: text(), name: text(), ticket: optional, day: optional, run: optional });
  /** What this visit has delivered, without the runs. */
  const delivered = new Map<string, Letter>();
  let isSending = false;
  let isLate = false;
  let waitSeconds = RETRY_SECONDS.first;
  let timer: ReturnType<typeof setTimeout> | undefined;
  signal.addEventListener('abort', () => clearTimeout(timer));

  const read = (id: string): Letter | null => readRecord(shelf, PREFIX + id, schema);
  const write = (id: string, letter: Letter | null): boolean =>
    shelf.write(PREFIX + id, letter && recordOf(letter));
  const waiting = (): string[] =>
    shelf
      .names(PREFIX)
      .map((name) => name.slice(PREFIX.length))
      .filter((id) => read(id)?.server === server.address)
      .toSorted();

  async function deliver(id: string): Promise<void> {
    if (read(id)?.ticket === undefined) {
      const { ticket } = await server.ticket(read(id)?.day);
      // Another tab may have got one meanwhile.
      const now = read(id);
      if (now) write(id, { ticket, ...now });
    }
    const { run, ...letter } = read(id) ?? {};
    const { ticket, name = '' }: Partial<Letter> = letter;
    if (ticket === undefined) return;
    const receipt = await server.submit({ ticket, name, replay: run ? replayIn(run) : undefined });
    const sent = { server: server.address, ticket, name };
    const named = read(id)?.name ?? name;
    delivered.set(id, sent);
    write(id, named === name ? null : { ...sent, name: named });
    onReceipt(id, receipt);
  }

  function after(seconds: number, task: () => void): void {
    clearTimeout(timer);
    if (!signal.aborted) timer = setTimeout(task, 1000 * seconds);
  }

  function setLate(now: boolean): void {
    isLate = now;
    onChange();
  }

  async function sendAll(): Promise<void> {
    const failed = new Set<string>();
    const next = (): string | undefined => waiting().find((id) => !failed.has(id));
    let askedSeconds = 0;
    after(LATE_SECONDS, () => setLate(true));
    for (let id = next(); id !== undefined; id = next()) {
      try {
        await deliver(id);
      } catch (error) {
        if (error instanceof Refusal) write(id, null);
        else failed.add(id);
        if (error instanceof Delay) askedSeconds = error.seconds;
        onFailure(error);
      }
    }
    isSending = false;
    if (failed.size > 0) after(askedSeconds || waitSeconds, send);
    else clearTimeout(timer);
    waitSeconds = failed.size > 0 ? Math.min(2 * waitSeconds, RETRY_SECONDS.longest) : RETRY_SECONDS.first;
    setLate(failed.size > 0);
  }

  function send(): void {
    if (isSending) return;
    isSending = true;
    void sendAll();
  }

  return {
    post(id, score, { changes, ...head }) {
      write(id, { server: server.address, ...score, run: toBase64url(packRun(head, changes)) });
      send();
    },
    name(id, name) {
      for (const each of new Set([...delivered.keys(), ...waiting()])) {
        const letter = read(each) ?? delivered.get(each);
        if (letter && letter.name !== name && (each === id || letter.name === ''))
          write(each, { ...letter, name });
      }
      send();
    },
    send,
    isWaiting: () => isLate,
  };
}
