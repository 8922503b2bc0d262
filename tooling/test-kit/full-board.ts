import type { Robot } from './robot.ts';

const NAMES = ['Owl', 'Moth', 'Twelve chars', '', 'Wren', 'Newt', 'きつね', 'Hare', 'Vole', 'Toad'];

/** Stores ten scores on the board that the game has open. */
export function fillTopTen({ page }: Robot): Promise<void> {
  return page.evaluate((names) => {
    const prefix = `pocket-arcade:default:${host.title.rules.id}:score:${encodeURIComponent(host.board())}:`;
    for (const [place, name] of names.entries())
      localStorage.setItem(
        `${prefix}full-${place}`,
        JSON.stringify({ version: 1, name, score: 40 + 13 * place * place }),
      );
  }, NAMES);
}
