import { LETTERING, ON_PAPER, PAPER, notched } from '@pocket-arcade/adventure';
import { css } from '@pocket-arcade/stage';
import { SIGN } from '../palette.ts';

export const FAREWELL_CSS: string = css`
  .pa-ended {
    align-items: start;
    justify-content: space-between;
    gap: 2.5cqh;
    padding: 3cqh 10px 3cqh 3cqw;
    background: none;
    .pa-after .pa-button {
      min-height: max(44px, 2.2em);
      padding-inline: 0.7em;
      font-size: max(12px, 0.85em);
    }
  }
  .pa-ended > .postcard {
    ${ON_PAPER}
    --across: calc(48cqw - 2.4em);
    --down: 13cqh;
    --largest: 0.7cqh;
    display: flex;
    flex: 0 1 auto;
    flex-direction: column;
    align-items: center;
    width: 48cqw;
    min-height: 0;
    padding: 0.2em 0.6em 0.4em;
    /* The edge of an airmail envelope. */
    border: 0.4em solid;
    border-image: repeating-linear-gradient(
        135deg,
        ${SIGN.stripe} 0 0.7em,
        ${PAPER.light} 0 1.4em,
        ${SIGN.board} 0 2.1em,
        ${PAPER.light} 0 2.8em
      )
      8;
    box-shadow: ${notched(LETTERING.shadow)};
    font-size: max(12px, 0.78em);
    letter-spacing: calc(-0.06em * var(--tight));
    overflow-wrap: anywhere;
  }
  .postcard .message {
    display: grid;
    grid-template-columns: 100%;
    gap: 0.7em;
    width: 100%;
    min-height: 0;
    padding: 0.3em var(--line) 0.2em;
    overflow: hidden auto;
    scrollbar-width: thin;
    outline-offset: -2px;
  }
  .addresses {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: calc(4 * var(--line));
  }
  .seen {
    color: var(--pa-accent-ink);
  }
  .souvenirs {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 0.6em 3%;
  }
  .souvenir {
    display: grid;
    grid-template-columns: 100%;
    align-content: start;
    gap: 0.2em;
    width: clamp(31%, 90px, 48%);
    font-size: 12px;
    line-height: 1.1;
    .thumbnail {
      outline: 2px solid ${PAPER.wood};
      outline-offset: -1px;
    }
    > [dir] {
      display: -webkit-box;
      -webkit-box-orient: vertical;
      -webkit-line-clamp: 2;
      overflow: hidden;
    }
    &:has(.link) {
      width: 48%;
    }
  }
  &[data-tall] .pa-ended {
    padding-top: 10px;
    > .postcard {
      --across: calc(94cqw - 2.4em);
      --down: 9cqh;
      width: 94cqw;
      max-height: 60cqh;
    }
  }
`;
