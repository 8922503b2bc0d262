import { css } from '@pocket-arcade/stage';
import { BRICK, INKS } from '../palette.ts';

/** Gives a panel the print's own inks, whatever the theme, as it stands for a thing in the scene. */
export const PAPER_CSS: string = css`
  --pa-background: ${INKS.cream};
  --pa-ink: ${INKS.indigo};
  --pa-soft: ${INKS.indigo};
  --pa-line: ${INKS.indigo};
  --pa-accent: ${INKS.coral};
  --pa-on-accent: ${INKS.indigo};
  --pa-accent-ink: ${BRICK};
  color: ${INKS.indigo};
`;
