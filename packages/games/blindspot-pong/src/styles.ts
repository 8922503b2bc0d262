import { css } from '@pocket-arcade/stage';

// The scene is 3 by 2 in the middle of the stage, so half its width is min(50cqw, 75cqh).
export const CSS: string = css`
  --pa-radius: 0px;
  --pa-soft: var(--pa-ink);
  --pa-line: var(--pa-ink);
  --half: min(50cqw, 75cqh);
  text-transform: uppercase;
  font-weight: 700;
  letter-spacing: 0.04em;

  .pa-bar,
  .pa-veil,
  .pa-ending,
  .poster > * {
    background: var(--pa-background);
  }
  .pa-paused,
  .pa-ended {
    background: none;
  }
  .pa-bar {
    font-size: 11px;
  }
  .pa-hints {
    gap: 1.2em;
  }
  .pa-card,
  .menu,
  .pa-demo > * {
    border: 2px solid;
    box-shadow: 0 0 0 0.4em var(--pa-background);
  }
  .pa-demo,
  .pa-paused {
    justify-content: end;
    padding-bottom: 5cqh;
  }
  .pa-card {
    padding: 0.6em;
  }
  .pa-start,
  .pa-ended {
    padding: 0;
  }

  /* The start */
  .poster {
    position: relative;
    width: calc(2 * var(--half));
    aspect-ratio: 3 / 2;
    > * {
      position: absolute;
      left: 50%;
      translate: -50%;
    }
    > p {
      top: 2.5%;
      display: grid;
      place-content: center;
      width: 100%;
      height: 20%;
      font-size: calc(var(--half) / 8);
    }
    > .side {
      top: 50%;
      left: 15.5%;
      translate: -50% -50%;
      gap: 0.3em;
      padding: 0.3em;
      border-radius: 1em;
      width: max-content;
      max-width: 26%;
      font-size: clamp(10px, var(--half) / 22, 0.85em);
      overflow-wrap: anywhere;
    }
    > .right {
      left: 84.5%;
    }
  }
  .menu {
    display: flex;
    bottom: 6%;
    width: max-content;
    max-width: 100%;
  }
  .pa-choice {
    font-size: max(10px, 0.8em);
  }
  .pa-choice [aria-pressed='true'] {
    text-decoration-thickness: 0.3em;
  }

  /* The ending */
  .pa-ending {
    flex-direction: column;
    gap: 1em;
    padding: 0 3.5cqw;
    &:has(.outcome) {
      width: var(--half);
      translate: 50%;
      background: none;
    }
    &:has(.won-right) {
      translate: -50%;
    }
    > .pa-column,
    [role='group'] {
      max-width: 100%;
    }
    .pa-button {
      flex: none;
      padding: 0 0.6em;
    }
  }
  .outcome svg {
    margin: auto;
    height: min(15cqh, 50cqh - 74px);
    max-width: 100%;
    fill: none;
    stroke: currentColor;
    stroke-width: 2.2;
    stroke-linecap: square;
    * + * {
      stroke: var(--pa-background);
      stroke-width: 0.4;
    }
  }
  .pa-name::placeholder {
    font-size: 0.8em;
    font-weight: 400;
  }

  @container (min-width: 700px) and (min-height: 380px) {
    .pa-ending > .pa-scores {
      width: 90%;
      grid: repeat(5, auto) / auto-flow minmax(0, 1fr);
      font-size: 0.75em;
    }
  }
  @container (max-width: 440px) {
    .menu {
      bottom: 0;
      left: 0;
      translate: none;
      width: 100%;
      border-width: 2px 0;
      box-shadow: none;
    }
    .menu > .pa-choice {
      flex: 1;
      justify-content: space-evenly;
    }
  }
  @container (max-width: 340px) {
    .goal,
    .menu .pa-icon {
      display: none;
    }
    .pa-choice button,
    .pa-ending .pa-button,
    .pa-name {
      padding: 0 0.3em;
    }
    .poster > .side {
      padding: 0;
      letter-spacing: 0;
    }
    .pa-name::placeholder {
      font-size: 11px;
    }
  }
`;
