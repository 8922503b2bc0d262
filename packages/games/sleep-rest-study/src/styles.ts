import { css } from '@pocket-arcade/stage';
import { PAPER } from './palette.ts';

// On a screen, --unit is one unit of the scene, and --side and --foot are the margins round what is framed.
export const CSS: string = css`
  --pa-radius: 0.3em;
  --pa-hand: ${PAPER.white};
  --pa-hand-line: ${PAPER.ink};
  --lift: 0.15em 0.2em ${PAPER.shadow};
  .pa-screen {
    --unit: min(100cqw / 840, 100cqh / 630);
    --side: calc(50cqw - 400 * var(--unit));
    --foot: calc(50cqh - 308 * var(--unit));
  }
  .pa-button.pa-primary {
    box-shadow: var(--lift);
  }
  .pa-start .invitation {
    position: absolute;
    inset: auto var(--side) var(--foot);
    justify-content: space-between;
    font-size: max(13px, 25 * var(--unit));
    color: ${PAPER.cream};
    .pa-button.pa-primary {
      border-color: currentColor;
    }
  }
  .pa-demo {
    align-items: end;
    justify-content: start;
  }
  .pa-lesson {
    font-weight: 700;
  }
  .memo {
    position: absolute;
    top: 83.5%;
    left: 2%;
    max-width: 96%;
    padding: 0.1em 0.6em;
    overflow: clip;
    white-space: nowrap;
    text-overflow: ellipsis;
    background: ${PAPER.mint};
    box-shadow: var(--lift);
    font-size: max(12px, 2.2cqw);
    line-height: 1.1;
    /* Dark enough to be read through the veil of a pause. */
    color: color-mix(in srgb, ${PAPER.ink} 60%, black);
    animation: pa-rise 0.25s ease-out;
  }

  &[data-tall] {
    .pa-screen {
      --unit: min(100cqw / 600, 100cqh / 910);
      --side: calc(50cqw - 280 * var(--unit));
      --foot: calc(50cqh - 440 * var(--unit));
    }
    .invitation {
      flex-direction: column;
      font-size: max(13px, 27 * var(--unit));
      .pa-primary {
        min-width: 52%;
      }
    }
    .memo {
      inset: auto 16% 3.4%;
      white-space: normal;
      overflow-wrap: anywhere;
      font-size: max(12px, 2.7cqw);
    }
  }
`;
