import { css } from '@pocket-arcade/stage';
import { BLUE, CRAFT, FIGURE } from '../palette.ts';

export const ENDING_CSS: string = css`
  .sampler {
    position: absolute;
    left: calc(50% + 46 * var(--dot));
    top: calc(50% - 104 * var(--dot));
    display: grid;
    grid-template-columns: 100%;
    justify-items: center;
    gap: calc(2.5 * var(--dot));
    width: calc(108 * var(--dot));
    padding: calc(6 * var(--dot)) calc(4 * var(--dot));
    border: calc(4 * var(--dot)) solid;
    border-color: ${CRAFT.wood} ${CRAFT.darkWood} ${CRAFT.darkWood} ${CRAFT.wood};
    outline: var(--dot) dashed ${CRAFT.thread};
    outline-offset: calc(-7 * var(--dot));
    box-shadow:
      0 0 0 var(--dot) ${CRAFT.outline},
      calc(2 * var(--dot)) calc(3 * var(--dot)) 0 var(--dot) ${CRAFT.outline}88;
    background: radial-gradient(${CRAFT.weave} 25%, ${CRAFT.linen} 30%) 0 0 / calc(3 * var(--dot))
      calc(3 * var(--dot));
    color: ${CRAFT.thread};
    font-size: max(12px, 6.5 * var(--dot));
    line-height: 1.1;
    letter-spacing: calc(-0.08em * var(--tight));
    animation: pa-rise 0.25s ease-out;
    .pa-heading {
      font-size: calc(22 * var(--dot));
      line-height: var(--hosts-leading, 0.85);
    }
  }
  .stitches {
    fill: none;
    stroke-width: 0.42;
    stroke-linecap: round;
  }
  .garland {
    width: calc(82 * var(--dot));
  }
  .figure {
    width: calc(40 * var(--dot));
    stroke-width: 0.6;
  }
  .numeral {
    width: calc(25 * var(--dot));
  }
  .score {
    display: flex;
    align-items: end;
    &::before {
      content: '';
      order: 1;
      width: calc(9 * var(--dot));
      margin-bottom: calc(15 * var(--dot));
      border-top: calc(3 * var(--dot)) dotted;
    }
    > * {
      display: flex;
      flex-direction: column;
      align-items: center;
      gap: calc(2 * var(--dot));
    }
    .bear {
      order: 2;
      color: ${FIGURE[BLUE.dark] ?? CRAFT.thread};
    }
  }
  .tally {
    color: ${CRAFT.outline};
  }
  .motto {
    display: -webkit-box;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 2;
    overflow: hidden;
    overflow-wrap: anywhere;
  }
  .pa-ended .pa-after {
    translate: calc(100 * var(--dot));
    font-size: max(12px, 7.5 * var(--dot));
  }
  @container (max-height: 380px) {
    .garland {
      display: none;
    }
  }

  &[data-tall] {
    .sampler {
      left: calc(50% - 82 * var(--dot));
      top: calc(25% - 60 * var(--dot));
      gap: var(--dot);
      width: calc(164 * var(--dot));
      padding-block: calc(4 * var(--dot));
      .pa-heading {
        font-size: calc(19 * var(--dot));
      }
    }
    .garland {
      display: none;
    }
    .tally {
      position: absolute;
      clip-path: inset(50%);
    }
    .motto {
      -webkit-line-clamp: 1;
    }
    .figure {
      width: calc(38 * var(--dot));
    }
    .numeral {
      width: calc(23 * var(--dot));
    }
    .score {
      gap: calc(3 * var(--dot));
      > * {
        flex-direction: row;
      }
      .bear {
        flex-direction: row-reverse;
      }
    }
    .pa-ended .pa-after {
      translate: none;
      font-size: inherit;
    }
  }
`;
