// A ticket is signed, so that handing one out stores nothing. Pages keep them for weeks: the format has a version.
import { createHmac, randomBytes, randomInt, timingSafeEqual } from 'node:crypto';
import { dailySeed } from '@pocket-arcade/core';
import { DAY_MILLISECONDS, dayOf } from './calendar.ts';
import { playerOf } from './digest.ts';
import { Refusal } from './refusal.ts';

const VERSION = 1;
const LIFE_DAYS = 90;
/** Counted from the end of its day. After that, the day's board is closed. */
const DAILY_LIFE_DAYS = 7;

export interface Ticket {
  /** It becomes the id of the score, so that a ticket cannot make two. */
  id: string;
  game: string;
  seed: number;
  player: string;
  /** The time before which its run cannot have begun. */
  from: number;
  /** Set for a daily game. */
  day?: string;
}

export function isScoreId(id: string): boolean {
  return /^[\da-f]{20}$/.test(id);
}

/** A page whose clock is out, or that is open at midnight, may ask for the day before or after. */
function readDay(daily: true | string, now: number): string {
  if (daily === true) return dayOf(now);
  if ([-1, 0, 1].some((days) => dayOf(now + days * DAY_MILLISECONDS) === daily)) return daily;
  throw new Refusal(400, `daily must be true, or a date within a day of ${dayOf(now)}.`);
}

export function newTicket(game: string, daily: boolean | string, player: string | null, now: number): Ticket {
  const id = randomBytes(10).toString('hex');
  const ticket = { id, game, player: player ?? playerOf('ticket', id) };
  if (daily === false) return { ...ticket, seed: randomInt(2 ** 31), from: now };
  const day = readDay(daily, now);
  return { ...ticket, seed: dailySeed(game, day), from: Math.max(now, Date.parse(day)), day };
}

function signed(content: string, secret: string): string {
  const body = `${VERSION}.${content}`;
  return `${body}.${createHmac('sha256', secret).update(body).digest('base64url')}`;
}

export function writeTicket(ticket: Ticket, secret: string): string {
  return signed(Buffer.from(JSON.stringify(ticket)).toString('base64url'), secret);
}

export function readTicket(written: string, secret: string, now: number): Ticket {
  const [, content = ''] = written.split('.');
  const [given, genuine] = [Buffer.from(written), Buffer.from(signed(content, secret))];
  if (given.length !== genuine.length || !timingSafeEqual(given, genuine))
    throw new Refusal(403, 'The ticket is not one that this server gave out.');
  const ticket = JSON.parse(Buffer.from(content, 'base64url').toString()) as Ticket;
  const [start, days] = ticket.day ? [Date.parse(ticket.day), 1 + DAILY_LIFE_DAYS] : [ticket.from, LIFE_DAYS];
  const end = start + days * DAY_MILLISECONDS;
  if (now >= end) throw new Refusal(410, `The ticket ran out on ${dayOf(end)}.`);
  return ticket;
}
