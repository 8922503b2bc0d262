// The picture fills the frame, and words lie along its edges.
import { PAPER, STORY_CSS, WORDS_CSS, notched } from '@pocket-arcade/adventure';
import { css } from '@pocket-arcade/stage';

export const PLAY_CSS: string = css`
  ${WORDS_CSS}
  ${STORY_CSS}
  .whole {
    --side: 0px;
  }
  .place {
    max-width: 50%;
    color: ${PAPER.ink};
    background: ${PAPER.light};
    box-shadow: ${notched(PAPER.wood)};
    &:has(+ [data-low='false']) {
      display: none;
    }
  }
  .whole .speech[data-low] {
    inset-inline: calc(3 * var(--line));
    max-width: 36em;
    padding: 0.3em 0.7em 0.5em;
    font-size: max(13px, 0.8em);
    line-height: 1.2;
    text-align: center;
  }
  .whole .speech[data-low='false'] {
    top: calc(3 * var(--line));
  }
  .first-steps {
    position: absolute;
    inset: auto 8px calc(4 * var(--line));
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: center;
    gap: 0.3em 0.7em;
    width: fit-content;
    margin: 0 auto;
    padding: 0.4em 0.8em 0.5em;
    font-size: max(12px, 0.8em);
    background: var(--pa-background);
    box-shadow: ${notched('var(--pa-accent)')};
  }
  .pa-demo {
    padding-bottom: 3cqh;
  }
`;
