// What the title's styles share.
import type { Rectangle } from '@pocket-arcade/core';
import { css } from '@pocket-arcade/stage';
import { LETTERING, PAPER } from '../palette.ts';

/** Lets a screen follow its still picture: `--px` is one dot, and `--left` and `--top` are the origin. */
export function overStill({ x, y, width, height }: Rectangle): string {
  return css`
    --px: min(100cqw / ${width}, 100cqh / ${height});
    --left: calc(50cqw - ${x + width / 2} * var(--px));
    --top: calc(50cqh - ${y + height / 2} * var(--px));
  `;
}

/** A border of one `--line`, with its corners left out as a sprite's are. */
export function notched(colour: string): string {
  return ['0 var(--line)', '0 calc(-1 * var(--line))', 'var(--line) 0', 'calc(-1 * var(--line)) 0']
    .map((offset) => `${offset} ${colour}`)
    .join();
}

/** Behind a sheet. It hides the logo, and lets the meadow show. */
export const NIGHTFALL: string = `linear-gradient(${LETTERING.sky} 38%, ${LETTERING.veil} 62%)`;

/** Ink on parchment, whatever the theme. */
export const ON_PAPER: string = css`
  --pa-background: ${PAPER.light};
  --pa-ink: ${PAPER.ink};
  --pa-soft: ${PAPER.ink};
  --pa-line: ${PAPER.dark};
  --pa-accent: ${PAPER.red};
  --pa-accent-ink: ${PAPER.red};
  --pa-on-accent: ${LETTERING.light};
  color: var(--pa-ink);
  background: var(--pa-background);
`;
