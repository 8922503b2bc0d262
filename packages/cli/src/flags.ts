// Says how the command answers a reader's questions.
import { count, listOf, quote, type Choice, type Question } from '@pocket-arcade/levels';
import { printable } from './disk.ts';

const FLAGS: Record<Question['setting'], string> = {
  layer: '--layer',
  wall: '--wall',
  level: '--level',
  kind: '--kind',
  roomSize: '--room-size',
};

/** A list of every tile but one may be too long to type. */
const LONGEST_VALUE = 120;

function describe({ value, label, cells }: Choice): string {
  if (cells === undefined) return JSON.stringify(value);
  const saysMore = ![value, quote(value), `Tile ${value}`, `Value ${value}`].includes(label);
  return `${JSON.stringify(value)} (${saysMore ? `${printable(label)}, ` : ''}${count(cells, 'cell')})`;
}

export function howToAnswer({ setting, choices }: Question): string {
  const typable = choices.filter(({ value }) => value.length <= LONGEST_VALUE);
  return `Choose with ${FLAGS[setting]}${typable.length > 0 ? `: ${listOf(typable.map(describe))}` : ''}.`;
}

export function describeGuess(guess: Question): string {
  const [taken, ...choices] = guess.choices;
  return `${guess.prompt} Taken: ${taken?.label}. ${howToAnswer({ ...guess, choices })}`;
}
