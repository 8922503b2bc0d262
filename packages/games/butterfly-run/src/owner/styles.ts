import { css, shade } from '@pocket-arcade/stage';
import { TALL } from '../art/frame.ts';
import { PAINT, THEME } from '../palette.ts';
import { shiftOf } from '../scene/camera.ts';
import { NAMEPLATE, PORTRAIT, SIGN, SIGNS } from './art.ts';

const [GLOW, TUBE] = SIGN.neon.split('').map((ink) => SIGNS[ink]);
const STEEL = SIGNS[shade(SIGN.steel, 1)];
const TALL_SHIFT = shiftOf('cover', true);

// The list is a shop in her street: a neon fascia, a striped awning, and the works in its windows.
export const OWNER_CSS: string = css`
  .pa-badge {
    right: auto;
    left: 0.5em;
    max-width: 26%;
    font-weight: 400;
  }
  .portrait {
    top: calc(${NAMEPLATE.y + PORTRAIT.y} * var(--dot));
    left: calc(${NAMEPLATE.x + PORTRAIT.x} * var(--dot));
    width: calc(${PORTRAIT.width} * var(--dot));
    height: calc(${PORTRAIT.height} * var(--dot));
    object-fit: cover;
    background: ${SIGNS[SIGN.mat]};
  }
  &[data-tall] {
    .portrait {
      translate: calc(${TALL_SHIFT.x - TALL.x} * var(--dot)) calc(${TALL_SHIFT.y - TALL.y} * var(--dot));
    }
    .pa-badge {
      inset: auto calc(50% - 96 * var(--dot)) calc(50% - 132 * var(--dot) + max(44px, 24 * var(--dot))) auto;
      width: calc(72 * var(--dot));
      max-width: none;
      padding: 0 0.4em;
      /* Two buttons of a finger's height would reach the butterfly, so this one goes in the sky. */
      @container (width < 320px) {
        top: calc(50% - 42 * var(--dot));
        bottom: auto;
      }
    }
    .cover .pa-primary {
      right: 2%;
      width: 36%;
      padding: 0;
    }
  }
  .pa-owner {
    background: color-mix(in srgb, ${THEME.background} 65%, transparent);
  }
  .pa-panel {
    border: solid ${STEEL};
    border-width: 6px 4px 8px;
    box-shadow: 0 0 0 2px ${SIGNS[PAINT.edge]};
  }
  .pa-panel-head {
    position: relative;
    flex: none;
    margin: 4px 4px 30px;
    border: 2px solid ${TUBE};
    box-shadow:
      0 0 0 2px ${GLOW},
      inset 0 0 0 2px ${GLOW};
    .pa-heading {
      font-weight: 400;
    }
    &::after {
      content: '';
      position: absolute;
      inset: calc(100% + 6px) -14px auto;
      height: 22px;
      background:
        linear-gradient(${SIGNS[SIGN.haze]} 6px, transparent 0),
        repeating-linear-gradient(90deg, ${TUBE} 0 16px, ${SIGNS[SIGN.paper]} 0 32px);
      mask:
        linear-gradient(#000 18px, transparent 0),
        repeating-linear-gradient(90deg, transparent 0 3px, #000 0 13px, transparent 0 16px);
    }
  }
  .pa-portrait {
    border-radius: 0;
  }
  .pa-work {
    font-weight: 400;
  }
  .pa-work-picture {
    border: solid ${STEEL};
    border-width: 3px 3px 6px;
    & canvas {
      image-rendering: pixelated;
    }
  }
  .pa-tags li {
    border: 2px solid ${GLOW};
  }
`;
