import { css } from '@pocket-arcade/stage';
import { AMBER, BERRY, CREAM, ROSE, SAGE, WOOD } from '../palette.ts';

/** The list is the cafe's corkboard, and a work's card is a mount in a wooden frame. */
export const CSS: string = css`
  .pa-owner > .pa-panel {
    --pa-ink: ${WOOD.deep};
    --pa-soft: ${WOOD.deep};
    --pa-accent-ink: ${WOOD.deep};
    --pa-line: ${WOOD.light};
    color: ${WOOD.deep};
    border: 0.5em solid ${WOOD.base};
    border-radius: 0.5em;
    background: ${CREAM.light};
    box-shadow:
      inset 0 0 0 2px ${WOOD.deep},
      0 0.3em 0 ${WOOD.deep};
  }
  .pa-owner > .pa-works {
    background:
      radial-gradient(${WOOD.light} 1px, transparent 1.5px) 0 0 / 13px 17px,
      radial-gradient(${CREAM.shade} 1px, transparent 1.5px) 5px 7px / 19px 11px,
      ${WOOD.pale};
    .pa-panel-head {
      margin: 0.6em 0.8em 0.3em;
      padding-left: 0.5em;
      background: ${CREAM.light};
      box-shadow: 0 2px 0 ${WOOD.base};
    }
    .pa-portrait {
      border: 2px solid ${AMBER.shade};
    }
    .pa-shelf {
      gap: 1em 0.8em;
    }
    .pa-shelf > li,
    .pa-links a,
    .pa-passage {
      position: relative;
      background: ${CREAM.light};
      box-shadow: 0 2px 0 ${WOOD.base};
      &::after {
        content: '';
        position: absolute;
        top: -4px;
        left: calc(50% - 5px);
        width: 10px;
        height: 10px;
        border-radius: 50%;
        background: ${BERRY.base};
        box-shadow: 0 1px 0 ${WOOD.deep};
      }
    }
    .pa-shelf > li {
      padding: 0.4em 0.4em 0;
      rotate: -1deg;
      &:nth-child(even) {
        rotate: 1deg;
      }
    }
    .pa-links a {
      background: ${AMBER.light};
    }
    .pa-links li:nth-child(3n + 2) a {
      background: ${SAGE.light};
    }
    .pa-links li:nth-child(3n) a {
      background: ${ROSE.pale};
    }
    .pa-passage {
      padding: 0.7em;
    }
  }
  .pa-owner .pa-work-picture {
    border-radius: 0;
  }
  .pa-owner .pa-work-card .pa-work-picture {
    background: ${CREAM.deep};
  }
  .pa-owner .pa-tags li {
    border: 0;
    border-radius: 0.3em;
    background: ${WOOD.deep};
    color: ${CREAM.light};
  }
  .pa-badge {
    top: auto;
    bottom: 2.5cqh;
    max-width: 28%;
  }
  &[data-tall] .pa-badge {
    top: 0.5em;
    right: auto;
    bottom: auto;
    left: 0.5em;
    max-width: 45%;
  }
`;
