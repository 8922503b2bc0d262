import { css } from '@pocket-arcade/stage';
import { TRIM } from './palette.ts';
import { dots } from './styles.ts';

// A target's label lies on the wall, or on the veranda's edge for a tool, where it hides no pot, plant or can.
export const PLAYED_CSS: string = css`
  .pa-layer > .pa-tip {
    top: 87% !important;
  }
  .pa-layer:has(:is([data-target^='planter'], [data-target='stone']):is(:hover, :focus)) > .pa-tip {
    top: 34% !important;
  }
  &[data-tall] {
    .pa-layer > .pa-tip {
      inset: 28% auto auto 50% !important;
      translate: -50% -50% !important;
    }
    .pa-layer > .pa-layer {
      display: none;
    }
    .pa-target:focus-visible,
    &[data-device='gamepad'] .pa-target:focus {
      box-shadow:
        inset 0 0 0 2px var(--pa-ink),
        inset 0 0 0 4px var(--pa-background);
    }
  }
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
    font-size: max(12px, 6 * var(--dot));
    & p {
      background: ${TRIM.paper} !important;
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
  .keepsake .pa-tool,
  .pa-button.admire {
    display: flex;
    align-items: center;
    gap: 0.6em;
    width: auto;
    min-height: max(44px, 20 * var(--dot));
    padding: 0 1em;
    border: 0;
    border-radius: 0;
    font-size: inherit;
    font-weight: 400;
    white-space: nowrap;
    color: ${TRIM.dark} !important;
    background: ${TRIM.gold};
    box-shadow:
      inset 0 0 0 var(--dot) ${TRIM.dark},
      inset ${dots(2)} ${dots(2)} ${TRIM.gleam},
      inset ${dots(-2)} ${dots(-3)} ${TRIM.shade};
    outline-offset: 2px;
  }
  .keepsake .pa-tool::after {
    content: attr(aria-label);
  }
  .pa-button.admire {
    position: absolute;
    top: ${dots(10)};
    left: 50%;
    transform: translateX(-50%);
    font-size: max(12px, 6 * var(--dot));
  }
`;
