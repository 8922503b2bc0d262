// The top ten, as a scroll of the supper's guests that the company looks over.
import { LETTERING, NIGHTFALL, ON_PAPER, PAPER, notched } from '@pocket-arcade/adventure';
import { css } from '@pocket-arcade/stage';

export const GUEST_LIST_CSS: string = css`
  .pa-top-ten {
    padding: 0 1.2em;
    background: ${NIGHTFALL};
    --crest: clamp(36px, 13cqh, 110px);
  }
  .pa-top-ten > .pa-board {
    ${ON_PAPER}
    gap: 0.3em;
    margin-top: var(--crest);
    padding: 0.9em 0.9em 1.3em;
    line-height: 1.15;
    box-shadow:
      inset 0.4em 0 ${PAPER.mid},
      inset -0.4em 0 ${PAPER.mid},
      ${notched(LETTERING.shadow)};
    &::before,
    &::after {
      content: '';
      position: absolute;
      inset: 0 -0.8em auto;
      height: 0.8em;
      border-inline: 0.6em solid ${LETTERING.gold};
      background: linear-gradient(${PAPER.dark} 30%, ${PAPER.wood} 0 70%, ${PAPER.ink} 0);
      box-shadow: ${notched(LETTERING.shadow)};
    }
    &::after {
      inset: auto -0.8em 0;
    }
    > .pixels {
      position: absolute;
      bottom: 100%;
      height: var(--crest);
      max-width: 100%;
    }
    .pa-heading {
      color: var(--pa-accent-ink);
      line-height: 1;
    }
    .pa-boards {
      max-width: 100%;
    }
    .pa-boards > p {
      overflow: hidden;
      text-overflow: ellipsis;
      white-space: nowrap;
    }
    .pa-button {
      min-height: 44px;
      padding-inline: 0.7em;
    }
    .pa-scores {
      margin-bottom: 0.3em;
    }
    .pa-scores li {
      padding-block: 0.1em 0.2em;
      border-bottom: 2px dotted var(--pa-line);
    }
    .pa-scores li:not([aria-current='true']) > :first-child,
    .pa-scores li:first-child:not([aria-current='true']) {
      color: var(--pa-accent-ink);
    }
  }
  @container (max-width: 340px) {
    .pa-top-ten > .pa-board {
      font-size: 12px;
    }
  }
  @container (orientation: landscape) and (min-height: 560px) {
    .pa-top-ten > .pa-board.pa-board {
      width: 26em;
      .pa-scores {
        grid: auto-flow / 100%;
      }
    }
  }
`;
