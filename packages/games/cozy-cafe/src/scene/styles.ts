import { css } from '@pocket-arcade/stage';
import { CREAM, ROSE, WOOD } from '../palette.ts';

/** The words and buttons of the close-ups. Shares are of the scene, wherever the camera has put it. */
export const CLOSE_UP_CSS: string = css`
  .sheet {
    position: absolute;
    inset: 19% 12% 17% 57.5%;
    display: flex;
    flex-direction: column;
    align-items: center;
    color: ${WOOD.deep};
    animation: pa-enter 0.45s ease-in;
  }
  .sheet[data-fit='spread'] {
    left: 20.4%;
  }
  &[data-tall] .sheet {
    inset: 16.5% 10.5% 13% 56%;
    .words {
      line-height: 1.2;
    }
  }
  .words {
    flex: 1;
    min-height: 0;
    width: 100%;
    display: flex;
    flex-direction: column;
    justify-content: center;
    justify-content: safe center;
    overflow: hidden;
    line-height: 1.3;
    overflow-wrap: anywhere;
    white-space: pre-line;
  }
  [data-fit='page'] .words {
    text-wrap: balance;
  }
  [data-fit='spread'] .words {
    display: block;
    columns: 2;
    column-gap: 10%;
    padding-top: 0.6em;
    line-height: 1.45;
    text-align: start;
  }
  [data-fit='scroll'] .words {
    overflow-y: auto;
    text-align: start;
    touch-action: pan-y;
    pointer-events: auto;
    outline-color: ${WOOD.deep};
  }
  .author {
    margin-top: 0.5em;
    font-size: max(12px, 0.72em);
    color: ${ROSE.deep};
  }
  .author::before {
    content: '— ';
  }
  .sheet .pa-button {
    flex: none;
    margin-top: 2px;
    color: var(--pa-ink);
    outline-color: ${WOOD.deep};
  }

  .caption {
    position: absolute;
    left: 50%;
    bottom: 3%;
    translate: -50%;
    display: flex;
    align-items: center;
    gap: 0.8em;
    width: max-content;
    max-width: 66%;
    padding: 0.45em 0.9em;
    border-radius: 0.4em;
    background: ${CREAM.light};
    color: ${WOOD.deep};
    box-shadow: 0 0.25em 0 ${WOOD.deep};
    overflow-wrap: anywhere;
    & div p {
      display: -webkit-box;
      -webkit-box-orient: vertical;
      -webkit-line-clamp: 2;
      overflow: hidden;
    }
    .title {
      font-size: 1.2em;
      line-height: 1.15;
    }
    .note {
      font-size: max(12px, 0.8em);
      color: ${WOOD.shade};
    }
    .pa-button {
      flex: none;
      text-decoration: none;
      outline-color: ${WOOD.deep};
    }
  }
  &[data-tall] .caption {
    bottom: -14%;
  }

  .keep {
    position: absolute;
    left: 26%;
    top: 90%;
    translate: -50% -50%;
    .pa-button {
      box-shadow: 0 0.2em 0 ${WOOD.deep};
    }
  }
  &[data-tall] .keep {
    left: 56%;
    top: 131.5%;
  }
`;
