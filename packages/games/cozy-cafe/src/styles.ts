import { css } from '@pocket-arcade/stage';
import { CREAM, WOOD } from './palette.ts';
import { CLOSE_UP_CSS } from './scene/styles.ts';

export const CSS: string = css`
  --pa-radius: 1.4em;
  --pa-hand: ${CREAM.light};
  --pa-hand-line: ${WOOD.deep};

  .pa-start {
    justify-content: end;
    padding-bottom: 2.5cqh;
    gap: 0.4em;
  }
  .pa-start .pa-primary {
    font-size: 1.1em;
    padding: 0 1.4em;
    box-shadow: 0 0.2em 0 ${WOOD.deep};
  }
  .pa-demo {
    justify-content: start;
    align-items: end;
  }
  .sign {
    padding: 0.25em 0.7em;
    border-radius: 1em;
    background: var(--pa-background);
  }
  .pa-tip {
    z-index: 1;
  }
  .pa-hints .pa-tool {
    color: var(--pa-ink);
  }
  .pa-bar:has(.pa-hints .pa-tool) {
    padding-left: 0;
  }
  .pa-card {
    border-radius: 1.2em;
  }
  .hint {
    display: -webkit-box;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 2;
    overflow: hidden;
    min-width: 0;
    white-space: normal;
    text-align: left;
    line-height: 1.3;
  }
  .keys {
    margin: 0 1em 0 auto;
    font-size: 12px;
  }
  .pa-layer:has(+ .pa-layer) .watched {
    display: none;
  }

  &[data-tall] {
    .pa-start {
      padding-bottom: 7cqh;
    }
    .pa-start .pa-primary {
      font-size: 1.3em;
    }
    /* A label could fall outside the part of the scene that is in view. */
    .pa-tip {
      display: none;
    }
  }
  ${CLOSE_UP_CSS}
`;
