import { PIXEL_TYPE_CSS, css } from '@pocket-arcade/stage';
import { LETTERING } from '../palette.ts';
import { notched } from './measures.ts';

/** Square corners, notched edges, and `--dot` and `--line` to measure by. */
export const PIXEL_CSS: string = css`
  --pa-radius: 0px;
  ${PIXEL_TYPE_CSS}
  .pa-screen,
  .pa-layer {
    --dot: min(100cqw / 256, 100cqh / 192);
    --line: max(2px, var(--dot));
  }
  .pa-stage .pa-button {
    border: 0;
    box-shadow:
      inset 0 calc(-1.5 * var(--line)) ${LETTERING.shade},
      ${notched(LETTERING.shadow)};
    padding-bottom: calc(1.5 * var(--line));
  }
  .pa-card {
    border: 0;
    box-shadow: ${notched('var(--pa-ink)')};
  }
  .pa-card .pa-button:not(.pa-primary) {
    box-shadow: ${notched('var(--pa-line)')};
  }
`;
