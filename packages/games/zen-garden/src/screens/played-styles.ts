import { css } from '@pocket-arcade/stage';
import { TRIM } from '../palette.ts';
import { dots } from '../styles.ts';

export const PLAYED_CSS: string = css`
  .hint {
    flex: 1;
    min-width: 0;
    text-align: left;
    white-space: normal;
    font-size: clamp(12px, 2.4cqw, 16px);
    line-height: 1.1;
    color: var(--pa-ink);
  }
  .pa-lesson {
    --pa-hand: ${TRIM.paper};
    --pa-hand-line: ${TRIM.dark};
    --pa-lesson: ${TRIM.paper};
    font-size: max(12px, 6 * var(--dot));
    & p {
      color: ${TRIM.dark};
      box-shadow:
        0 0 0 var(--dot) ${TRIM.dark},
        0 ${dots(2)} 0 var(--dot) ${TRIM.shade};
    }
  }
  .veil {
    position: absolute;
    inset: -200%;
    pointer-events: auto;
  }
  .keepsake {
    font-size: max(12px, 7 * var(--dot));
    animation: pa-enter 0.6s ease-in;
    .pa-button.pa-primary {
      min-height: max(44px, 20 * var(--dot));
    }
  }
  .pa-button.pa-save,
  .pa-button.admire {
    min-height: max(44px, 20 * var(--dot));
    padding: 0 1em;
    border: 0;
    border-radius: 0;
    font-size: inherit;
    font-weight: 400;
    white-space: nowrap;
    color: ${TRIM.dark};
    background: ${TRIM.gold};
    box-shadow:
      inset 0 0 0 var(--dot) ${TRIM.dark},
      inset ${dots(2)} ${dots(2)} ${TRIM.gleam},
      inset ${dots(-2)} ${dots(-3)} ${TRIM.shade};
    outline-offset: 2px;
  }
  .pa-button.admire {
    position: absolute;
    top: ${dots(10)};
    left: 50%;
    transform: translateX(-50%);
    font-size: max(12px, 6 * var(--dot));
  }
`;
