import { css } from '../../css.ts';

/** The list of works and a work's card, which each title dresses. A host's words keep their own case and spacing. */
export const OWNER_CSS: string = css`
  .pa-badge {
    position: absolute;
    top: 0.5em;
    right: 0.5em;
    max-width: 45%;
    padding: 0 0.7em;
    font-size: max(12px, 0.85em);
    > span {
      overflow: hidden;
      text-overflow: ellipsis;
    }
  }
  .pa-ended:has([data-settling]) .pa-badge {
    visibility: hidden;
  }
  .pa-panel {
    display: flex;
    flex-direction: column;
    width: min(100%, 46em);
    max-height: 100%;
    border: 1px solid var(--pa-line);
    border-radius: calc(1.6 * var(--pa-radius));
    background: var(--pa-background);
    font-size: max(13px, 0.85em);
    text-align: start;
    text-transform: none;
    letter-spacing: 0;
    overflow-wrap: anywhere;
    & ul {
      list-style: none;
    }
    & a {
      text-decoration: none;
    }
    :is(img, canvas) {
      position: absolute;
      inset: 0;
      width: 100%;
      height: 100%;
      object-fit: cover;
    }
  }
  .pa-works[data-few] {
    width: min(100%, 30em);
  }
  .pa-panel-head {
    display: flex;
    align-items: center;
    gap: 0.7em;
    padding: 0.4em 0.2em 0.4em 0.8em;
    > :is(.pa-who, .pa-heading) {
      flex: 1;
      min-width: 0;
    }
    .pa-heading {
      font-size: 1.35em;
      line-height: 1.2;
    }
  }
  .pa-panel-head p,
  .pa-work > [dir] {
    display: -webkit-box;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 2;
    overflow: hidden;
  }
  .pa-portrait,
  .pa-work-picture {
    position: relative;
    display: grid;
    place-items: center;
    flex: none;
    overflow: clip;
    font-weight: 700;
  }
  .pa-portrait {
    width: 3.2em;
    height: 3.2em;
    border-radius: 50%;
    background: var(--pa-accent);
    color: var(--pa-on-accent);
  }
  .pa-work-picture {
    width: 100%;
    aspect-ratio: 3 / 2;
    border-radius: calc(var(--pa-radius) / 2);
    /* Neither a black logo nor a white one is lost on it. */
    background: color-mix(in srgb, #999 75%, var(--pa-background));
  }
  .pa-scroller {
    display: grid;
    grid-template-columns: 100%;
    align-content: start;
    gap: 0.8em;
    min-height: 0;
    padding: 0.3em 0.8em 0.8em;
    overflow: hidden auto;
    outline-offset: -2px;
    scrollbar-width: thin;
  }
  .pa-passage {
    line-height: 1.45;
    white-space: pre-line;
    user-select: text;
    -webkit-user-select: text;
  }
  .pa-links,
  .pa-tags {
    display: flex;
    flex-wrap: wrap;
    gap: 0.35em;
  }
  .pa-links a {
    display: flex;
    align-items: center;
    min-width: 44px;
    min-height: 44px;
    padding: 0 0.5em;
    color: var(--pa-accent-ink);
    font-weight: 700;
    text-decoration: underline;
    text-underline-offset: 0.25em;
  }
  .pa-tags li {
    padding: 0.15em 0.6em;
    border: 1px solid var(--pa-line);
    border-radius: var(--pa-radius);
    font-size: max(12px, 0.85em);
  }
  .pa-shelf {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(10em, 45%), 1fr));
    gap: 0.3em 0.8em;
    > li {
      position: relative;
      min-width: 0;
    }
    .pa-tool {
      position: absolute;
      right: -6px;
      bottom: 0;
    }
  }
  .pa-work {
    display: grid;
    grid-template: auto minmax(44px, 1fr) / 100%;
    align-items: center;
    width: 100%;
    height: 100%;
    font-weight: 700;
    text-align: start;
    &:not(:last-child) > [dir] {
      margin-right: 32px;
    }
  }
  .pa-work-card {
    .pa-panel-head {
      gap: 0;
      padding-left: 0.2em;
      text-align: center;
    }
    .pa-work-picture {
      max-height: 62cqh;
    }
    :is(img, canvas) {
      object-fit: contain;
    }
  }
  .pa-work-words {
    display: grid;
    gap: 0.6em;
    align-content: start;
    &:empty {
      display: none;
    }
  }
  .pa-panel-foot {
    flex: none;
    padding: 0.3em 0.2em 0.5em;
  }
  @container (orientation: landscape) {
    .pa-work-card .pa-scroller:has(.pa-work-words > *) {
      grid-template-columns: repeat(2, minmax(0, 1fr));
    }
    .pa-work-card .pa-work-picture {
      max-height: calc(100cqh - 130px - 2em);
    }
  }
`;
