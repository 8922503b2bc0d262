// What the title's styles share.
import type { Rectangle } from '@pocket-arcade/core';
import { css } from '@pocket-arcade/stage';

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
