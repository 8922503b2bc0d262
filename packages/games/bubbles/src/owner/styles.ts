import { css } from '@pocket-arcade/stage';
import { INKS, MAT } from '../palette.ts';
import { PAPER_CSS } from '../art/paper.ts';

// The panel is the inside of a painted shell: a fluted coral rim, and gilded pictures on cream.
export const OWNER_CSS: string = css`
  .pa-badge {
    top: 4px;
    right: 4px;
    max-width: 30%;
    min-height: 44px;
    border-color: ${INKS.indigo};
    background: ${INKS.cream};
    color: ${INKS.indigo};
    box-shadow: 0 3px ${INKS.indigo};
  }
  @container (max-width: 420px) {
    .tally .round {
      display: none;
    }
  }
  .pa-owner {
    padding-top: 1.5em;
    background: color-mix(in srgb, ${INKS.indigo} 72%, transparent);
    > .pa-panel {
      ${PAPER_CSS}
      position: relative;
      border: 3px solid ${INKS.coral};
      border-radius: 0 0 2.6em 2.6em;
      padding-bottom: 0.6em;
      box-shadow: inset 0 0 0 3px ${INKS.gold};
      &::before {
        content: '';
        position: absolute;
        inset: -1.3em -3px 100%;
        background: radial-gradient(
            50% 100% at 50% 100%,
            ${INKS.gold} 38%,
            ${INKS.coral} 41% 58%,
            ${INKS.cream} 61% 68%,
            ${INKS.coral} 71% 97%,
            transparent
          )
          0 0 / 2.6em 100% round;
      }
    }
  }
  .pa-panel-head {
    margin-bottom: 0.4em;
    border-bottom: 2px solid ${INKS.indigo};
    background: repeating-conic-gradient(
      at 50% 500%,
      ${INKS.gold} 0 3deg,
      color-mix(in srgb, ${INKS.gold} 60%, ${INKS.cream}) 0 6deg
    );
  }
  .pa-portrait {
    box-shadow:
      0 0 0 3px ${INKS.cream},
      0 0 0 5px ${INKS.indigo};
  }
  .pa-work-picture {
    border: 3px solid ${INKS.gold};
    outline: 2px solid ${INKS.indigo};
    outline-offset: -1px;
    background: ${MAT};
  }
  .pa-work {
    text-align: center;
    .pa-work-picture {
      border-radius: 30% 30% 8% 8% / 45% 45% 12% 12%;
    }
  }
  .pa-tags li {
    border: 0;
    background: ${INKS.foam};
  }
`;
