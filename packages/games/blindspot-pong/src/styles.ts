import { css } from '@pocket-arcade/stage';

// `--unit` is one unit of the scene, whose middle is the stage's.
export const CSS: string = css`
  --pa-radius: 0px;
  --pa-soft: var(--pa-ink);
  --pa-line: var(--pa-ink);
  --unit: min(100cqw / 720, 100cqh / 480);
  text-transform: uppercase;
  font-weight: 700;

  .pa-bar,
  .pa-veil,
  .poster > * {
    background: var(--pa-background);
  }
  .pa-card,
  .menu,
  .pa-demo > * {
    border: 2px solid;
    box-shadow: 0 0 0 0.4em var(--pa-background);
  }
  .pa-start {
    padding: 0;
  }
  .poster {
    position: relative;
    width: calc(720 * var(--unit));
    height: calc(480 * var(--unit));
    > * {
      position: absolute;
      left: 50%;
      translate: -50%;
      width: max-content;
    }
    > p {
      top: 7%;
      max-width: 100%;
      font-size: calc(44 * var(--unit));
    }
    > .side {
      top: 50%;
      left: 16%;
      translate: -50% -50%;
      gap: 0.3em;
      padding: 0.3em;
      max-width: 18%;
      font-size: max(12px, 0.9em);
      overflow-wrap: anywhere;
    }
    > .right {
      left: 84%;
    }
  }
  .menu {
    display: grid;
    grid-template-columns: auto auto;
    column-gap: 2em;
    bottom: 5%;
    font-size: max(12px, 0.9em);
    > p {
      grid-column: 1 / -1;
      padding: 0.25em;
      border-bottom: 2px solid;
    }
  }
  .pa-choice [aria-pressed='true'] {
    text-decoration-thickness: 0.3em;
  }

  &[data-tall] {
    --unit: min(100cqw / 480, 100cqh / 730);
    .poster {
      width: 100%;
      height: 100%;
    }
    .poster > .side {
      inset: auto auto calc(122px + 36 * var(--unit)) 3%;
      flex-direction: row;
      gap: 0.8em;
      translate: none;
      max-width: 90%;
    }
    .poster > .right {
      inset: calc(222 * var(--unit)) 3% auto auto;
    }
    .menu {
      grid-template-columns: auto;
      bottom: 0;
      width: 100%;
      border-width: 2px 0 0;
      font-size: min(1em, 16px);
    }
    .pa-choice {
      justify-content: space-evenly;
    }
  }
`;
