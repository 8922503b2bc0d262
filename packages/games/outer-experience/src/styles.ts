import { css } from '@pocket-arcade/stage';
import { COCKPIT_CSS } from './screens/styles.ts';
import { THEME } from './palette.ts';

// The layers reach over the whole stage, so that in full screen the controls leave the view clear.
// Words lie on a shade with no edge, which shows only when a bright world passes behind them.
export const CSS: string = css`
  .pa-stage {
    contain: layout;
  }
  .pa-scene {
    container-type: normal;
  }
  .pa-layer {
    position: fixed;
  }
  .pa-picture > svg {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
  }
  .logo,
  .lettering svg {
    overflow: visible;
    fill: none;
    stroke: currentColor;
    stroke-width: 2.2;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
  .lettering svg {
    height: 0.75em;
    max-width: 100%;
    margin: 0.2em 0 0.2em -0.1em;
  }
  .pa-button {
    border-radius: 2em;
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
    .pa-primary {
      font-size: 1.1em;
    }
  }
  &[data-tall] .pa-start {
    align-items: center;
    padding: 3cqh 5cqw 4cqh;
    gap: 2cqh;
    > :first-child {
      margin-bottom: auto;
    }
  }
  .logo {
    width: min(33cqw, 54cqh);
  }
  &[data-tall] .logo {
    width: min(80cqw, 33cqh);
  }
  .large {
    scale: 2.25;
    stroke: var(--pa-accent);
  }

  /* Words in flight. Space is dark under any theme, so they keep its colours. */
  .pa-picture,
  .pa-layer,
  .pa-start > :not(button) {
    --pa-background: ${THEME.background};
    --pa-ink: ${THEME.ink};
    --pa-soft: ${THEME.ink};
    --pa-accent: ${THEME.accent};
    --pa-on-accent: ${THEME.background};
    --pa-line: color-mix(in srgb, var(--pa-ink) 22%, var(--pa-background));
    --shade: color-mix(in srgb, var(--pa-background) 70%, transparent);
    color: var(--pa-ink);
  }
  .hint,
  .notice,
  .caption {
    background: var(--shade);
    box-shadow: 0 0 1em 0.8em var(--shade);
  }
  .caption {
    width: fit-content;
    max-width: 33%;
    margin: max(14px, 3cqh) 3cqw;
    text-align: left;
    animation: pa-enter 1s;
  }
  &[data-tall] .pa-layer .caption {
    max-width: 76%;
    margin-left: 4cqw;
  }
  .name {
    font-size: 1.9em;
    color: var(--pa-accent);
    & svg {
      stroke-width: 1.7;
    }
  }
  .about {
    margin-top: 0.3em;
    font-size: max(13px, 0.9em);
    text-wrap: balance;
  }
  .hint,
  .notice {
    position: absolute;
    left: 50%;
    bottom: 26%;
    translate: -50%;
    width: max-content;
    max-width: 92%;
  }
  ${COCKPIT_CSS}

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
    .cockpit,
    .tools {
      display: none;
    }
  }
`;
