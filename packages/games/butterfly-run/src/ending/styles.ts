import { css } from '@pocket-arcade/stage';
import { TALL } from '../art/frame.ts';
import { ACTORS, DAWN, INK, PAINT, THEME } from '../palette.ts';
import { SIGNPOST } from './paint.ts';

const [BARK, WOOD, SAPWOOD] = PAINT.wood.split('').map((ink) => ACTORS[ink]);
const EDGE = ACTORS[PAINT.edge];
const SKY_BANDS = INK.sky.split('').map((ink, band) => `${DAWN[ink]} 0 ${11 * (band + 1)}%`);

// The top ten is a fingerpost on the trail, with an arm for each runner.
export const ENDING_CSS: string = css`
  .pa-ended {
    background: none;
  }
  .outcome .lettered {
    top: calc(2 * var(--dot));
    left: calc(205 * var(--dot));
    width: calc(112 * var(--dot));
  }
  .carved {
    top: calc(${SIGNPOST.wide.y + 9} * var(--dot));
    left: calc(${SIGNPOST.wide.x + 6} * var(--dot));
    display: grid;
    place-content: center;
    width: calc(98 * var(--dot));
    height: calc(19 * var(--dot));
    color: ${THEME.ink};
    font-size: max(12px, 7 * var(--dot));
    line-height: var(--hosts-leading, 0.95);
    padding: 0 calc(6 * var(--dot));
    letter-spacing: calc(-0.07em * var(--tight));
  }
  .pa-after {
    position: absolute;
    inset: auto 0 max(8px, 50% - 99 * var(--dot));
    gap: calc(5 * var(--dot));
    font-size: max(12px, 7 * var(--dot));
    .pa-button {
      padding: 0 0.7em;
    }
    .pa-note {
      padding: 0.3em 0.6em;
      background: var(--pa-background);
    }
  }
  &[data-tall] {
    .outcome .lettered {
      left: 0;
      width: 100%;
    }
    .carved {
      top: calc(${SIGNPOST.tall.y - TALL.y + 9} * var(--dot));
      left: calc(${SIGNPOST.tall.x - TALL.x + 6} * var(--dot));
    }
    .pa-after {
      bottom: max(8px, 50% - 138 * var(--dot));
      .pa-button {
        font-weight: 400;
      }
    }
  }
  @container (max-width: 340px) {
    :is(.pa-after, .pa-board-end) .pa-icon {
      display: none;
    }
  }

  .pa-top-ten {
    padding: 0 0.5em;
    justify-content: end;
    justify-content: safe end;
    background: linear-gradient(${SKY_BANDS.join()});
  }
  .pa-board {
    --grain: max(2px, 0.16em);
    gap: 0.3em;
    padding: 0 0 clamp(8px, 50cqh - 15em, 8em);
    isolation: isolate;
    &::before {
      content: '';
      position: absolute;
      z-index: -1;
      inset: 12cqh calc(50% - 0.8em) 0;
      border: var(--grain) solid ${EDGE};
      border-bottom: 0;
      background: linear-gradient(90deg, ${WOOD} 65%, ${BARK} 0);
    }
    > svg {
      height: clamp(31px, 11cqh, 93px);
      margin-bottom: -0.4em;
    }
    > .pa-heading,
    > .pa-note,
    .pa-boards {
      padding: 0.15em 0.8em;
      background: ${BARK};
      color: ${THEME.ink};
      box-shadow:
        inset 0 0 0 var(--grain) ${WOOD},
        0 0 0 2px ${EDGE};
    }
    > .pa-heading {
      font-size: 1.5em;
    }
  }
  .bank {
    position: absolute;
    z-index: -2;
    bottom: 0;
    left: 50%;
    width: max(100cqw, 150cqh);
    translate: -50%;
  }
  @container (orientation: landscape) {
    .pa-board {
      padding-bottom: max(8px, 50cqh - 9.5em);
      font-size: max(12px, min(4.4cqh, 2.7cqw));
    }
  }
  .pa-scores {
    gap: 0.2em 0.8em;
    filter: drop-shadow(0 2px ${EDGE}) drop-shadow(0 -1px ${EDGE});
    & li {
      padding: 0.05em 1.2em 0.2em 0.4em;
      border: 0;
      background: ${SAPWOOD};
      color: ${EDGE};
      box-shadow: inset 0 calc(-1 * var(--grain)) ${WOOD};
      clip-path: polygon(0 0, calc(100% - 0.7em) 0, 100% 50%, calc(100% - 0.7em) 100%, 0 100%);
    }
    & li:nth-child(odd) {
      margin-right: 0.5em;
    }
    & li:nth-child(even) {
      margin-left: 0.5em;
    }
    & li > :first-child {
      color: ${ACTORS[PAINT.red.charAt(0)]};
    }
    & li:first-child {
      background: ${ACTORS[PAINT.gold.charAt(1)]};
    }
    & li[aria-current='true'] {
      background: var(--pa-accent);
      color: var(--pa-on-accent);
      > :first-child {
        color: inherit;
      }
    }
  }
`;
