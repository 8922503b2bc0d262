import { PIXEL_TYPE_CSS, css } from '@pocket-arcade/stage';
import { CRAFT, NIGHT, SIDE_COLOURS, THEME } from './palette.ts';

// The name, the signs and the banners are part of the picture, so a host's theme does not recolour them.
export const CSS: string = css`
  --pa-radius: 0px;
  ${PIXEL_TYPE_CSS}

  /* The start. A dot is one unit of the scene. */
  .pa-start,
  .pa-ended {
    --dot: min(100cqw / 320, 100cqh / 224);
    background: none;
    justify-content: end;
    padding: 4px 4px 3cqh;
  }
  .logo {
    position: absolute;
    left: calc(50% - 62 * var(--dot));
    top: calc(50% - 108 * var(--dot));
    width: calc(176 * var(--dot));
    color: ${THEME.ink};
    text-shadow: 0 0.125em ${NIGHT};
    font-size: calc(21 * var(--dot) * var(--name-scale, 1));
    line-height: var(--hosts-leading, 0.95);
    overflow-wrap: anywhere;
  }
  .logo,
  .banner,
  .menu,
  .pa-hints {
    letter-spacing: calc(-0.08em * var(--tight));
  }
  .pa-demo {
    align-items: end;
    padding: 5cqmin;
  }
  .pa-button,
  .banner {
    box-shadow:
      inset 0 -0.2em ${CRAFT.outline}33,
      0 0 0 0.15em ${CRAFT.outline};
  }
  .menu {
    gap: 2.5cqw;
    .pa-primary {
      padding: 0 0.6em;
      font-size: 1.6em;
    }
  }
  .dial {
    flex-direction: column;
    gap: 0;
    min-width: 6.4em;
    font-size: 1.3em;
    padding: 0 0.3em 0.2em;
    border-color: transparent;
    background: ${SIDE_COLOURS.kitty};
    color: ${CRAFT.outline};
    line-height: 1.1;
    &:last-child {
      background: ${SIDE_COLOURS.bear};
    }
    & small {
      font-size: max(12px, 0.8em);
    }
    & span::after {
      content: '';
      display: inline-block;
      margin-left: 0.3em;
      border: 0.33em solid transparent;
      border-right: 0;
      border-left-color: inherit;
    }
  }

  /* In play */
  .banner {
    position: absolute;
    left: 50%;
    top: 3%;
    translate: -50%;
    width: max-content;
    max-width: 94%;
    padding: 0.2em 0.8em 0.5em;
    font-size: max(12px, 0.85em);
    background: ${CRAFT.linen};
    color: ${CRAFT.outline};
    animation: pa-rise 0.2s ease-out;
    & b {
      display: block;
      font-size: 1.5em;
      line-height: 1.1;
      overflow: hidden;
      text-overflow: ellipsis;
      white-space: nowrap;
    }
    & b,
    .prompt {
      color: ${CRAFT.thread};
    }
  }
  .goals {
    top: auto;
    bottom: 3%;
    display: grid;
  }
  .pa-keys kbd {
    min-width: 1.6em;
    padding: 0.1em 0.2em;
  }

  &[data-tall] {
    .pa-start,
    .pa-ended {
      --dot: min(100cqw / 176, 100cqh / 256);
    }
    .logo {
      left: calc(50% - 88 * var(--dot));
      top: calc(50% - 120 * var(--dot));
    }
    .menu .pa-primary {
      padding: 0 0.3em;
      gap: 0.1em;
      font-size: 5.2cqw;
    }
    .dial {
      min-width: 29cqw;
      font-size: max(12px, 4cqw);
    }
    .banner {
      max-width: 53%;
      top: -5.5%;
    }
    .goals {
      top: auto;
      bottom: 19%;
    }
    .goals.both {
      bottom: -4%;
    }
  }
`;
