// A conversation, and a work's card in it. They are on paper, whatever the theme.
import { css } from '@pocket-arcade/stage';
import { LETTERING, PAPER } from '../palette.ts';
import { notched } from './measures.ts';
import { ON_PAPER } from './paper.ts';

export const TALK_CSS: string = css`
  .talk,
  .atlas {
    ${ON_PAPER}
    --accent: ${PAPER.red};
    font-size: max(13px, 0.85em);
    letter-spacing: calc(-0.06em * var(--tight));
    text-align: start;
    overflow-wrap: anywhere;
    box-shadow:
      inset 0 0 0 var(--line) ${PAPER.dark},
      ${notched(PAPER.ink)};
    .pa-scroller {
      min-height: 0;
      overflow: hidden auto;
      overscroll-behavior: contain;
      scrollbar-width: thin;
      outline-offset: -2px;
    }
  }
  .talk {
    position: absolute;
    inset: calc(3 * var(--line)) calc(3 * var(--line)) auto;
    z-index: 2;
    display: grid;
    grid-template:
      'face speaker onward' auto
      'face lines onward' minmax(0, 1fr)
      'face links onward' auto / auto minmax(0, 1fr) auto;
    max-width: 46em;
    max-height: calc(100% - 6 * var(--line));
    margin: 0 auto;
    padding: 0.7em 0.8em 0.8em;
    pointer-events: auto;
    animation: pa-enter 0.12s ease-out;
    &[data-low='true'] {
      top: auto;
      bottom: calc(3 * var(--line));
    }
    .lines {
      grid-area: lines;
      display: block;
      padding: 0;
      &:not(:empty) {
        min-height: 2.6em;
      }
    }
    .onward {
      grid-area: onward;
      align-self: end;
      min-height: 44px;
      margin-left: 0.7em;
      padding-inline: 0.6em;
    }
  }
  .pa-scene:has(.talk) .place {
    display: none;
  }
  &[data-pilot='demo'] .talk {
    top: calc(3 * var(--line));
    bottom: auto;
    max-height: calc(100% - 80px);
  }
  .face {
    grid-area: face;
    width: 4.4em;
    height: 4.4em;
    margin-right: 0.8em;
    border: var(--line) solid ${PAPER.wood};
    background: ${PAPER.mid};
    > * {
      display: block;
      width: 100%;
      height: 100%;
      object-fit: cover;
    }
  }
  .speaker {
    grid-area: speaker;
    align-self: center;
    display: -webkit-box;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 2;
    overflow: hidden;
    padding-bottom: 0.2em;
    color: var(--accent);
    font-size: 1.15em;
    line-height: 1.1;
  }
  .said,
  .passage {
    line-height: 1.3;
    white-space: pre-line;
    animation: pa-enter 0.2s ease-out;
  }
  .answer {
    display: flex;
    align-items: center;
    gap: 0.5em;
    width: 100%;
    min-height: 44px;
    padding: 0.1em 0.6em 0.25em;
    text-align: start;
    outline-offset: -2px;
    &:hover {
      background: ${PAPER.mid};
    }
  }
  .talk .answer {
    margin-top: 0.3em;
    background: ${PAPER.mid};
    .pa-icon {
      fill: currentColor;
      opacity: 0.25;
    }
    &:is(.chosen, :hover) {
      color: var(--pa-on-accent);
      background: var(--accent);
    }
    &.chosen .pa-icon {
      opacity: 1;
    }
  }
  .links {
    grid-area: links;
    display: flex;
    flex-wrap: wrap;
    gap: 0.6em;
    margin-top: 0.6em;
  }
  .pa-stage .link.link {
    justify-content: start;
    max-width: 100%;
    padding: 0.2em 0.7em 0.45em;
    color: ${PAPER.ink};
    background: ${LETTERING.gold};
    line-height: 1.1;
    text-align: start;
    text-decoration: none;
    white-space: normal;
    & small {
      display: block;
      font-size: 12px;
    }
  }
  .hint {
    flex: none;
    font-size: 12px;
    letter-spacing: 0;
  }

  .talk[data-work='true'] {
    top: 0;
    bottom: 0;
    grid-template:
      'speaker speaker' auto
      'lines lines' minmax(0, 1fr)
      'links onward' auto / minmax(0, 1fr) auto;
    height: fit-content;
    margin: auto;
    .speaker {
      margin-bottom: 0.3em;
      font-size: 1.35em;
      -webkit-line-clamp: 4;
    }
    &:has(.ask) .link .hint {
      display: none;
    }
    .onward {
      margin-top: 0.6em;
    }
  }
  .exhibit {
    display: grid;
    grid-template-columns: 11fr 9fr;
    align-items: start;
    gap: 0.7em 1em;
  }
  .framed {
    position: relative;
    border: calc(1.5 * var(--line)) solid ${PAPER.wood};
    .thumbnail {
      max-height: 52cqh;
    }
    & img {
      object-fit: contain;
    }
    .ask {
      position: absolute;
      inset: auto 0.6em 0.6em;
      white-space: normal;
    }
  }
  .thumbnail {
    position: relative;
    display: block;
    width: 100%;
    aspect-ratio: 3 / 2;
    background: ${PAPER.mat};
    > * {
      position: absolute;
      inset: 0;
      width: 100%;
      height: 100%;
      object-fit: cover;
    }
  }
  .label {
    display: grid;
    gap: 0.5em;
    min-width: 0;
    .said {
      color: var(--accent);
    }
  }
  .tags {
    display: flex;
    flex-wrap: wrap;
    gap: 0.3em;
    > span {
      padding: 0 0.5em 0.15em;
      background: ${PAPER.mid};
    }
  }

  @container (max-width: 480px) {
    .talk {
      grid-template:
        'face speaker onward' auto
        'lines lines lines' minmax(0, 1fr)
        'links links links' auto / auto minmax(0, 1fr) auto;
      row-gap: 0.2em;
      .onward {
        align-self: center;
      }
    }
    .face {
      width: 44px;
      height: 44px;
    }
    .exhibit {
      grid-template-columns: 100%;
    }
  }
`;
