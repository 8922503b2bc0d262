import { css } from '../css.ts';

/** The name field and the top ten. */
export const SCORES_CSS: string = css`
  .pa-ending > .pa-scores {
    display: none;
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
    gap: 0.1em 1em;
    width: min(100%, 20em);
    list-style: none;
    font-variant-numeric: tabular-nums;
  }
  .pa-veil > .pa-scores:has(> :nth-child(6)) {
    @container (orientation: landscape) {
      grid: repeat(5, auto) / auto-flow minmax(0, 1fr);
      width: min(100%, 32em);
    }
  }
  .pa-scores li {
    display: flex;
    gap: 0.5em;
    min-width: 0;
    padding: 0.2em 0.4em;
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
  @container (min-width: 700px) and (min-height: 380px) {
    .pa-ending > .pa-scores {
      display: grid;
      width: 15em;
      font-size: 0.9em;
    }
  }
`;
