import { LETTERING, notched, overStill } from '@pocket-arcade/adventure';
import { PIXEL_TYPE_CSS, css } from '@pocket-arcade/stage';
import { POSTER } from './scene/lens.ts';
import { PLAY_CSS } from './screens/play-styles.ts';

export const CSS: string = css`
  --pa-radius: 0px;
  ${PIXEL_TYPE_CSS}
  .pa-screen,
  .pa-layer {
    --dot: min(100cqw / 256, 100cqh / 192);
    --line: max(2px, var(--dot));
  }
  .pa-screen .pa-button {
    border: 0;
    box-shadow:
      inset 0 calc(-1.5 * var(--line)) ${LETTERING.shade},
      ${notched(LETTERING.shadow)};
    padding-bottom: calc(1.5 * var(--line));
  }
  .pa-card {
    border: 0;
    box-shadow: ${notched('var(--pa-ink)')};
  }
  .pa-card .pa-button:not(.pa-primary) {
    box-shadow: ${notched('var(--pa-line)')};
  }

  .pa-start {
    ${overStill(POSTER.wide)}
    justify-content: end;
    padding-bottom: max(6px, 50cqh - 44 * var(--px));
  }
  .masthead {
    position: absolute;
    left: calc(var(--left) + 6 * var(--px));
    top: calc(var(--top) + 3 * var(--px));
    width: calc(75 * var(--px));
    text-align: start;
  }
  .logo {
    color: ${LETTERING.gold};
    font-size: calc(15 * var(--px) * var(--name-scale, 1));
    text-shadow: 0 0.09em ${LETTERING.shadow};
    letter-spacing: calc(-0.06em * var(--tight));
    line-height: var(--hosts-leading, 0.8);
    overflow-wrap: anywhere;
    &[data-drawn='true'] {
      height: calc(28 * var(--px));
    }
    &::first-line {
      color: ${LETTERING.light};
    }
  }
  .motto {
    display: inline-block;
    margin-top: calc(2 * var(--px));
    padding: 0 0.5em 0.15em;
    font-size: max(12px, 3.4 * var(--px));
    background: var(--pa-background);
    box-shadow: ${notched('var(--pa-background)')};
  }
  .begin {
    .pa-primary:only-child {
      font-size: 1.3em;
      min-height: max(44px, 2.2em);
    }
    .pa-button:not(:only-child) {
      padding-inline: 0.6em;
    }
  }
  &[data-tall] {
    .pa-start {
      ${overStill(POSTER.tall)}
      padding-bottom: calc(50cqh - 66 * var(--px));
    }
    .masthead {
      left: calc(50% - 37.5 * var(--px));
      top: calc(var(--top) - 25 * var(--px));
      text-align: center;
    }
    .pa-demo {
      align-items: center;
      padding-bottom: 8cqh;
    }
  }
  .pa-demo {
    align-items: end;
    padding: calc(4 * var(--dot));
  }
  .hint {
    gap: 0.4em;
    margin-right: 0.4em;
    font-size: 12px;
    & kbd {
      min-width: 1.6em;
      padding: 0.1em 0.3em;
    }
  }
  ${PLAY_CSS}
`;
