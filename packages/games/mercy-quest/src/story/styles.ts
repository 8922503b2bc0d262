import { LETTERING, ON_PAPER, PAPER, STORY_CSS, notched } from '@pocket-arcade/adventure';
import { ABOUT } from '@pocket-arcade/core/mercy-quest';
import { css } from '@pocket-arcade/stage';

/** They come with no part that the shell knows of, so they name their title themselves. */
export const STORIED_CSS: string = css`
  [data-arcade='${ABOUT.slug}'] > & {
    ${STORY_CSS}
    .pa-start:has(.nameplate) {
      background: linear-gradient(${LETTERING.veil}, transparent 60%);
    }
    .nameplate {
      width: fit-content;
      max-width: 86cqw;
      margin-inline: auto;
      padding: 0.5em 1em 0.8em;
      background: ${LETTERING.shadow};
      box-shadow: ${notched(PAPER.dark)};
    }
    .pa-start > .nameplate {
      position: absolute;
      inset: 7cqh 0 auto;
    }
    .headline {
      color: ${LETTERING.gold};
      font-size: max(12px, min(92cqw, 120cqh) / var(--letters));
      line-height: var(--hosts-leading, 0.95);
      letter-spacing: calc(-0.06em * var(--tight));
      overflow-wrap: anywhere;
      text-wrap: balance;
    }
    .pa-ended.pa-ended.pa-ended:has(.finis) {
      flex-flow: column;
      justify-content: center;
      gap: 1em;
      padding: 0.6em;
      background: ${LETTERING.veil};
    }
    .finis {
      width: min(86cqw, 32em);
      .nameplate {
        width: auto;
        padding-bottom: 0.2em;
      }
      .headline {
        font-size: max(12px, min(80cqw, 90cqh) / var(--letters));
      }
      .cloth {
        ${ON_PAPER}
        --thread: ${PAPER.red};
        padding: 0.4em 0.8em 0.6em;
        font-size: max(12px, 0.85em);
        box-shadow: ${notched(PAPER.dark)};
      }
    }
    @container (min-aspect-ratio: 2.05) {
      .finis {
        width: 50cqw;
      }
    }
    &[data-tall] {
      .talk[data-work='false'] {
        top: auto;
        bottom: calc(3 * var(--line));
      }
      .pockets {
        left: calc(2 * var(--line));
        max-width: 80%;
        &[data-peaceful='false'] {
          top: calc(21 * var(--dot));
        }
      }
    }
  }
`;
