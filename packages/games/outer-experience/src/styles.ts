import { css } from '@pocket-arcade/stage';
import { THEME } from './palette.ts';

// The layers reach over the whole stage, so that in full screen the controls leave the view clear.
// Words lie on a shade with no edge, which shows only when a bright world passes behind them.
export const CSS: string = css`
  .pa-scene {
    container-type: normal;
  }
  .pa-layer {
    left: calc(50% - 50cqw);
    top: calc(50% - 50cqh);
    width: 100cqw;
    height: 100cqh;
  }
  .pa-picture > svg {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
  }

  /* The start */
  .pa-start,
  .pa-demo {
    align-items: start;
    padding: 6cqh 4cqw;
  }
  .pa-start {
    justify-content: start;
    gap: 4cqh;
    .caption {
      max-width: 100%;
    }
  }
  .logo {
    width: min(33cqw, 54cqh);
    fill: none;
    stroke: ${THEME.ink};
    stroke-width: 2.2;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
  .large {
    scale: 2.25;
    stroke: ${THEME.accent};
  }
  .name {
    font-size: 1.5em;
    font-weight: 300;
    letter-spacing: 0.3em;
    text-transform: uppercase;
    color: var(--pa-accent);
  }
  .pa-button {
    border-radius: 2em;
  }

  /* Words in flight. Space is dark under any theme, so they keep its colours. */
  .pa-picture,
  .hint,
  .notice,
  .caption,
  .thrust {
    --pa-background: ${THEME.background};
    --pa-ink: ${THEME.ink};
    --pa-soft: ${THEME.ink};
    --pa-accent: ${THEME.accent};
    --pa-line: color-mix(in srgb, var(--pa-ink) 22%, var(--pa-background));
    color: var(--pa-ink);
  }
  .hint,
  .notice,
  .caption {
    --shade: color-mix(in srgb, var(--pa-background) 70%, transparent);
    background: var(--shade);
    box-shadow: 0 0 1em 0.8em var(--shade);
  }
  .caption {
    width: fit-content;
    max-width: 34%;
    margin: 3%;
    text-align: left;
    animation: pa-enter 1s;
  }
  .about {
    margin-top: 0.4em;
    padding-top: 0.4em;
    border-top: 1px solid var(--pa-line);
    font:
      italic max(11px, 0.95em) Georgia,
      serif;
    max-width: 13em;
  }
  .hint,
  .notice {
    position: absolute;
    left: 50%;
    bottom: 2%;
    translate: -50%;
    width: max-content;
    max-width: 92%;
    font-size: max(11px, 0.7em);
  }

  /* Controls */
  .thrust {
    position: absolute;
    left: 4px;
    bottom: 4px;
    width: 88px;
    height: 88px;
    .pa-button {
      position: absolute;
      left: 0;
      width: 88px;
      height: 44px;
      padding: 0 0 12px;
      border: 0;
      border-radius: 44px 44px 0 0;
      clip-path: polygon(2% 0, 98% 0, 50% 96%);
      transform-origin: bottom;
      background: color-mix(in srgb, var(--pa-line) 60%, transparent);
    }
    .pa-button:active {
      background: var(--pa-accent);
      color: var(--pa-background);
    }
    > :nth-child(2) {
      rotate: 90deg;
    }
    > :nth-child(3) {
      rotate: 180deg;
    }
    > :nth-child(4) {
      rotate: 270deg;
    }
  }
  .tools,
  .time {
    gap: 0;
  }
  .tools {
    margin-left: -8px;
  }
  .tour,
  .pace {
    width: 44px;
    overflow: clip;
    height: 44px;
    outline-offset: -4px;
  }
  .tour[aria-pressed='true'],
  .pace[aria-expanded='true'] {
    color: var(--pa-accent-ink);
    text-decoration-line: underline;
    text-decoration-thickness: 2px;
    text-underline-offset: 0.5em;
  }
  .keys,
  .look {
    margin: 0 0.6em;
    font-size: 11px;
  }

  @container (width > 560px) {
    .hint {
      display: flex;
      align-items: center;
    }
    .pace {
      display: none;
    }
    .time {
      margin: 0 0.6em;
      height: 20px;
      border-inline: 1px solid var(--pa-line);
    }
  }
  @container (width > 800px) {
    :is(.next, .labels, .lock) .pa-tool {
      display: flex;
      gap: 6px;
      width: auto;
      padding: 0 12px;
      &::after {
        content: attr(title);
        font-size: 13px;
      }
    }
    .next svg {
      order: 1;
    }
  }
  @container (max-width: 1100px) {
    .look {
      display: none;
    }
  }
  @container (max-width: 560px) {
    .caption .name {
      font-size: 1em;
      letter-spacing: 0.16em;
    }
    .brief {
      animation: pa-enter 1s 9s reverse forwards;
    }
    .hint {
      left: auto;
      right: 1.5%;
      translate: none;
      max-width: calc(96% - 88px);
    }
    .tools:has([aria-expanded='true']) > :not(.time),
    .time:has([aria-expanded='false']) > span {
      display: none;
    }
  }
  @container (max-width: 400px) {
    .lock {
      display: none;
    }
  }
  @container (max-width: 355px) {
    .labels {
      display: none;
    }
  }
  @container (max-width: 311px) {
    .previous {
      display: none;
    }
  }

  /* Without 3D */
  .notice {
    display: none;
  }
  &:has(.final) {
    .notice {
      display: block;
    }
    .pa-start .pa-primary,
    .pa-layer .caption,
    .hint,
    .thrust,
    .tools {
      display: none;
    }
  }
`;
