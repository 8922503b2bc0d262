import { PIXEL_TYPE_CSS, css } from '@pocket-arcade/stage';
import { SCENE, TALL } from './art/frame.ts';
import { THEME } from './palette.ts';

// --dot is one pixel of the scene, so the lettering's edges are as coarse as the art behind it.
// A .sheet lies over the scene, or over its tall area, and what is on it is placed in dots.
export const CSS: string = css`
  --pa-radius: 0px;
  ${PIXEL_TYPE_CSS}
  .pa-screen,
  .pa-layer {
    --dot: min(100cqw / ${SCENE.width}, 100cqh / ${SCENE.height});
  }
  &[data-tall] .pa-screen {
    --dot: min(100cqw / ${TALL.width}, 100cqh / ${TALL.height});
  }
  .sheet {
    position: relative;
    width: calc(${SCENE.width} * var(--dot));
    height: calc(${SCENE.height} * var(--dot));
    font-size: max(12px, 8 * var(--dot));
    line-height: 1.1;
    > * {
      position: absolute;
    }
  }
  &[data-tall] .sheet {
    width: calc(${TALL.width} * var(--dot));
    height: calc(${TALL.height} * var(--dot));
    font-size: max(12px, 7 * var(--dot));
  }
  .lettered {
    font-size: calc(17 * var(--dot));
    font-weight: 400;
    line-height: 1;
    & svg {
      width: 100%;
    }
  }
  :is(.pa-start, .pa-ended) .pa-button,
  .caption {
    box-shadow:
      0 0 0 var(--dot) var(--pa-background),
      0 calc(2 * var(--dot)) 0 var(--dot) var(--pa-background);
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
    .lettered {
      top: calc(3 * var(--dot));
      right: 0;
      width: calc(166 * var(--dot));
    }
    .tagline {
      top: 45%;
      right: 4%;
      width: 10.6em;
      text-align: right;
    }
    .pa-primary {
      right: 4%;
      bottom: 7%;
      min-height: max(44px, 24 * var(--dot));
      font-size: 1.25em;
    }
  }
  &[data-tall] .cover {
    .lettered {
      right: 12%;
      width: 76%;
    }
    .tagline {
      top: 30%;
      right: 0;
      width: 100%;
      text-align: center;
    }
    .pa-primary {
      right: 25%;
      bottom: 3%;
      width: 50%;
    }
  }

  /* In play */
  .pa-demo {
    padding-bottom: 2cqh;
  }
  &[data-pilot='demo'] .caption {
    display: none;
  }
  .caption {
    position: absolute;
    display: grid;
    place-content: center;
    gap: 0.25em;
    inset: auto 4% 3%;
    border: var(--dot) solid var(--pa-soft);
    background: var(--pa-background);
    font-size: max(12px, 7 * var(--dot));
    line-height: 1.1;
    padding: 0.45em 0.6em;
    text-wrap: balance;
  }
  .prompt {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: center;
    gap: 0 0.6em;
    color: var(--pa-accent-ink);
  }
  &[data-tall] .caption {
    inset: auto 27% -23% 14.5%;
    min-height: 21%;
    gap: 0.7em;
    font-size: max(12px, 8 * var(--dot));
  }
  .pa-lesson {
    font-size: max(12px, 7 * var(--dot));
  }
  .pa-lesson kbd {
    animation: pa-rise 0.6s steps(2) infinite alternate;
  }
  .banner {
    position: absolute;
    inset: 20% 0 auto;
    font-size: calc(16 * var(--dot));
    animation: pa-enter 0.4s 1.8s reverse both;
  }
  &[data-tall] .banner {
    inset: 20% 25% auto 12.5%;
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
`;
