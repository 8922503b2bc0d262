// What the ending's and the owner's styles share. Neither is in the first load.
import { css } from '@pocket-arcade/stage';
import { LETTERING, PAPER } from '../palette.ts';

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
