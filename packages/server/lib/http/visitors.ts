// Keeps one visitor from using up what all share. Addresses are held here, in memory, and nowhere else.
import ipaddr from 'ipaddr.js';
import { Refusal } from '../refusal.ts';

const MINUTE_MILLISECONDS = 60_000;
/** What a request costs beside its body. */
const REQUEST_BYTES = 64 * 1024;
const BUSY_SECONDS = 5;

/** Each proxy adds the address that it heard from. Whatever stands before the owner's proxies is a stranger's word. */
export function addressOf(
  request: Request,
  connection: string | undefined,
  proxies: number,
): string | undefined {
  const forwarded = proxies > 0 ? request.headers.get('x-forwarded-for')?.split(',') : undefined;
  const written = forwarded?.at(-Math.min(proxies, forwarded.length)) ?? connection;
  // Some proxies write the port too.
  const address = written?.trim().replace(/^\[(.*)\](?::\d+)?$|^([\d.]+):\d+$/, '$1$2');
  if (!address || !ipaddr.isValid(address)) return undefined;
  // One household has a whole /64 of IPv6.
  return ipaddr.process(address).toByteArray().slice(0, 8).join('.');
}

/** Makes a function that counts a visitor's request, and refuses it past the limit. */
export function createRate(mostAMinute: number, what: string, now: () => number): (visitor: string) => void {
  const counts = new Map<string, number>();
  let start = -Infinity;
  return (visitor) => {
    const time = now();
    if (Math.abs(time - start) >= MINUTE_MILLISECONDS) {
      counts.clear();
      start = time;
    }
    const count = (counts.get(visitor) ?? 0) + 1;
    counts.set(visitor, count);
    if (count <= mostAMinute) return;
    const seconds = Math.ceil((start + MINUTE_MILLISECONDS - time) / 1000);
    throw new Refusal(429, `That is more than ${mostAMinute} ${what} in a minute.`, seconds);
  };
}

/** A request's share of what all visitors may have in memory at once. */
export interface Place {
  /** Holds so many bytes more, or refuses them. */
  take: (bytes: number) => void;
  leave: () => void;
}

/**
 * Makes a function that lets a visitor in. Once the room is full, it lets in only those who hold less than an
 * equal share, up to twice its size. It refuses the others with the sentence.
 */
export function createRoom(
  mostBytes: number,
  longestBytes: number,
  sentence: string,
): (visitor: string) => Place {
  const size = Math.max(mostBytes, longestBytes + REQUEST_BYTES);
  const held = new Map<string, number>();
  let total = 0;

  function add(visitor: string, bytes: number): number {
    const own = (held.get(visitor) ?? 0) + bytes;
    total += bytes;
    if (own > 0) held.set(visitor, own);
    else held.delete(visitor);
    return own;
  }

  return (visitor) => {
    let taken = 0;
    function leave(): void {
      add(visitor, -taken);
      taken = 0;
    }
    function take(bytes: number): void {
      taken += bytes;
      const own = add(visitor, bytes);
      if (total <= size || (own <= size / held.size && total <= 2 * size)) return;
      leave();
      throw new Refusal(429, sentence, BUSY_SECONDS);
    }
    take(REQUEST_BYTES);
    return { take, leave };
  };
}
