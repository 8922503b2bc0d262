import { PIXEL_TYPE_CSS, css } from '@pocket-arcade/stage';
import { TRIM } from './palette.ts';

/** A length in pixels of the scene, so that an edge is as coarse as the art behind it. */
function dots(count: number): string {
  return `calc(${count} * var(--dot))`;
}

/** Copies of the letters, a pixel out all round, `down` pixels lower. */
function rim(colour: string, down: number): string {
  return [-1, 0, 1].flatMap((y) => [-1, 0, 1].map((x) => `${dots(x)} ${dots(y + down)} ${colour}`)).join();
}

// The name stands on the open sand, where it hides none of the view, and over the hills once plants grow there.
// The shelf is lower than a finger on a phone, so the Play button's face is smaller than what can be hit.
// A label goes under the pots, because above them it would hide the can.
export const CSS: string = css`
  --pa-radius: 0px;
  ${PIXEL_TYPE_CSS}
  .pa-screen {
    --dot: min(0.3125cqw, 0.463cqh);
    --top: calc(50cqh - 108 * var(--dot));
  }

  .sign {
    position: absolute;
    bottom: calc(var(--top) + 77 * var(--dot));
    max-width: 80%;
    margin-left: ${dots(38)};
    font-size: ${dots(24)};
    font-weight: 400;
    line-height: var(--hosts-leading, 0.85);
    letter-spacing: calc(-0.06em * var(--tight));
    color: var(--pa-background);
    text-shadow: ${rim('var(--pa-ink)', 0)}, ${rim('var(--pa-accent)', 1)}, ${rim(TRIM.shade, 2)};
  }
  .sign.raised {
    bottom: calc(var(--top) + 154 * var(--dot));
  }

  :is(.pa-start, .pa-demo) .pa-button.pa-primary {
    position: absolute;
    bottom: var(--top);
    min-height: max(44px, 32 * var(--dot));
    padding: 0 ${dots(14)} ${dots(2)};
    font-size: max(12px, 12 * var(--dot));
    font-weight: 400;
    border: solid transparent !important;
    border-width: max(44px - 28 * var(--dot), 4 * var(--dot)) 0 ${dots(4)} !important;
    background-clip: padding-box !important;
    box-shadow:
      inset 0 0 0 var(--dot) ${TRIM.dark},
      inset ${dots(2)} ${dots(2)} ${TRIM.gleam},
      inset ${dots(-2)} ${dots(-4)} ${TRIM.shade};
  }
  :is(.pa-start, .pa-demo) .pa-icon {
    width: 1em;
    height: 1em;
    fill: currentColor;
    stroke-linejoin: miter;
  }
  .pa-demo .pa-button.pa-primary {
    bottom: calc(var(--top) + 134 * var(--dot));
  }

  .pa-layer:not(:has([data-target='stone']:is(:hover, :focus-visible))) > .pa-tip {
    top: 87% !important;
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
`;
