import { PIXEL_TYPE_CSS, css } from '@pocket-arcade/stage';
import { SCENE } from './art/frame.ts';
import { THEME } from './palette.ts';

// --dot is one pixel of the scene, so the lettering's edges are as coarse as the art behind it.
// The ending keeps to the edges, and the top ten stays behind its button, so that the last scene can be seen.
export const CSS: string = css`
  --pa-radius: 0px;
  ${PIXEL_TYPE_CSS}
  .pa-screen,
  .pa-layer {
    --dot: min(100cqw / ${SCENE.width}, 100cqh / ${SCENE.height});
  }
  .edged {
    --edge: max(1px, var(--dot));
    --dark: ${THEME.background};
    color: ${THEME.ink};
    text-shadow:
      0 calc(2 * var(--edge)) var(--dark),
      var(--edge) var(--edge) var(--dark),
      calc(-1 * var(--edge)) var(--edge) var(--dark),
      var(--edge) 0 var(--dark),
      calc(-1 * var(--edge)) 0 var(--dark),
      0 calc(-1 * var(--edge)) var(--dark);
  }

  /* The start */
  .pa-start,
  .pa-ended {
    padding: 0;
  }
  .cover {
    position: relative;
    width: calc(${SCENE.width} * var(--dot));
    height: calc(${SCENE.height} * var(--dot));
    font-size: max(10px, 8 * var(--dot));
    text-align: right;
    > * {
      position: absolute;
      right: 4%;
    }
    .lettered {
      top: calc(3 * var(--dot));
      right: 0;
      width: calc(166 * var(--dot));
      font-size: calc(17 * var(--dot));
      font-weight: 400;
      line-height: 1;
      text-align: center;
    }
    .tagline {
      top: 45%;
      width: max(31%, 10.6em);
      line-height: 1.1;
    }
    .pa-primary {
      bottom: 7%;
      min-height: max(44px, 24 * var(--dot));
      font-size: 1.25em;
      box-shadow:
        0 0 0 var(--dot) var(--pa-background),
        0 calc(2 * var(--dot)) 0 var(--dot) var(--pa-background);
    }
  }

  /* In play */
  .pa-demo {
    padding-bottom: 2cqh;
  }
  &[data-pilot='demo'] .caption {
    display: none;
  }
  .caption,
  .pa-ending {
    background: var(--pa-background);
    border: solid var(--pa-line);
    border-width: var(--dot) 0 0;
  }
  .caption {
    position: absolute;
    inset: auto 0 0;
    display: grid;
    place-content: center;
    gap: 0.15em;
    min-height: 17%;
    padding: 0.2em 0.6em;
    font-size: max(min(14px, 4cqw), 8 * var(--dot));
    line-height: 1.1;
    text-wrap: balance;
    .pa-row {
      flex-wrap: wrap;
      gap: 0 0.6em;
    }
  }
  .lesson {
    font-size: max(min(12px, 3.6cqw), 7 * var(--dot));
  }
  .score {
    position: absolute;
    top: 2.5%;
    right: 2.5%;
    font-size: max(12px, 10 * var(--dot));
  }
  .banner {
    position: absolute;
    inset: 20% 0 auto;
    font-size: calc(16 * var(--dot));
    animation: pa-enter 0.4s 1.8s reverse both;
  }
  @media (prefers-reduced-motion: reduce) {
    .banner {
      display: none;
    }
  }
  .skip {
    flex: none;
    min-width: 44px;
    height: 44px;
    color: var(--pa-ink);
    text-decoration-line: underline;
    text-decoration-thickness: 2px;
    text-decoration-color: var(--pa-accent-ink);
    text-underline-offset: 0.4em;
    outline-offset: -4px;
  }
  .prompt {
    font-size: clamp(11px, 2.4cqw, 14px);
  }
  @container (max-width: 330px) {
    .skip + .prompt,
    .tagline {
      display: none;
    }
  }

  /* The ending */
  .pa-ended {
    justify-content: end;
    justify-content: safe end;
    background: none;
  }
  .pa-ending {
    width: 100%;
    padding: calc(3 * var(--dot)) 4px;
    font-size: max(11px, 6 * var(--dot));
    &.pa-row > .pa-scores {
      display: none;
    }
    > .pa-column {
      flex-flow: row wrap;
      gap: calc(2 * var(--dot)) 0.5em;
    }
    .pa-heading {
      font-size: calc(16 * var(--dot));
      font-weight: 400;
      line-height: 1;
    }
  }
  .outcome {
    width: 100%;
  }
  .pa-ending:has(.won) {
    padding-bottom: max(2px, 9 * var(--dot) - 6px);
    border: 0;
    background: none;
    .pa-column,
    .pa-row {
      column-gap: calc(6 * var(--dot));
    }
    .pa-note {
      padding: 0.3em 0.6em;
      background: var(--pa-background);
    }
    .pa-button,
    .pa-name {
      box-shadow: 0 0 0 var(--dot) var(--pa-background);
    }
  }
  .won {
    position: absolute;
    top: calc(50% - 98 * var(--dot));
    right: calc(50% - 154 * var(--dot));
    display: grid;
    justify-items: end;
    gap: calc(5 * var(--dot));
    width: min-content;
    margin: 0;
    .lettered {
      width: calc(102 * var(--dot));
    }
    > :last-child {
      width: 100%;
      padding: 0.2em 0.4em 0.3em;
      font-size: max(10px, 8 * var(--dot));
      background: var(--pa-background);
    }
  }
  .lettered svg {
    width: 100%;
  }
  .pa-ended:has(.beaten) {
    justify-content: start;
    .pa-ending {
      border-width: 0 0 var(--dot);
    }
  }
  @container (min-width: 860px) {
    .beaten {
      width: auto;
      margin-right: 1em;
    }
  }
  @container (max-width: 560px) {
    .pa-ending {
      .pa-icon {
        display: none;
      }
      .pa-row {
        gap: 0.5em;
      }
      .pa-button {
        padding: 0 0.5em;
        font-weight: 400;
      }
      .pa-name {
        width: min(8em, 100cqw - 172px);
        padding: 0 0.2em;
        letter-spacing: calc(-0.1em * var(--tight));
      }
    }
  }
`;
