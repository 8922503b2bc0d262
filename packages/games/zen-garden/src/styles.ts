import { PIXEL_TYPE_CSS, css } from '@pocket-arcade/stage';
import { TRIM } from './palette.ts';

/** A length in pixels of the scene, so that an edge is as coarse as the art behind it. */
export function dots(count: number): string {
  return `calc(${count} * var(--dot))`;
}

// On the cover, `--x` and `--y` place a thing's middle, in pixels of the scene from the middle of the frame.
export const CSS: string = css`
  --pa-radius: 0px;
  ${PIXEL_TYPE_CSS}
  .pa-screen,
  .pa-layer {
    --dot: min(100cqw / 320, 100cqh / 216);
  }
  .pa-start > :not(.pa-hidden) {
    position: absolute;
    left: calc(50% + var(--x) * var(--dot));
    top: calc(50% + var(--y) * var(--dot));
    transform: translate(-50%, -50%);
    --x: -87;
    --y: 50;
  }
  .pa-start > .sign {
    --y: -36;
    width: ${dots(124)};
    padding: 0.3em;
    font-size: ${dots(17)};
    background: var(--pa-background);
  }
  .pa-button.pa-primary {
    padding: 0 1.2em;
    font-weight: 400;
    border: 0;
    box-shadow:
      inset 0 0 0 var(--dot) ${TRIM.dark},
      inset ${dots(2)} ${dots(2)} ${TRIM.gleam},
      inset ${dots(-2)} ${dots(-3)} ${TRIM.shade};
    .pa-icon {
      fill: currentColor;
      scale: 0.8;
    }
  }
  .pa-start > .pa-primary {
    min-height: max(44px, 26 * var(--dot));
    font-size: max(12px, 11 * var(--dot));
  }
  .pa-demo {
    justify-content: center;
  }

  &[data-tall] {
    .pa-screen {
      --dot: min(100cqw / 192, 100cqh / 292);
    }
    .pa-start > * {
      --x: 0;
      --y: 126;
    }
    .pa-start > .sign {
      --y: -106;
    }
  }
`;
