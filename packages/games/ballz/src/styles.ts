import { css } from '@pocket-arcade/stage';
import { STROKE } from './art/letters.ts';
import { CREAM, SHADOW } from './palette.ts';

// --unit is one of the scene's 420 by 910 units, and heights are measured from its middle.
export const CSS: string = css`
  --unit: min(100cqh / 910, 100cqw / 420);
  --pa-radius: 0.9em;
  .pa-stage {
    font-size: clamp(13px, 2.1cqh, 24px);
    font-weight: 700;
  }
  .pa-picture {
    cursor: grab;
  }

  .lettering {
    display: block;
    min-width: 0;
    max-width: 100%;
  }
  .lettering svg {
    height: 1em;
    max-width: 100%;
    fill: none;
    stroke: currentColor;
    stroke-width: ${STROKE};
    stroke-linecap: round;
    stroke-linejoin: round;
  }

  .pa-button,
  .pa-name {
    border: 0;
    box-shadow: 0 0.25em ${SHADOW};
  }
  .pa-button:not(.pa-primary) {
    background: var(--pa-ink);
    color: var(--pa-background);
  }

  /* Signs */
  .sign {
    display: grid;
    place-content: center;
    justify-items: center;
    gap: 0.2em;
    padding: 0.5em;
    border: 0.25em solid var(--pa-accent);
    border-radius: 1em;
    background: var(--pa-background);
    font-size: calc(15 * var(--unit));
    & b {
      font-size: 1.9em;
      line-height: 1;
    }
  }
  .figures,
  .banner,
  .coach {
    position: absolute;
    inset: calc(50% - 405 * var(--unit)) 0 auto;
    width: fit-content;
    margin: auto;
  }
  .figures {
    display: flex;
    align-items: end;
    gap: 1em;
    margin-top: -2.6cqh;
    .sign {
      width: 6.2em;
      grid-template-columns: 100%;
    }
    > :nth-child(2) {
      width: 8.4em;
      height: 8.4em;
      padding: 1em;
      border-radius: 50%;
      border-width: 0.6em;
      outline: 0.3em dotted var(--pa-background);
      outline-offset: -0.45em;
      & b {
        font-size: 3.6em;
        animation: pa-rise 0.25s ease-out;
      }
    }
  }
  .banner {
    padding: 0.8em 1.4em;
    & b {
      font-size: 2.4em;
    }
  }
  .coach {
    top: 47%;
    padding: 0.5em 0.8em;
    font-size: calc(20 * var(--unit));
  }

  /* The menu */
  .pa-start,
  .pa-ended,
  .pa-demo {
    justify-content: end;
    padding-bottom: calc(50cqh - 440 * var(--unit));
    background: none;
  }
  .menu {
    gap: 0.2em;
    .pa-primary {
      min-width: 8em;
      min-height: max(44px, 2.1em);
      font-size: 1.6em;
    }
  }
  .pa-choice button {
    color: ${CREAM};
    font-size: 1.1em;
    border-radius: 2em;
    border: 7px solid transparent;
    background-clip: padding-box;
    &[aria-pressed='true'] {
      background-color: var(--pa-background);
      color: var(--pa-ink);
    }
  }

  /* Buttons in play */
  .tools {
    position: absolute;
    inset: auto 4% 2%;
    .pa-button {
      flex: 1;
      padding: 0;
      gap: 0.3em;
      overflow: clip;
      &[aria-pressed='true'] {
        background: var(--pa-accent);
        color: var(--pa-on-accent);
      }
      &[aria-disabled='true'] {
        background: var(--pa-background);
        color: var(--pa-soft);
      }
    }
  }
  @container (max-width: 230px) {
    .tools .pa-keys,
    .tools .lettering svg {
      display: none;
    }
  }

  /* The ending */
  .pa-note,
  .pa-ending > .pa-scores {
    padding: 0.5em 1em;
    border-radius: 1em;
    background: var(--pa-background);
  }
  .pa-ending > .pa-scores {
    position: absolute;
    top: 24%;
    left: calc(50% + 225 * var(--unit));
    border: 0.25em solid var(--pa-accent);
  }

  @container (min-width: 270px) {
    .pa-ending > .pa-column {
      flex-direction: row;
    }
  }
  @container (min-width: 560px) {
    .menu {
      flex-direction: row;
    }
  }
  @container (max-width: 440px) {
    .pa-ending {
      * {
        min-width: 0;
        gap: 0.4em;
      }
      .pa-button {
        flex: none;
        padding: 0 0.6em;
      }
      .pa-icon {
        display: none;
      }
      .pa-name::placeholder {
        font-size: 13px;
      }
    }
  }
`;
