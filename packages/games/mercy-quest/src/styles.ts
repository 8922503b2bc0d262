import { LETTERING, PIXEL_CSS, notched, overStill } from '@pocket-arcade/adventure';
import { css } from '@pocket-arcade/stage';
import { POSTER } from './scene/lens.ts';

export const CSS: string = css`
  ${PIXEL_CSS}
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
`;
