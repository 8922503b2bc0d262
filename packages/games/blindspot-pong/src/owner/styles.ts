import { css } from '@pocket-arcade/stage';

/** The list is an optician's case of trial lenses, with a work in each, and the card is its viewing box. */
export const CSS: string = css`
  .pa-badge {
    inset: auto 0.6em calc(50% - 216 * var(--unit)) auto;
    box-shadow: 0 0 0 4px var(--pa-background);
    max-width: 19%;
  }
  .pa-demo .pa-badge {
    inset: auto 0.6em 1.2em auto;
  }
  .pa-ended .pa-badge {
    inset: 0.6em auto auto 0.6em;
  }
  &[data-tall] .pa-start .pa-badge {
    inset: calc(142 * var(--unit) - 22px) 8px auto auto;
  }
  &[data-tall] .pa-badge {
    max-width: 24%;
    padding: 0 0.4em;
    gap: 0.3em;
  }
  &[data-tall] .pa-ended .pa-badge > span {
    display: none;
  }
  @container (max-width: 340px) or ((max-width: 700px) and (orientation: landscape)) {
    .pa-badge > span {
      display: none;
    }
  }
  .side.right > bdi {
    padding: 0.15em 0.4em;
    color: var(--pa-background);
    background: var(--pa-ink);
    font-size: 1.15em;
  }

  .pa-owner {
    background: repeating-radial-gradient(
      circle,
      var(--pa-background) 0 16px,
      color-mix(in srgb, var(--pa-ink) 30%, var(--pa-background)) 17px 24px,
      var(--pa-background) 25px
    );
  }
  .pa-panel {
    border: 7px double;
    border-radius: 1.4em;
    box-shadow: 0 0 0 5px var(--pa-background);
    overflow: clip;
    font-size: max(14px, 0.9em);
  }
  .pa-panel-head {
    color: var(--pa-background);
    background: var(--pa-ink);
    .pa-heading {
      font-size: 1.5em;
    }
    .pa-note,
    .pa-tool:enabled:hover {
      color: inherit;
    }
    :focus-visible {
      outline-color: currentColor;
    }
  }
  .pa-portrait {
    color: var(--pa-ink);
    background: var(--pa-background);
    outline: 4px double var(--pa-background);
  }
  .pa-scroller {
    padding-top: 0.7em;
  }
  .pa-shelf {
    grid-template-columns: repeat(auto-fit, minmax(min(9em, 45%), 1fr));
    gap: 0.8em;
  }
  .pa-work {
    position: relative;
    justify-items: center;
    padding-top: 11px;
    text-align: center;
    &::before {
      content: '';
      position: absolute;
      top: 0;
      width: calc(min(76%, 9em) + 22px);
      aspect-ratio: 1;
      border: 2px solid;
      border-radius: 50%;
      background: repeating-conic-gradient(var(--pa-ink) 0 4deg, var(--pa-background) 0 10deg);
    }
    .pa-work-picture {
      width: min(76%, 9em);
      margin-bottom: 11px;
      aspect-ratio: 1;
      border-radius: 50%;
      box-shadow: 0 0 0 3px var(--pa-background);
    }
    &:not(:last-child) > [dir] {
      margin: 0 30px;
    }
  }
  .pa-work-card .pa-work-picture {
    border: 2px solid;
    border-radius: 1em;
  }
  .pa-tags li {
    border-width: 2px;
    border-radius: 1em;
  }
`;
