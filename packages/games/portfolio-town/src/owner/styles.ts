// The list of works and a work's card, as a market stall under a striped awning.
import { LETTERING, ON_PAPER, PAPER, notched } from '@pocket-arcade/adventure';
import { css } from '@pocket-arcade/stage';
import { SIGN } from '../palette.ts';

export const OWNER_CSS: string = css`
  .pa-screen > .pa-badge {
    ${ON_PAPER}
    inset: auto 10px 3cqh auto;
    max-width: 27%;
    padding-inline: 0.6em;
  }
  .pa-screen.pa-ended > .pa-badge {
    max-width: 34%;
  }
  &[data-tall] :is(.pa-start, .pa-demo):has(.pa-badge) {
    > .pa-primary {
      align-self: start;
      margin-left: 8cqw;
    }
    > .pa-badge {
      right: calc(8px + 8cqw);
      max-width: 38%;
    }
  }
  @container (max-width: 319px) {
    .pa-badge > span {
      display: none;
    }
  }
  .pa-owner {
    padding: 0.9em;
    background: ${LETTERING.veil};
  }
  .pa-owner > .pa-panel {
    ${ON_PAPER}
    position: relative;
    padding-top: 1.9em;
    border: solid ${PAPER.wood};
    border-width: 0 0.4em 0.7em;
    box-shadow: ${notched(LETTERING.shadow)};
    letter-spacing: calc(-0.05em * var(--tight));
    &::before {
      content: '';
      position: absolute;
      inset: 0 -0.7em auto;
      height: 1.9em;
      background:
        repeating-linear-gradient(90deg, ${SIGN.stripe} 0 1.6em, transparent 0 3.2em),
        linear-gradient(${LETTERING.light} 78%, transparent 0);
      filter: drop-shadow(0 var(--line) ${PAPER.dark});
      border-top: var(--line) solid ${LETTERING.shadow};
    }
    .pa-heading {
      color: var(--pa-accent-ink);
    }
    .pa-scroller {
      padding-top: 0.4em;
    }
    .pa-portrait,
    .pa-work-picture {
      border: var(--line) solid ${PAPER.wood};
      border-radius: 0;
    }
    .pa-tags li {
      padding-bottom: 0.3em;
      border: 0;
      color: ${LETTERING.light};
      background: ${SIGN.board};
    }
  }
`;
