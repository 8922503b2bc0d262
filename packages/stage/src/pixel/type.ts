import { css } from '../css.ts';

/**
 * The pixel font is wide and has no tails, so a title draws its letters and lines together, as a host's font
 * must not be. Multiply a spacing by `--tight`, and give a line height as the fallback of `--hosts-leading`.
 */
export const PIXEL_TYPE_CSS: string = css`
  --tight: 1;
  &[data-hosts-font] {
    --tight: 0;
    --hosts-leading: 1.1;
  }
`;
