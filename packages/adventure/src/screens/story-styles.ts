// The screens of a world of version 2.
import { css } from '@pocket-arcade/stage';
import { LETTERING, PAPER } from '../palette.ts';
import { notched } from './measures.ts';
import { TALK_CSS } from './talk-styles.ts';

export const STORY_CSS: string = css`
  ${TALK_CSS}
  .pa-stage[data-pointing] {
    cursor: pointer;
  }
  .pa-stage .prompt {
    position: absolute;
    left: 50%;
    bottom: calc(4 * var(--line));
    translate: -50%;
    max-width: 86%;
    min-height: 44px;
    padding-inline: 0.7em;
    font-size: max(13px, 0.8em);
    letter-spacing: calc(-0.06em * var(--tight));
    transition: none;
    animation: pa-enter 0.15s ease-out;
    &.pa-primary:enabled:hover {
      translate: -50%;
    }
    > [dir] {
      overflow: hidden;
      text-overflow: ellipsis;
    }
  }
  .pockets {
    position: absolute;
    top: calc(2 * var(--line));
    left: calc(var(--side) + 2 * var(--line));
    display: flex;
    flex-wrap: wrap;
    gap: calc(3 * var(--line));
    max-width: 40%;
    font-size: max(12px, 4.4 * var(--dot));
    &[data-peaceful='false'] {
      top: calc(34 * var(--dot));
    }
    > p {
      display: flex;
      align-items: center;
      gap: 0.3em;
      min-width: 0;
      padding: 0 0.3em;
      background: var(--pa-background);
      box-shadow: ${notched('var(--pa-background)')};
      animation: pa-rise 0.3s ease-out;
    }
    & span {
      padding-bottom: 0.15em;
      overflow: hidden;
      text-overflow: ellipsis;
      white-space: nowrap;
    }
    .pixels {
      width: 1.6em;
      height: 1.5em;
    }
  }
  .map-button {
    display: flex;
    align-items: center;
    flex: none;
    gap: 0.4em;
    min-width: 44px;
    height: 44px;
    padding-right: 0.5em;
    color: var(--pa-ink);
    outline-offset: -4px;
    .pa-icon {
      font-size: 16px;
      color: var(--pa-accent-ink);
    }
  }

  .pa-screen > .atlas {
    --picture: 50cqh;
    display: grid;
    grid-template:
      'heading close' auto
      'chart chart' auto
      'places places' minmax(0, 1fr) / minmax(0, 1fr) auto;
    width: 100%;
    max-width: 56em;
    max-height: 100%;
    padding: 0.2em 0.7em 0.7em;
    .pa-tool {
      grid-area: close;
    }
    .pa-heading {
      grid-area: heading;
      align-self: center;
      color: var(--accent);
      font-size: 1.3em;
      line-height: 1.4;
      overflow: hidden;
      text-overflow: ellipsis;
      white-space: nowrap;
    }
    .places {
      grid-area: places;
      display: grid;
      grid-template-columns: repeat(auto-fill, minmax(min(11em, 48%), 1fr));
      align-content: start;
      gap: 0;
      margin-top: 0.5em;
      padding: 0;
      font-size: max(12px, 0.85em);
      line-height: 1.1;
      > p {
        grid-column: 1 / -1;
        padding: 0.3em 0.2em;
        color: var(--accent);
      }
    }
    .answer {
      padding-inline: 0.2em;
    }
  }
  .chart {
    grid-area: chart;
    position: relative;
    place-self: center;
    width: min(100%, var(--picture) * var(--shape));
    aspect-ratio: var(--shape);
    background: ${PAPER.mid};
    box-shadow: ${notched(PAPER.wood)};
    > canvas {
      position: absolute;
      width: 100%;
      height: 100%;
    }
    > span {
      position: absolute;
    }
    .pin {
      translate: -50% -50%;
      cursor: pointer;
      &::after {
        content: '';
        position: absolute;
        inset: -6px;
      }
      &:is([data-pointed='true'], :hover) {
        z-index: 1;
        scale: 1.3;
        color: ${PAPER.ink};
        background: ${LETTERING.gold};
      }
    }
  }
  .pin,
  .you {
    flex: none;
    min-width: 18px;
    padding: 0 2px 2px;
    font-size: 12px;
    line-height: 15px;
    text-align: center;
    white-space: nowrap;
    color: ${LETTERING.light};
    background: ${PAPER.red};
    box-shadow: 0 0 0 1px ${LETTERING.light};
  }
  .you {
    z-index: 2;
    translate: -50% 16px;
    background: ${LETTERING.shadow};
    pointer-events: none;
    &::after {
      content: '';
      position: absolute;
      bottom: 100%;
      left: calc(50% - 5px);
      border: 5px solid transparent;
      border-bottom-color: ${LETTERING.light};
    }
  }
  @container (min-aspect-ratio: 1.7) {
    .pa-screen > .atlas {
      --picture: calc(100cqh - 90px);
      grid-template:
        'heading heading close' auto
        'chart places places' minmax(0, 1fr) / minmax(0, 5fr) minmax(0, 3fr) auto;
      column-gap: 0.7em;
      .places {
        margin: 0;
      }
    }
  }
`;
