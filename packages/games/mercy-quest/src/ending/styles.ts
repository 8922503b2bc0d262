import { css } from '@pocket-arcade/stage';
import { LETTERING, PAPER } from '../palette.ts';
import { SUPPER } from '../scene/lens.ts';
import { ON_PAPER, notched, overStill } from '../screens/measures.ts';
import { GUEST_LIST_CSS } from './guest-list-styles.ts';

export const ENDING_CSS: string = css`
  .pa-ended {
    ${overStill(SUPPER.wide)}
    justify-content: start;
    gap: max(8px, 2 * var(--px));
    padding: 0 4px 6px;
    background: none;
    /* The cloth hangs from the table's edge, and rides up where the buttons need the room. */
    &::before {
      content: '';
      flex: 0 1 calc(var(--top) + 66 * var(--px) - max(8px, 2 * var(--px)));
    }
  }
  .epilogue {
    position: absolute;
    left: calc(var(--left) + 4 * var(--px));
    top: calc(var(--top) + 3 * var(--px));
    width: calc(80 * var(--px));
    text-align: start;
    .pa-heading {
      margin-bottom: 0.4em;
      color: ${LETTERING.gold};
      font-size: calc(7.5 * var(--px));
      line-height: var(--hosts-leading, 0.8);
      letter-spacing: calc(-0.06em * var(--tight));
      text-shadow: ${notched(LETTERING.shadow)};
    }
  }
  .story {
    position: relative;
    display: block;
    width: 100%;
    min-height: 44px;
    padding: 0.3em 0.6em 0.9em;
    font-size: max(12px, 3.2 * var(--px));
    line-height: 1.15;
    letter-spacing: calc(-0.07em * var(--tight));
    text-align: start;
    overflow-wrap: anywhere;
    background: var(--pa-background);
    box-shadow: ${notched('var(--pa-background)')};
  }
  .words {
    animation: pa-enter 0.4s;
  }
  .pips {
    position: absolute;
    right: 0.5em;
    bottom: 0.25em;
    display: flex;
    gap: 0.3em;
    & i {
      width: 0.3em;
      height: 0.3em;
      background: var(--pa-line);
    }
    [data-read='true'] {
      background: var(--pa-accent-ink);
    }
  }
  .pa-ended > .cloth {
    ${ON_PAPER}
    --thread: ${PAPER.red};
    --check: calc(2 * var(--px));
    --checks: repeating-conic-gradient(var(--thread) 0 25%, ${LETTERING.light} 0 50%);
    position: relative;
    width: max(250px, 72 * var(--px));
    padding: 0 calc(1.5 * var(--check)) calc(1.4 * var(--check));
    font-size: max(12px, 2.5 * var(--px));
    line-height: 1.1;
    letter-spacing: calc(-0.06em * var(--tight));
    background:
      linear-gradient(var(--pa-background) 0 0) top / calc(100% - 2 * var(--check)) calc(100% - var(--check))
        no-repeat,
      var(--checks) bottom / var(--check) var(--check);
    box-shadow:
      var(--px) var(--px) 0 0 ${LETTERING.shadow},
      calc(-1 * var(--px)) var(--px) 0 0 ${LETTERING.shadow};
    &:is([data-ending='silence'], [data-ending='reckoning']) {
      --thread: ${PAPER.mourning};
      --pa-background: ${PAPER.grey};
    }
    --pa-background: ${LETTERING.light};
  }
  .points {
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 0.7em;
    min-height: calc(9 * var(--px));
    .pixels {
      width: calc(6 * var(--px));
    }
    [data-figure='true'] {
      color: var(--thread);
      font-size: calc(11 * var(--px));
      line-height: 0.8;
      letter-spacing: calc(-0.06em * var(--tight));
    }
  }
  .tally {
    text-wrap: balance;
  }
  .host {
    color: var(--thread);
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  .pa-after .pa-button {
    min-height: max(44px, 2.2em);
    padding-inline: 0.7em;
  }
  @container (min-aspect-ratio: 2.05) {
    .pa-ended > .pa-after {
      position: absolute;
      right: 12px;
      bottom: 12px;
      flex-direction: column;
      align-items: stretch;
      font-size: max(12px, 0.75em);
    }
    .pa-ended > .cloth {
      width: calc(84 * var(--px));
    }
  }
  &[data-tall] {
    .pa-ended {
      ${overStill(SUPPER.tall)}
      gap: calc(5 * var(--px));
      &::before {
        flex-basis: calc(var(--top) + 61 * var(--px));
      }
    }
    .epilogue {
      left: calc(50% - 55 * var(--px));
      top: calc(var(--top) / 2 - 14 * var(--px));
      width: calc(110 * var(--px));
      text-align: center;
      .pa-heading {
        font-size: calc(9.5 * var(--px));
      }
    }
    .story {
      font-size: max(12px, 4.5 * var(--px));
    }
    .pa-ended > .cloth {
      --check: calc(4 * var(--px));
      width: clamp(250px, 100 * var(--px), 96cqw);
      padding-top: calc(2 * var(--px));
      font-size: max(12px, 4.3 * var(--px));
    }
    .points {
      gap: 0.3em;
      margin-bottom: calc(2 * var(--px));
      & span {
        display: block;
      }
      [data-figure='true'] {
        font-size: calc(16 * var(--px));
      }
    }
    .pa-after {
      font-size: max(12px, 4.4 * var(--px));
    }
  }
  @container (max-width: 340px) {
    :is(.pa-after, .pa-board-end) .pa-icon {
      display: none;
    }
  }
  ${GUEST_LIST_CSS}
`;
