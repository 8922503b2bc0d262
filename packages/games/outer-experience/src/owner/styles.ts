import { css } from '@pocket-arcade/stage';
import { GOLD, NIGHT, PATCH } from '../art/paints.ts';

/** The edge of a sail, which sags between its corners. */
const SAIL_EDGE =
  'polygon(0 0, 25% 3%, 50% 4%, 75% 3%, 100% 0, 98% 30%, 98% 70%, 100% 100%, 75% 97%, 50% 96%, 25% 97%, 0 100%, 2% 70%, 2% 30%)';

export const OWNER_CSS: string = css`
  .patch {
    position: relative;
    display: grid;
    place-items: center;
    flex: none;
    width: 4.6em;
    aspect-ratio: 1;
    border-radius: 50%;
    background: ${PATCH.cloth};
    color: ${GOLD.shine};
    > span {
      font-size: 1.4em;
    }
    > img {
      position: absolute;
      width: 70%;
      height: 70%;
      border-radius: 50%;
      object-fit: cover;
    }
    > svg {
      position: absolute;
      inset: 0;
      overflow: visible;
    }
  }
  .crew {
    display: flex;
    align-items: center;
    gap: 0.7em;
    text-align: left;
    & p {
      min-width: 0;
    }
    & small {
      display: block;
      font-size: max(12px, 0.75em);
      color: var(--pa-accent);
    }
    & p > span {
      display: -webkit-box;
      -webkit-box-orient: vertical;
      -webkit-line-clamp: 2;
      overflow: hidden;
      overflow-wrap: anywhere;
      font-size: 1.25em;
      line-height: 1.15;
    }
  }
  .pa-start .crew {
    order: 1;
    max-width: 42%;
    margin-top: auto;
    margin-bottom: -2cqh;
  }
  &[data-tall] .pa-start {
    .crew {
      order: 0;
      align-self: start;
      max-width: 100%;
      margin: 0;
    }
    .pa-primary {
      align-self: start;
      width: 56cqw;
    }
    .pa-badge {
      inset: auto 5cqw 4cqh auto;
      max-width: 32cqw;
    }
  }
  .sail {
    position: absolute;
    border-radius: 6px;
  }

  /* The record */
  .record .patch {
    position: absolute;
    left: 35%;
    top: 35%;
    width: 30%;
  }
  .sleeve .crew {
    margin-top: 0.3em;
    .patch {
      display: none;
    }
  }
  .tracks {
    counter-reset: track;
    display: grid;
    grid-template-columns: 100%;
    width: 100%;
  }
  .track {
    counter-increment: track;
    display: flex;
    align-items: center;
    gap: 0.7em;
    height: 44px;
    border-top: 1px solid var(--pa-line);
    font-size: max(13px, 0.85em);
    &::before {
      content: counter(track, decimal-leading-zero);
      color: var(--pa-accent);
    }
    > span {
      overflow: hidden;
      text-overflow: ellipsis;
      white-space: nowrap;
    }
  }
  @container (max-height: 520px) or (orientation: portrait) {
    .tracks {
      display: none;
    }
  }
  &[data-tall] .sleeve .crew {
    text-align: center;
    & p > span {
      -webkit-line-clamp: 1;
    }
  }

  /* The list and the card: a payload bay in gold foil, where each picture is a sail. */
  .pa-owner > .pa-panel {
    --pa-background: ${NIGHT.base};
    --pa-ink: ${NIGHT.star};
    --pa-soft: ${NIGHT.star};
    --pa-accent: ${GOLD.light};
    --pa-accent-ink: ${GOLD.light};
    --pa-on-accent: ${NIGHT.deep};
    --pa-line: ${GOLD.shade};
    color: var(--pa-ink);
    border: 4px solid transparent;
    border-radius: 1.6em 0.4em;
    background:
      radial-gradient(circle at 100% 0, ${NIGHT.haze}, ${NIGHT.base} 22em) padding-box,
      linear-gradient(
          125deg,
          ${GOLD.shine},
          ${GOLD.shade} 20%,
          ${GOLD.light} 45%,
          ${GOLD.shade} 70%,
          ${GOLD.shine}
        )
        border-box;
    .pa-panel-head {
      margin-bottom: 0.4em;
      border-bottom: 1px dashed var(--pa-line);
    }
    .pa-heading {
      color: var(--pa-accent);
    }
    .pa-portrait {
      margin: 0.4em;
      outline: 0.2em dotted ${GOLD.light};
      outline-offset: 0.2em;
      box-shadow: 0 0 0 0.4em ${PATCH.cloth};
    }
    .pa-work-picture {
      border-radius: 0;
      clip-path: ${SAIL_EDGE};
    }
    .pa-tags li {
      border-radius: 1em;
    }
  }
`;
