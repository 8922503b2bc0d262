import { css } from '@pocket-arcade/stage';
import { AIRMAIL_BORDER, perforated } from '../art/airmail.ts';
import { AQUA, DEEP, LAGOON, MUSTARD, NAVY, PINK, RED, SHADE, WHITE } from '../palette.ts';
import { units } from '../styles.ts';

/** The badge is an airmail label, the list an opened letter full of snapshots, and a card the back of one. */
export const OWNER_CSS: string = css`
  .pa-badge {
    max-width: ${units(190)};
    min-height: 44px;
    padding: 0 0.8em;
    border: 0;
    outline-offset: 2px;
    color: ${NAVY};
    background:
      linear-gradient(${NAVY} 0 0) 50% 4px / calc(100% - 10px) 1px no-repeat,
      linear-gradient(${NAVY} 0 0) 50% calc(100% - 4px) / calc(100% - 10px) 1px no-repeat,
      ${AQUA};
    box-shadow: 2px 3px ${SHADE};
    rotate: -4deg;
  }
  .pa-start .pa-badge {
    top: calc(50% - ${units(288)});
    right: calc(50% - ${units(160)});
  }
  .pa-ended .pa-badge {
    top: auto;
    bottom: calc(50% - ${units(166)});
    right: calc(50% - ${units(334)});
  }
  /* The ribbon with the name lies just above the rule. */
  &:not([data-tall]) .pa-start:has(.pa-badge) .caption > p {
    align-self: end;
  }
  &[data-tall] {
    .pa-badge {
      max-width: ${units(214)};
      padding: 0 0.7em;
      letter-spacing: 0;
      .pa-icon {
        display: none;
      }
    }
    .pa-start .pa-badge {
      top: calc(50% - ${units(546)});
      right: calc(50% - ${units(356)});
    }
    .pa-ended .pa-badge {
      bottom: calc(50% - ${units(370)});
      right: calc(50% - ${units(332)});
    }
  }

  @container (min-width: 700px) and (min-height: 540px) {
    .pa-owner > .pa-work-card {
      font-size: 1em;
    }
  }
  .pa-owner {
    padding: 0.5em;
    background: repeating-radial-gradient(circle at 50% 110%, ${DEEP} 0 4em, ${NAVY} 0 8em);
    > .pa-panel {
      ${AIRMAIL_BORDER}
    }
    .pa-heading {
      color: var(--pa-accent-ink);
      font-size: 1.5em;
      -webkit-text-stroke: 0.03em;
    }
    .pa-works .pa-panel-head {
      border-bottom: 2px dashed var(--pa-line);
    }
    /* With nothing to list, it is an envelope that has only been addressed. */
    .pa-works .pa-panel-head:only-child {
      flex-direction: row-reverse;
      align-items: start;
      min-height: 14em;
      padding: 0.8em;
      border: 0;
      > .pa-who {
        align-self: center;
        padding: 2em 0 0.3em;
        border-bottom: 2px dashed var(--pa-line);
        text-align: center;
      }
    }
    .pa-portrait {
      ${perforated(RED)}
      width: 2.5em;
      height: 2.85em;
      font-size: 1.5em;
      color: ${NAVY};
      rotate: -4deg;
      isolation: isolate;
      &::before,
      & img {
        position: absolute;
        inset: 6px;
        width: calc(100% - 12px);
        height: calc(100% - 12px);
      }
      &::before {
        content: '';
        z-index: -1;
        background: ${MUSTARD};
      }
    }
    .pa-work-picture {
      width: calc(100% - 8px);
      margin: 4px;
      border-radius: 0;
      background: ${LAGOON};
      box-shadow:
        0 0 0 4px ${WHITE},
        2px 3px 0 4px ${SHADE};
      rotate: -1.5deg;
      transition: rotate 0.15s;
    }
    .pa-shelf > :nth-child(even) .pa-work-picture {
      rotate: 1.5deg;
    }
    .pa-shelf .pa-work:hover .pa-work-picture {
      rotate: 0deg;
    }
    .pa-work-card .pa-scroller {
      padding-top: 0.6em;
    }
    .pa-passage {
      line-height: 1.7;
      background: linear-gradient(0deg, var(--pa-line) 1px, transparent 0) 0 0 / 100% 1.7em;
    }
    .pa-tags li {
      padding: 0.25em 0.7em 0.25em 1.2em;
      border: 0;
      color: ${NAVY};
      background: ${AQUA};
      clip-path: polygon(0 0, 100% 0, 100% 100%, 0 100%, 0.6em 50%);
      &:nth-child(3n + 2) {
        background: ${MUSTARD};
      }
      &:nth-child(3n) {
        background: ${PINK};
      }
    }
  }
`;
