import { LETTERING, ON_PAPER, PAPER, notched, overStill } from '@pocket-arcade/adventure';
import { css } from '@pocket-arcade/stage';
import { SUPPER } from '../scene/lens.ts';
import { GUEST_LIST_CSS } from './guest-list-styles.ts';

export const ENDING_CSS: string = css`
  .pa-ended {
    ${overStill(SUPPER.wide)}
    justify-content: end;
    gap: max(9px, 1.3 * var(--px));
    padding: 0 4px max(6px, 50cqh - 47 * var(--px));
    background: none;
  }
  .epilogue {
    position: absolute;
    left: calc(var(--left) + 4 * var(--px));
    top: calc(var(--top) + 2 * var(--px));
    box-sizing: border-box;
    width: calc(80 * var(--px));
    padding: calc(1 * var(--px)) calc(3 * var(--px)) calc(0.5 * var(--px));
    text-align: center;
    background: ${LETTERING.shadow};
    box-shadow: ${notched(PAPER.dark)};
    .pa-heading {
      margin-bottom: 0.1em;
      color: ${LETTERING.gold};
      font-size: calc(min(13, 90 / var(--letters)) * var(--px));
      line-height: var(--hosts-leading, 0.8);
      letter-spacing: calc(-0.06em * var(--tight));
    }
  }
  .story {
    position: relative;
    display: block;
    width: 100%;
    min-height: 44px;
    padding: 0.2em 0 0.9em;
    font-size: max(12px, 2.9 * var(--px));
    line-height: 1.15;
    letter-spacing: calc(-0.07em * var(--tight));
    text-align: center;
    overflow-wrap: anywhere;
    color: ${LETTERING.light};
    background: none;
  }
  .words {
    animation: pa-enter 0.4s;
  }
  .pips {
    position: absolute;
    inset-inline: 0;
    justify-content: center;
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
    max-width: max(250px, 56 * var(--px));
    padding: 0.1em 0.9em 0.35em;
    font-size: max(12px, 1.9 * var(--px));
    line-height: 1.1;
    letter-spacing: calc(-0.06em * var(--tight));
    box-shadow: ${notched('var(--thread)')};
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
    .pixels {
      width: 1.4em;
    }
    [data-figure='true'] {
      color: var(--thread);
      font-size: 2.3em;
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
  @container (min-width: 800px) and (min-aspect-ratio: 1) and (max-aspect-ratio: 2.05) {
    .pa-ended:not(:has(.host)) {
      flex-flow: row wrap;
      align-content: end;
      align-items: center;
      justify-content: center;
      column-gap: calc(3 * var(--px));
      padding-bottom: calc(50cqh - 46 * var(--px));
      .cloth {
        font-size: calc(2.3 * var(--px));
      }
      [data-figure='true'] {
        font-size: 3.2em;
      }
    }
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
  }
  &[data-tall] {
    .pa-ended {
      ${overStill(SUPPER.tall)}
      gap: calc(3 * var(--px));
      padding-bottom: calc(50cqh - 77 * var(--px));
    }
    .epilogue {
      left: calc(50% - 49 * var(--px));
      top: calc(var(--top) / 2 - 13 * var(--px));
      width: calc(98 * var(--px));
      .pa-heading {
        font-size: calc(min(16, 110 / var(--letters)) * var(--px));
      }
    }
    .pa-ended:has(.host) .pa-heading {
      display: grid;
      place-content: center;
      width: 72%;
      /* The story begins below the way to the works. */
      min-height: calc(46px + 12 * var(--px) - var(--top) / 2);
      font-size: calc(min(11, 80 / var(--letters)) * var(--px));
    }
    .story {
      font-size: max(12px, 4.3 * var(--px));
    }
    .pa-after {
      font-size: max(12px, 3.8 * var(--px));
    }
  }
  @container (max-width: 340px) {
    :is(.pa-after, .pa-board-end) .pa-icon {
      display: none;
    }
  }
  ${GUEST_LIST_CSS}
`;
