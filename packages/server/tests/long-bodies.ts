// The longest bodies that the server has to bear, honest and not.
import { pointerAt, record, type Driver, type Replay, type Types } from '@pocket-arcade/core';
import { titleOf } from '../lib/games.ts';

/** A run of Bubbles in which a mouse moves at every one of so many ticks, off the field, before the autopilot plays. */
export async function restlessRun(seed: number, ticks: number): Promise<Replay> {
  const { rules, autopilot } = await titleOf('bubbles').load();
  let tick = 0;
  const place = (pace: number): number => Math.round(4 * (-500 + 300 * Math.sin(tick / pace))) / 4;
  const driver: Driver<Types> = (state) =>
    tick++ < ticks ? { seat: { pointer: pointerAt(place(17), place(23)) } } : autopilot(state);
  return record(rules, driver, { seed, options: { count: 3 }, ticks: 2 * ticks + 10_000 });
}

/** Scores of about so many bytes of JSON, which would take many times as much memory if they were parsed. */
export function swellingBodies(ticket: string, replay: Replay, bytes: number): Record<string, string> {
  const repeated = (item: string): string => item.repeat(bytes / item.length).slice(0, -1);
  const keys = Array.from({ length: bytes / 12 }, (_, index) => `{"${index.toString(36)}":0}`).join();
  const having = (name: string, json: string): string =>
    JSON.stringify({ ticket, replay: { ...replay, [name]: '?' } }).replace('"?"', json);
  return {
    'nested lists': '['.repeat(bytes),
    'numbers beside the changes': having('note', `[{},${repeated('0.5,')}]`),
    'keys in the options': having('options', `{"rounds":[${keys}]}`),
    'keys for changes': having('changes', `[${keys}]`),
    'empty changes': having('changes', `[${repeated('{},')}]`),
    'one long change': having('changes', `[{"tick":0,"seats":[${repeated('"ab",')}]}]`),
    'changes past the ticks': having('changes', `[${repeated('{"tick":0,"reload":false},')}]`),
  };
}
