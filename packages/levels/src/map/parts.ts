import type { Question, Reading } from '../files/level.ts';
import { LevelError, quote } from '../files/refusal.ts';

/** A level of an LDtk project or a map of a Tiled world, before it is read. */
export interface Part {
  name: string;
  /** What else it answers to. Several parts may share such a name, as the levels of one world do. */
  aliases: string[];
}

const ALL = 'all';

/** The parts that were asked for, which are all of them unless the reading names some. */
export function chooseParts<Each extends Part>(
  parts: readonly Each[],
  noun: 'level' | 'map',
  { level, guesses }: Reading,
): Each[] {
  if (parts.length === 0) throw new LevelError(`The file lists no ${noun}.`);
  const question: Question = {
    setting: 'level',
    prompt: `Which ${noun} is to be read?`,
    choices: [
      ...(parts.length > 1
        ? [{ value: ALL, label: `All ${parts.length} ${noun}s`, settings: { level: ALL } }]
        : []),
      ...[...new Set(parts.map(({ name }) => name))].map((name) => ({
        value: name,
        label: name,
        settings: { level: name },
      })),
    ],
  };
  if (level === undefined) {
    guesses.push(question);
    return [...parts];
  }
  const wanted = level.toLowerCase();
  const tests: ((part: Part) => boolean)[] = [
    ({ name }) => name === level,
    () => level === ALL,
    ({ name, aliases }) => [name, ...aliases].some((each) => each.toLowerCase() === wanted),
  ];
  const chosen = tests.map((test) => parts.filter(test)).find((matches) => matches.length > 0);
  if (!chosen) throw new LevelError(`No ${noun} is called ${quote(level)}.`, { question });
  return chosen;
}
