import { checkOrNull, type Replay, type Rules, type Types } from '@pocket-arcade/core';

type SeatChange = NonNullable<Replay['changes'][number]['seats']>[number];

function only<Whole extends object>(whole: Whole, names: readonly (keyof Whole)[]): Partial<Whole> {
  const part: Partial<Whole> = {};
  for (const name of names) if (name in whole) part[name] = whole[name];
  return part;
}

function tidySeat({ held, pressed, move, look, pointer }: SeatChange): SeatChange {
  return {
    held,
    pressed,
    move: move && only(move, ['x', 'y']),
    look: look && only(look, ['x', 'y']),
    pointer: pointer && only(pointer, ['x', 'y', 'dx', 'dy', 'down', 'pressed', 'released']),
  };
}

/**
 * Writes what `verify` has read of a replay, up to its ending at `ticks`. Whatever else a stranger put in it
 * would be stored, and served to other visitors.
 */
export function tidyReplay({ commands: schema }: Rules<Types>, replay: Replay, ticks: number): string {
  const changes: string[] = [];
  for (const { tick, reload, seats, commands } of replay.changes) {
    if (tick >= ticks) break;
    const known = schema && commands?.map((command) => checkOrNull(schema, command));
    changes.push(JSON.stringify({ tick, reload, seats: seats?.map(tidySeat), commands: known }));
  }
  const head = only(replay, ['format', 'version', 'game', 'rulesVersion', 'seed', 'options', 'save']);
  const result = replay.result === undefined ? '' : `,"result":${JSON.stringify(replay.result)}`;
  return `${JSON.stringify({ ...head, ticks }).slice(0, -1)},"changes":[${changes.join()}]${result}}`;
}
