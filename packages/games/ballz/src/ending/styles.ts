import { css } from '@pocket-arcade/stage';
import { CREAM, CRIMSON, GOLD, NAVY, PAPER_LINE, SHADOW, WATER, PINK } from '../palette.ts';
import { PLAYBILL } from './playbill.ts';
import { SHORT_PIXELS } from '../scene/camera.ts';

export const ENDING_CSS: string = css`
  .pa-after {
    gap: 8px;
    font-size: 1.15em;
    .pa-note {
      padding: 0.5em 1em;
      border-radius: 1em;
      background: var(--pa-background);
    }
  }
  @container (orientation: portrait) {
    .pa-after {
      flex-direction: column-reverse;
      align-items: stretch;
      justify-content: center;
      min-width: 13em;
      min-height: 96px;
      .pa-button {
        min-height: 44px;
      }
    }
  }

  .pa-top-ten {
    background: ${SHADOW};
  }
  .pa-top-ten > .pa-board {
    ${PLAYBILL}
    --crest: clamp(0px, 100cqh - 490px, 5.6em);
    width: min(96%, 21em);
    margin-top: var(--crest);
    gap: 0.15em;
    font-size: clamp(14px, 2.5cqh, 22px);
    .pa-heading {
      font-size: 1.9em;
      text-transform: uppercase;
      letter-spacing: 0.06em;
    }
  }
  .crest {
    position: absolute;
    bottom: calc(100% + 0.75em);
    height: var(--crest);
    max-width: 100%;
    object-fit: contain;
    object-position: bottom;
  }
  .pa-boards > p {
    padding: 0.2em 0.8em;
    background: ${NAVY};
    color: ${CREAM};
    clip-path: polygon(0 0, 100% 0, 94% 50%, 100% 100%, 0 100%, 6% 50%);
  }
  .pa-board .pa-name {
    border: 2px solid;
    box-shadow: none;
  }
  .pa-board .pa-button {
    padding: 0 0.8em;
  }
  .pa-board-end,
  .pa-naming {
    margin: 0.3em 0;
  }
  .pa-board .pa-scores li {
    align-items: center;
    border-bottom: 2px dotted ${PAPER_LINE};
    > :first-child {
      width: 1.4em;
      line-height: 1.3;
      border-radius: 0.35em;
      text-align: center;
    }
    &:not([aria-current='true']) > :last-child {
      color: ${CRIMSON};
    }
    ${[GOLD, WATER, PINK]
      .map((colour, place) => `&:nth-child(${place + 1}) > :first-child{background:${colour};color:${NAVY}}`)
      .join('')}
  }
  @container (orientation: landscape) {
    .pa-top-ten > .pa-board {
      --crest: clamp(0px, 100cqh - 400px, 7em);
      &:has(li:nth-child(6)) {
        width: min(96%, 32em);
      }
    }
  }
  @container (orientation: landscape) and (max-height: ${SHORT_PIXELS}px) {
    .pa-top-ten > .pa-board {
      flex-flow: row wrap;
      justify-content: center;
      column-gap: 1em;
      padding-bottom: 0.3em;
    }
  }
`;
