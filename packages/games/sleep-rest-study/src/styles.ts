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
  .memo,
  .tally {
    position: absolute;
    top: 85%;
    display: grid;
    place-content: center;
    height: 14%;
    box-shadow: var(--lift);
    font-size: max(12px, 2.3cqw);
    line-height: 1;
    /* Dark enough to be read through the veil of a pause. */
    color: color-mix(in srgb, ${PAPER.ink} 60%, black);
  }
  .memo {
    left: 66.6%;
    width: 19.6%;
    padding: 0 0.2em;
    overflow: clip;
    overflow-wrap: anywhere;
    rotate: -2deg;
    background: ${PAPER.mint};
    animation: pa-rise 0.25s ease-out;
  }
  .tally {
    left: 87.2%;
    width: 11%;
    rotate: 2deg;
    background: ${PAPER.gold};
    & b {
      font-size: 5.4cqw;
      font-weight: 700;
      font-variant-numeric: tabular-nums;
      animation: pa-rise 0.2s ease-out;
    }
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
    .tally {
      left: 74.6%;
      width: 10.2%;
    }
    .memo {
      inset: 100.8% 16% auto;
      width: auto;
      height: 7.6%;
      font-size: max(12px, 2.8cqw);
      rotate: -0.6deg;
    }
  }
`;
