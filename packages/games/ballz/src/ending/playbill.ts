import { css } from '@pocket-arcade/stage';
import { CREAM, CRIMSON, GOLD, NAVY, PAPER_LINE, RED, SHADOW } from '../palette.ts';

/** Makes a panel a circus playbill under a striped awning. It is printed, so the theme does not colour it. */
export const PLAYBILL: string = css`
  --pa-background: ${CREAM};
  --pa-ink: ${NAVY};
  --pa-soft: ${NAVY};
  --pa-line: ${PAPER_LINE};
  --pa-accent: ${CRIMSON};
  --pa-accent-ink: ${CRIMSON};
  --pa-on-accent: ${CREAM};
  position: relative;
  padding-top: 1.9em;
  border: 0.3em solid ${RED};
  border-radius: 0.7em;
  background: ${CREAM};
  box-shadow:
    0 0 0 0.2em ${GOLD},
    0 0.6em 0 0.1em ${SHADOW};
  color: ${NAVY};
  &::before {
    content: '';
    position: absolute;
    inset: -0.5em -0.6em auto;
    height: 2.2em;
    border-top: 0.4em solid ${GOLD};
    border-radius: 0.4em 0.4em 0 0;
    background: linear-gradient(90deg, ${RED} 50%, ${GOLD} 0) 0 0 / calc(100% / 6.5);
    mask:
      radial-gradient(50% 1.1em at 50% 1.1em, ${NAVY} 96%, transparent) 0 0 / calc(100% / 13),
      linear-gradient(${NAVY} 1.1em, transparent 0);
  }
  .pa-heading {
    color: ${CRIMSON};
  }
`;
