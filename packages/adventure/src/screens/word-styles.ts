import { SCENE } from '@pocket-arcade/core/adventure';
import { css } from '@pocket-arcade/stage';
import { LETTERING } from '../palette.ts';
import { notched } from './measures.ts';

/** The room's name, passing speech, and the hints in the bar. */
export const WORDS_CSS: string = css`
  /* Lengths in the scene are then shares of the whole stage, which .whole covers. */
  .pa-stage > .pa-scene {
    container-type: normal;
  }
  .whole {
    position: absolute;
    left: calc(50% - 50cqw);
    top: calc(50% - 50cqh);
    width: 100cqw;
    height: 100cqh;
    --side: calc(50cqw - ${SCENE.width / 2} * var(--dot));
  }
  .pa-layer > svg {
    position: absolute;
    inset: 0;
    overflow: visible;
    color: ${LETTERING.light};
  }
  .place,
  .speech {
    position: absolute;
    background: var(--pa-background);
    animation: pa-enter 0.2s ease-out;
  }
  .place {
    top: calc(2 * var(--line));
    right: calc(var(--side) + 2 * var(--line));
    max-width: 30%;
    padding: 0 0.5em 0.15em;
    font-size: max(12px, 5.4 * var(--dot));
    box-shadow: ${notched('var(--pa-background)')};
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
    &:has(+ [data-low='false']) {
      visibility: hidden;
    }
  }
  .speech {
    --edge: var(--pa-ink);
    inset: calc(1.5 * var(--line)) calc(var(--side) + 2 * var(--line)) auto
      calc(var(--side) + 76 * var(--dot));
    display: flex;
    align-items: center;
    gap: 0.6em;
    width: fit-content;
    margin: 0 auto;
    padding: 0.1em 0.6em 0.2em 0.4em;
    font-size: max(12px, 5.2 * var(--dot));
    line-height: 1.1;
    letter-spacing: calc(-0.07em * var(--tight));
    text-align: start;
    overflow-wrap: anywhere;
    box-shadow: ${notched('var(--edge)')};
    .pixels {
      width: 2.3em;
      height: 2.3em;
    }
    &[data-low='true'] {
      inset: auto calc(var(--side) + 2 * var(--line)) calc(1.5 * var(--line));
    }
    &[data-voice='creature'] {
      --edge: var(--pa-accent);
      color: var(--pa-accent-ink);
    }
    &:is([data-voice='ghost'], [data-voice='boss']) {
      --edge: var(--pa-line);
    }
  }

  .hint {
    gap: 0.4em;
    margin-right: 0.4em;
    font-size: 12px;
    & kbd {
      min-width: 1.6em;
      padding: 0.1em 0.3em;
    }
  }
`;
