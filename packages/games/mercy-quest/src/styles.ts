import { PIXEL_TYPE_CSS, css } from '@pocket-arcade/stage';
import { LETTERING } from './palette.ts';

/** One pixel of the scene. */
const DOT = 'min(100cqw / 256, 100cqh / 192)';

export const CSS: string = css`
  --pa-radius: 0px;
  ${PIXEL_TYPE_CSS}
  .pa-screen,
  .pa-layer {
    --dot: ${DOT};
    --line: max(2px, var(--dot));
    --plate: color-mix(in srgb, var(--pa-background) 94%, transparent);
  }
  .pa-primary {
    box-shadow: 0 0.25em ${LETTERING.shadow};
  }

  /* The start */
  .pa-start {
    background: none;
    justify-content: end;
    padding-bottom: max(5px, 9cqh - 16px);
  }
  .masthead,
  .epilogue {
    position: absolute;
    left: calc(50% - 120 * var(--dot));
    top: calc(50% - 90 * var(--dot));
    text-align: start;
  }
  .masthead {
    width: calc(150 * var(--dot));
    margin: var(--dot) calc(4 * var(--dot));
  }
  .logo,
  .epilogue .pa-heading {
    color: ${LETTERING.gold};
    font-weight: 400;
    text-shadow: 0 0.09em ${LETTERING.shadow};
    letter-spacing: calc(-0.06em * var(--tight));
    line-height: var(--hosts-leading, 0.8);
    overflow-wrap: anywhere;
  }
  .logo {
    font-size: calc(30 * var(--dot));
    &[data-drawn='true'] {
      height: calc(52 * var(--dot));
    }
  }
  .logo::first-line {
    color: ${LETTERING.light};
  }
  .motto {
    margin: 0.9em 0 0 0.3em;
    width: fit-content;
    padding: 0 0.4em 0.15em;
    font-size: max(10px, 6.4 * var(--dot));
    background: var(--pa-background);
  }
  .pa-demo {
    align-items: end;
    padding: calc(4 * var(--dot));
  }

  /* Words in play */
  .place,
  .speech {
    position: absolute;
    background: var(--plate);
    animation: pa-enter 0.2s ease-out;
  }
  .place {
    top: var(--line);
    right: var(--line);
    max-width: 45%;
    padding: 0 0.5em 0.15em;
    font-size: max(10px, 5.4 * var(--dot));
    color: var(--pa-soft);
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  .speech,
  .story {
    font-size: max(11px, min(13px, 9.4 * var(--dot)), 6.4 * var(--dot));
    line-height: 1.15;
    letter-spacing: calc(-0.07em * var(--tight));
    overflow-wrap: anywhere;
  }
  .speech {
    --edge: var(--pa-ink);
    inset: 12% 2% auto;
    width: fit-content;
    margin: 0 auto;
    padding: 0.25em 0.6em 0.45em;
    border: var(--line) solid var(--edge);
    box-shadow: 0 0 0 var(--line) var(--pa-background);
    text-wrap: balance;
    &[data-low='true'] {
      top: auto;
      bottom: 3%;
    }
    &[data-long='true'] {
      font-size: max(8px, 6 * var(--dot));
    }
    &[data-voice='narrator'] {
      --edge: var(--pa-line);
    }
    &[data-voice='creature'] {
      --edge: var(--pa-accent);
      color: var(--pa-accent-ink);
    }
    &[data-voice='ghost'],
    &[data-voice='boss'] {
      border-style: dashed;
      color: var(--pa-soft);
    }
  }
  &[data-device='touch'] .speech[data-low='true'] {
    right: 54px;
  }
  &[data-pilot='demo'] .speech[data-low='true'] {
    right: 9em;
  }

  /* Controls */
  .thumbs {
    position: absolute;
    right: 2px;
    bottom: 2px;
    display: grid;
    .pa-button {
      position: relative;
      width: 46px;
      height: 46px;
      min-height: 0;
      padding: 0;
      border: 0;
      background: none;
    }
    .pa-icon {
      box-sizing: content-box;
      width: 20px;
      height: 20px;
      padding: 4px;
      fill: currentColor;
      stroke: none;
      shape-rendering: crispEdges;
      background: var(--plate);
      box-shadow:
        0 -2px,
        0 2px,
        -2px 0,
        2px 0,
        0 4px var(--pa-background);
    }
    .pa-button:last-child {
      color: var(--pa-accent-ink);
    }
    .pa-button:active .pa-icon {
      translate: 0 2px;
      background: var(--pa-line);
    }
  }
  .hint {
    gap: 0.4em;
    margin-right: 0.4em;
    font-size: 11px;
  }
  @container (max-width: 350px) {
    .hint .label {
      display: none;
    }
  }
  .hint kbd {
    min-width: 1.6em;
    padding: 0.1em 0.3em;
  }

  /* The ending */
  .pa-ended {
    background: none;
    justify-content: end;
    padding: 0 0 max(3px, 9cqh - 14px);
  }
  .pa-ending {
    width: 100%;
  }
  .pa-ending > .pa-column {
    flex: 1;
    flex-flow: row wrap;
    gap: max(6px, 4 * var(--dot));
  }
  .pa-ending > .pa-column > .pa-note {
    padding: 0.3em 0.6em;
    background: var(--plate);
  }
  .pa-ending > .pa-scores {
    position: absolute;
    right: calc(50% - 124 * var(--dot));
    top: calc(50% - 92 * var(--dot));
    width: calc(72 * var(--dot));
    padding: 0.3em;
    gap: 0;
    font-size: calc(4.6 * var(--dot));
    line-height: 1.1;
    background: var(--plate);
  }
  .epilogue {
    width: calc(160 * var(--dot));
    .pa-heading {
      font-size: calc(15 * var(--dot));
      margin-bottom: 0.35em;
    }
  }
  .story {
    position: relative;
    display: block;
    font-size: max(11px, 6.4 * var(--dot));
    width: 100%;
    min-height: 44px;
    padding: 0.3em 0.6em 0.5em;
    text-align: start;
    background: var(--plate);
  }
  .words {
    animation: pa-enter 0.4s;
  }
  .pips {
    position: absolute;
    right: 0;
    bottom: 100%;
    display: flex;
    gap: 0.3em;
    padding: 0.4em 0.6em 0.1em;
    background: inherit;
    & i {
      width: 0.3em;
      height: 0.3em;
      background: var(--pa-line);
    }
    [data-read='true'] {
      background: var(--pa-accent-ink);
    }
  }
  .tally {
    position: absolute;
    bottom: calc(50% - 47 * var(--dot));
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    align-items: center;
    gap: 0 1.2em;
    min-height: calc(9 * var(--dot));
    max-width: calc(240 * var(--dot));
    padding: 0 0.7em 0.15em;
    font-size: max(10px, 5.4 * var(--dot));
    line-height: 1.1;
    letter-spacing: calc(-0.05em * var(--tight));
    background: var(--pa-background);
    & span + span {
      color: var(--pa-accent-ink);
    }
  }
  @container (max-width: 480px) {
    .pa-ending {
      .pa-name {
        width: 5.6em;
        padding: 0 0.3em;
      }
      .pa-name::placeholder {
        font-size: 10px;
      }
      .pa-button {
        padding: 0 0.5em;
        font-size: 10px;
      }
      .pa-row {
        gap: 0.3em;
      }
    }
  }
`;
