import { css } from '../../css.ts';

/** The top ten and its name field, plain enough for each title to make an object of them. */
export const SCORES_CSS: string = css`
  .pa-sign bdi {
    max-width: 7em;
    overflow: hidden;
    text-overflow: ellipsis;
    text-transform: none;
  }
  .pa-board {
    position: relative;
    display: flex;
    flex-direction: column;
    align-items: center;
    gap: 0.4em;
    width: min(100%, 22em);
    padding: 0.7em;
  }
  .pa-boards > p {
    min-width: 8em;
  }
  .pa-board-end {
    flex-wrap: wrap;
  }
  .pa-naming {
    max-width: 100%;
  }
  .pa-name {
    width: 9.5em;
    min-width: 0;
    padding: 0 0.6em;
    font-size: max(16px, 1em);
    user-select: text;
    -webkit-user-select: text;
  }
  .pa-name::placeholder {
    color: var(--pa-soft);
    opacity: 1;
  }
  .pa-scores {
    display: grid;
    grid: auto-flow / 100%;
    gap: 0 1em;
    width: 100%;
    list-style: none;
    font-variant-numeric: tabular-nums;
  }
  @container (orientation: landscape) {
    .pa-board:has(li:nth-child(6)) {
      width: min(100%, 34em);
    }
    .pa-scores:has(> :nth-child(6)) {
      grid: repeat(5, auto) / auto-flow minmax(0, 1fr);
    }
  }
  .pa-scores li {
    display: flex;
    gap: 0.5em;
    min-width: 0;
    padding: 0.15em 0.4em;
    border-bottom: 1px solid var(--pa-line);
  }
  .pa-scores li > :first-child {
    min-width: 2ch;
    text-align: right;
  }
  .pa-scores bdi {
    flex: 1;
    text-align: left;
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
    text-transform: none;
  }
  .pa-scores [aria-current='true'] {
    background: var(--pa-accent);
    color: var(--pa-on-accent);
    border-radius: calc(var(--pa-radius) / 2);
  }
`;
