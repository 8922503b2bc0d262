import { PIXEL_TYPE_CSS, css } from '@pocket-arcade/stage';
import { NIGHT, RIBBON, THEME } from './palette.ts';

// The headings are part of the picture, so a host's theme cannot sink them into the night sky.
export const CSS: string = css`
  --pa-radius: 0px;
  ${PIXEL_TYPE_CSS}

  /* The start and the ending */
  .pa-start,
  .pa-ended {
    --dot: min(100cqw / 320, 100cqh / 224);
    background: none;
    justify-content: end;
    padding-bottom: max(4px, 3cqh);
  }
  .pa-start .logo,
  .outcome {
    position: absolute;
    left: calc(50% - 62 * var(--dot));
    top: calc(50% - 108 * var(--dot));
    width: calc(176 * var(--dot));
    color: ${THEME.ink};
    text-shadow: 0 0.125em ${NIGHT};
  }
  .logo {
    font-size: calc(21 * var(--dot));
    line-height: var(--hosts-leading, 0.95);
    letter-spacing: calc(-0.08em * var(--tight));
    overflow-wrap: anywhere;
  }
  .pa-ended {
    align-items: start;
  }
  .outcome {
    padding: 0 0.6em 0.4em;
    background: ${RIBBON};
    clip-path: polygon(0 0, 100% 0, 96% 50%, 100% 100%, 0 100%, 4% 50%);
    .logo {
      color: ${THEME.accent};
    }
  }
  .pa-demo {
    align-items: end;
    padding: 5cqmin;
  }
  .pa-button {
    box-shadow: 0 0.25em var(--pa-background);
  }
  .menu {
    gap: max(4px, 2cqw);
  }
  .dial {
    flex-direction: column;
    gap: 0;
    width: 8.6em;
    padding: 0;
    font-size: max(10px, 0.85em);
    min-height: max(44px, 3.06em);
    line-height: 1.15;
    & small {
      font-size: max(10px, 0.75em);
    }
    & span {
      color: var(--pa-accent-ink);
    }
  }

  /* In play */
  .banner {
    position: absolute;
    left: 50%;
    top: 4%;
    translate: -50%;
    width: max-content;
    max-width: 94%;
    padding: 0.25em 0.9em 0.35em;
    font-size: max(10px, 0.85em);
    background: var(--pa-background);
    border: 2px solid var(--pa-line);
    animation: pa-rise 0.2s ease-out;
    & b {
      display: block;
      font-size: 1.6em;
      line-height: 1.1;
      color: var(--pa-accent-ink);
      overflow: hidden;
      text-overflow: ellipsis;
      white-space: nowrap;
    }
  }
  .goals {
    top: auto;
    bottom: 4%;
    display: grid;
    font-size: max(11px, 1em);
    letter-spacing: calc(-0.06em * var(--tight));
    > :last-child {
      color: var(--pa-accent-ink);
    }
  }
  .hint {
    margin-right: 0.6em;
    font-size: 12px;
  }
  .hint kbd {
    min-width: 1.6em;
    padding: 0.1em 0.2em;
    font-family: system-ui, sans-serif;
    font-weight: 700;
  }

  @container (max-width: 400px) {
    .banner {
      top: 2%;
      padding: 0.1em 0.5em 0.2em;
      & b {
        font-size: 1.2em;
      }
    }
    .goals {
      top: auto;
      bottom: 2%;
      font-size: 10px;
    }
    .pa-button:not(.dial) {
      padding: 0 0.5em;
      letter-spacing: calc(-0.08em * var(--tight));
    }
    .pa-bar {
      font-size: 10px;
      letter-spacing: calc(-0.08em * var(--tight));
    }
    .hint {
      font-size: 10px;
      margin: 0;
    }
  }
`;
