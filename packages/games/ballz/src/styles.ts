import { css } from '@pocket-arcade/stage';
import { STROKE } from './art/letters.ts';
import { SHADOW } from './palette.ts';
import { BRIM, DOCK_PIXELS, NARROWEST, PEAK, SHORT_PIXELS, WATERLINE } from './scene/camera.ts';

// In play, --unit is one unit of the scene, --spare the room over and under an upright picture, and --wing
// the room on either side of the board in a wide one.
export const CSS: string = css`
  --pa-radius: 0.9em;
  .pa-stage {
    font-size: clamp(13px, 2.3cqh, 24px);
    font-weight: 700;
  }
  .pa-picture {
    cursor: grab;
  }
  .pa-scene {
    container-type: normal;
  }
  .pa-layer {
    --unit: min((100cqh - ${DOCK_PIXELS}px) / ${WATERLINE - PEAK}, 100cqw / ${NARROWEST});
    --spare: calc(50cqh - ${DOCK_PIXELS / 2}px - ${(WATERLINE - PEAK) / 2} * var(--unit));
    inset: calc(50% - 50cqh) calc(50% - 50cqw);
    width: auto;
    height: auto;
  }
  &:has(.pa-start) .pa-title {
    opacity: 0;
  }

  .lettering {
    display: block;
    min-width: 0;
    max-width: 100%;
  }
  .lettering svg {
    height: 1em;
    max-width: 100%;
    margin: auto;
    fill: none;
    stroke: currentColor;
    stroke-width: ${STROKE};
    stroke-linecap: round;
    stroke-linejoin: round;
  }

  .pa-button {
    border: 0;
    box-shadow: 0 0.25em ${SHADOW};
    &:not(.pa-primary) {
      background: var(--pa-ink);
      color: var(--pa-background);
    }
  }

  /* Signs */
  .sign {
    display: grid;
    grid-template-columns: 100%;
    place-content: center;
    padding: 0.4em;
    border: 0.22em solid var(--pa-accent);
    border-radius: 0.9em;
    background: var(--pa-background);
    & b {
      font-size: 1.8em;
      line-height: 1;
    }
  }
  .banner {
    margin: 24cqh 0 auto;
    padding: 0.8em;
  }
  .figures {
    position: absolute;
    inset: calc(var(--spare) + 2px) 0 auto;
    display: flex;
    align-items: end;
    justify-content: center;
    gap: 0.5em;
    font-size: max(12px, 16 * var(--unit));
    .sign {
      width: 4.8em;
    }
    > :nth-child(2) {
      width: 6em;
      aspect-ratio: 1;
      border-radius: 50%;
      border-width: 0.5em;
      outline: 0.25em dotted var(--pa-background);
      outline-offset: -0.38em;
      & b {
        font-size: 2.6em;
      }
    }
  }
  .coach {
    position: absolute;
    top: calc(50% - 50 * var(--unit));
    left: 50%;
    translate: -50% -50%;
    width: max-content;
    max-width: calc(410 * var(--unit));
    font-size: max(12px, 23 * var(--unit));
    border-color: var(--pa-line);
    & em {
      color: var(--pa-accent-ink);
    }
    + .coach {
      top: calc(50% + 190 * var(--unit));
    }
  }

  /* The menu */
  .pa-start,
  .pa-ended,
  .pa-demo {
    justify-content: end;
    padding: 10px 8px;
    background: none;
  }
  .menu {
    gap: 8px;
    .pa-button {
      min-height: 44px;
      padding: 0 0.7em;
    }
    .pa-primary {
      min-width: 7em;
      font-size: 1.5em;
    }
    & small {
      font-size: max(12px, 0.5em);
    }
  }
  .pa-restart .pa-icon {
    display: none;
  }
  .pa-choice {
    border-radius: 2em;
    background: var(--pa-background);
    & button {
      border: 5px solid transparent;
      border-radius: 2em;
    }
    [aria-pressed='true'] {
      background: var(--pa-ink) padding-box;
      color: var(--pa-background);
      text-decoration: none;
    }
  }

  /* Buttons in play */
  .tools {
    position: absolute;
    inset: auto 6px calc(var(--spare) + 10px);
    .pa-button {
      flex: 0 1 9.5em;
      min-height: 48px;
      padding: 0;
      gap: 0.3em;
      overflow: clip;
      &[aria-disabled='true'] {
        background: var(--pa-background);
        color: var(--pa-soft);
      }
    }
  }

  @container (orientation: landscape) {
    .pa-layer {
      --unit: calc(100cqh / ${WATERLINE - BRIM});
      --wing: calc(50cqw - 226 * var(--unit));
    }
    .figures {
      top: 13%;
      display: grid;
      grid-template-columns: var(--wing) var(--wing);
      justify-content: space-between;
      place-items: center;
      font-size: clamp(12px, min(var(--wing) / 15, 4.2cqh), 26px);
      > :nth-child(2) {
        grid-area: 1 / 1 / 3;
        width: min(8.6em, 100%);
        & b {
          font-size: min(4em, var(--wing) / 2.6);
        }
      }
    }
    .tools {
      bottom: 10px;
      flex-wrap: nowrap;
      gap: calc(452 * var(--unit));
      font-size: clamp(13px, min(var(--wing) / 19, 2.4cqh), 20px);
    }
    .coach {
      margin-top: calc(-40 * var(--unit));
    }
    .coach + .coach {
      margin: 0;
    }
    .menu {
      flex-flow: row wrap;
    }
  }
  @container (min-width: 560px) and (max-height: ${SHORT_PIXELS}px) {
    .menu,
    .pa-ended .pa-after {
      justify-content: space-between;
      width: 215cqh;
    }
  }
`;
