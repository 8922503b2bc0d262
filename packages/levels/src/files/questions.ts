// The questions that more than one reader asks.
import type { Cell } from '@pocket-arcade/core';
import { KINDS, type Choice, type Kind, type Question } from './level.ts';

const MOST_WALL_CHOICES = 100;

export function wallChoice(values: readonly string[], label: string, cells: number): Choice {
  const wall = values.join(',');
  return {
    value: wall,
    label: label.replace(/^./, (first) => first.toUpperCase()),
    settings: { wall },
    cells,
  };
}

/** Offers the commonest first, after the one that was taken, if one was. */
export function wallQuestion(noun: 'value' | 'tile', choices: readonly Choice[], taken?: Choice): Question {
  const others = choices
    .filter(({ value }) => value !== taken?.value)
    .toSorted((a, b) => (b.cells ?? 0) - (a.cells ?? 0))
    .slice(0, MOST_WALL_CHOICES);
  return { setting: 'wall', prompt: `Which ${noun} is wall?`, choices: taken ? [taken, ...others] : others };
}

export function roomSizeQuestion(sizes: readonly Cell[]): Question {
  const choices = [...new Map(sizes.map((size) => [size.join('x'), size]))].map(([value, roomSize]) => ({
    value,
    label: roomSize.join(' × '),
    settings: { roomSize },
  }));
  return { setting: 'roomSize', prompt: 'How large is a room?', choices };
}

export function kindQuestion(taken: Kind): Question {
  const choices = [taken, ...KINDS.filter((kind) => kind !== taken)].map((kind) => ({
    value: kind,
    label: kind === 'maze' ? 'A maze' : 'A world',
    settings: { kind },
  }));
  return { setting: 'kind', prompt: 'Is this a maze or a world?', choices };
}
