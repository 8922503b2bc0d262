import { css } from '@pocket-arcade/stage';
import { CREAM, GOLD, NAVY, RED, SHADOW } from '../palette.ts';
import { PLAYBILL } from '../ending/playbill.ts';
import { DOCK_PIXELS } from '../scene/camera.ts';

export const OWNER_CSS: string = css`
  /* An admission ticket. */
  .pa-button.pa-badge {
    max-width: min(30%, 12em);
    gap: 0.3em;
    border-radius: 0.3em;
    box-shadow: none;
    mask:
      radial-gradient(circle at 0 50%, transparent 5px, ${NAVY} 5.5px) 0 / 51% no-repeat,
      radial-gradient(circle at 100% 50%, transparent 5px, ${NAVY} 5.5px) 100% / 51% no-repeat;
    outline: 1px dashed ${RED};
    outline-offset: -4px;
    &:focus-visible {
      outline: 3px solid;
    }
  }
  .pa-owner {
    padding: 1em;
    background: ${SHADOW};
  }
  .pa-owner > .pa-panel {
    ${PLAYBILL}
    padding-top: 1.5em;
    font-size: max(14px, 1em);
    .pa-portrait {
      border: 0.2em solid ${GOLD};
    }
    .pa-work-picture {
      border: 0.25em solid ${NAVY};
    }
    .pa-tags li {
      padding: 0.2em 0.7em 0.6em;
      border: 0;
      border-radius: 0;
      background: ${NAVY};
      color: ${CREAM};
      clip-path: polygon(0 0, 100% 0, 100% 100%, 50% calc(100% - 0.5em), 0 100%);
    }
    .pa-passage {
      font-weight: 400;
    }
  }
  @container (orientation: landscape) {
    .pa-owner .pa-work-card .pa-work-picture {
      max-height: calc(100cqh - 130px - 5em);
    }
  }

  /* The wheel and the showboat have the right wing, so the figures and the buttons share the left. */
  @container (orientation: landscape) {
    .figures[data-fair],
    .tools[data-mooring] {
      display: flex;
      flex-wrap: wrap;
      justify-content: center;
      gap: 0.5em;
      inset-inline: auto calc(100% - var(--wing));
    }
    .figures[data-fair] {
      width: min(var(--wing), 14em);
      > :nth-child(odd) {
        width: clamp(52px, 46%, 4.8em);
      }
      > :nth-child(2) {
        order: -1;
        margin: 0 calc(50% - 4.4em);
      }
    }
    .tools[data-mooring] {
      width: min(var(--wing) - 6px, 17.5em);
      .pa-button {
        flex: 1 1 8em;
      }
    }
  }

  /* The showboat moors between the buttons. */
  @container (orientation: portrait) {
    .tools[data-mooring] {
      justify-content: space-between;
      .pa-button {
        flex: 0 0 ${DOCK_PIXELS - 4}px;
        flex-direction: column;
        gap: 0;
        font-size: 13px;
      }
      .pa-keys {
        display: none;
      }
    }
  }
`;
