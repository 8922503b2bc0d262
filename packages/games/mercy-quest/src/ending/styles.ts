import { css } from '@pocket-arcade/stage';
import { LETTERING, PAPER } from '../palette.ts';
import { SUPPER } from '../scene/lens.ts';
import { ON_PAPER, notched, overStill } from '../screens/measures.ts';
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
    width: calc(80 * var(--px));
    text-align: start;
    .pa-heading {
      margin-bottom: 0.2em;
      color: ${LETTERING.gold};
      font-size: calc(6.5 * var(--px));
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
    padding: 0.2em 0 0.9em;
    font-size: max(12px, 2.9 * var(--px));
    line-height: 1.15;
    letter-spacing: calc(-0.07em * var(--tight));
    text-align: start;
    overflow-wrap: anywhere;
    color: ${LETTERING.light};
    background: none;
    text-shadow: 0 0.14em ${LETTERING.shadow};
  }
  .words {
    animation: pa-enter 0.4s;
  }
  .pips {
    position: absolute;
    left: 0.1em;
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
      top: calc(var(--top) / 2 - 10 * var(--px));
      width: calc(98 * var(--px));
      .pa-heading {
        font-size: calc(10 * var(--px));
      }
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
