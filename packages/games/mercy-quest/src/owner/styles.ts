// The list of works and a work's card, as a book from the Library, bound in red with brass corners.
import { LETTERING, NIGHTFALL, ON_PAPER, PAPER, notched } from '@pocket-arcade/adventure';
import { css } from '@pocket-arcade/stage';

export const OWNER_CSS: string = css`
  .pa-screen > .pa-badge {
    ${ON_PAPER}
    inset: auto 10px 10px auto;
    max-width: 22%;
    padding-inline: 0.6em;
  }
  .pa-screen:is(.pa-ended, .pa-demo) > .pa-badge {
    inset: 10px 10px auto auto;
  }
  &:not([data-tall]) .pa-start:has(.pa-badge):has(.pa-restart) {
    padding-left: calc(var(--left) + 53 * var(--px));
    align-items: start;
    > .pa-badge {
      inset: 10px 10px auto auto;
    }
  }
  &[data-tall] {
    .pa-screen > .pa-badge {
      max-width: 60%;
    }
    .pa-ended > .pa-badge {
      top: 4px;
      max-width: 36%;
    }
    .pa-start > .pa-badge {
      inset: auto 8px 8px auto;
    }
    .pa-start:has(.pa-restart) > .pa-badge {
      inset: calc(var(--top) + 12 * var(--px)) auto auto 8px;
    }
    .pa-start:has(.pa-badge):not(:has(.pa-restart)) {
      align-items: start;
      padding-left: 14cqw;
    }
    .pa-start:not(:has(.pa-restart)) > .pa-badge {
      bottom: calc(50cqh - 66 * var(--px));
      right: 10cqw;
      max-width: 36%;
    }
  }
  @container (max-width: 319px) {
    .pa-badge > span {
      display: none;
    }
  }
  .pa-owner {
    padding: 0.9em;
    background: ${NIGHTFALL};
  }
  .pa-owner > .pa-panel {
    ${ON_PAPER}
    --brass: linear-gradient(${LETTERING.gold} 0 0) no-repeat border-box;
    border: 0.6em solid transparent;
    border-left-width: 1.1em;
    background:
      linear-gradient(90deg, ${PAPER.dark} 0.2em, ${PAPER.mid} 0 0.5em, ${PAPER.light} 0) padding-box,
      var(--brass),
      var(--brass),
      linear-gradient(90deg, ${PAPER.ink} 0.4em, ${PAPER.red} 0) border-box;
    background-size:
      auto,
      2.2em 2.2em,
      2.2em 2.2em,
      auto;
    background-position:
      0 0,
      100% 0,
      100% 100%,
      0 0;
    box-shadow: ${notched(LETTERING.shadow)};
    letter-spacing: calc(-0.05em * var(--tight));
    .pa-panel-head {
      margin: 0 0.4em 0.4em 0.8em;
      padding-left: 0.2em;
      border-bottom: 4px double var(--pa-line);
    }
    .pa-heading {
      color: var(--pa-accent-ink);
    }
    .pa-scroller {
      padding: 0.4em 0.9em 0.8em 1.2em;
    }
    .pa-portrait,
    .pa-work-picture {
      border: var(--line) solid ${LETTERING.gold};
      border-radius: 0;
      box-shadow: ${notched(PAPER.ink)};
    }
    .pa-shelf {
      column-gap: 1em;
    }
    .pa-tags li {
      padding: 0.15em 1.1em 0.3em 0.6em;
      border: 0;
      color: var(--pa-on-accent);
      background: var(--pa-accent);
      clip-path: polygon(0 0, 100% 0, calc(100% - 0.6em) 50%, 100% 100%, 0 100%);
    }
  }
`;
