import { css } from '@pocket-arcade/stage';
import { CREAM, ROSE, WOOD } from './palette.ts';

export const CSS: string = css`
  --pa-radius: 1.4em;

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
    font-size: 11px;
  }
  .pa-layer:has(+ .pa-layer) .watched {
    display: none;
  }

  /* The open book */
  .sheet {
    position: absolute;
    inset: 19% 12% 17% 57.5%;
    display: flex;
    flex-direction: column;
    align-items: center;
    color: ${WOOD.deep};
    animation: pa-enter 0.45s ease-in;
  }
  .sheet:is([data-fit='leaf'], [data-fit='scroll']) {
    inset: 1.5% 1% 1.5% 12.5%;
    padding: 1.6cqw 2.2cqw;
    border-radius: 1cqw;
    background: ${CREAM.light};
    box-shadow: 0 0.4cqw 1.5cqw ${WOOD.deep};
    pointer-events: auto;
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
    font-family: 'Iowan Old Style', Palatino, Georgia, 'Times New Roman', serif;
    line-height: 1.25;
    overflow-wrap: anywhere;
    white-space: pre-line;
  }
  [data-fit='page'] .words {
    text-wrap: balance;
  }
  [data-fit='scroll'] .words {
    overflow-y: auto;
    text-align: start;
    touch-action: pan-y;
    outline-color: ${WOOD.deep};
  }
  .author {
    margin-top: 0.5em;
    font-size: max(10px, 0.72em);
    font-style: italic;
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

  /* The caption */
  .caption {
    position: absolute;
    left: 50%;
    bottom: 3%;
    translate: -50%;
    display: flex;
    align-items: center;
    gap: 0.8em;
    width: max-content;
    max-width: 84%;
    padding: 0.4em 1em;
    border-radius: 0.6em;
    background: ${CREAM.light};
    color: ${WOOD.deep};
    box-shadow: 0 0.25em 0 ${WOOD.deep};
    overflow-wrap: anywhere;
  }
  .caption p {
    display: -webkit-box;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 2;
    overflow: hidden;
  }
  .caption .title {
    font-size: 1.2em;
    line-height: 1.15;
  }
  .caption .note {
    font-size: max(10px, 0.8em);
    color: ${WOOD.shade};
  }
  .caption a {
    flex: none;
    text-decoration: none;
    outline-color: ${WOOD.deep};
  }
  @container (max-width: 480px) {
    .caption {
      bottom: 2%;
      max-width: 96%;
      padding: 0.2em 0.6em;
    }
    .caption .title {
      font-size: 1em;
      -webkit-line-clamp: 1;
    }
  }
`;
