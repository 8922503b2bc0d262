import { css } from '@pocket-arcade/stage';
import { FIRE, NIGHT } from '../art/paints.ts';

export const ENDING_CSS: string = css`
  .keepsake {
    position: absolute;
    inset: 0;
    display: flex;
    flex-direction: row-reverse;
    align-items: center;
    justify-content: center;
    gap: 4cqw;
    padding: 0 3cqw;
    background: linear-gradient(90deg, ${NIGHT.deep}c0 36%, ${NIGHT.deep}00 60%);
    pointer-events: auto;
    animation: pa-enter 0.4s;
  }
  &:has(.keepsake) :is(.caption, .label, .flat) {
    display: none;
  }
  .record {
    position: relative;
    flex: none;
    width: min(93cqh, 54cqw);
    aspect-ratio: 1;
    border-radius: 50%;
    box-shadow: 0 0 4em ${FIRE.base}66;
    animation: pa-rise 0.7s cubic-bezier(0.2, 0.8, 0.3, 1);
    & canvas {
      position: absolute;
      inset: 0;
      width: 100%;
      height: 100%;
    }
  }
  .inlay {
    position: absolute;
    width: max(44px, 15%);
    height: max(44px, 15%);
    translate: -50% -50%;
    border-radius: 50%;
    &:hover {
      box-shadow: 0 0 0 3px var(--pa-ink);
    }
  }
  .sleeve {
    display: flex;
    flex-direction: column;
    align-items: start;
    gap: 0.5em;
    min-width: 0;
    max-width: 20em;
    text-align: left;
    .pa-row {
      flex-wrap: wrap;
      justify-content: start;
      margin-top: 0.5em;
      font-size: max(13px, 0.85em);
    }
  }
  .count b {
    display: block;
    font-size: 4.2em;
    line-height: 1;
  }
  &[data-tall] {
    .keepsake {
      flex-direction: column;
      gap: 1cqh;
      background: linear-gradient(${NIGHT.deep}b0, ${NIGHT.deep}00 45%, ${NIGHT.deep}c0 70%);
    }
    .record {
      width: min(94cqw, 100cqh - 14.4em);
    }
    .sleeve {
      display: contents;
      .name {
        order: -1;
      }
      .pa-row {
        margin: 0;
      }
    }
    .count b {
      display: inline;
      margin-right: 0.12em;
      font-size: 2.8em;
    }
  }
`;
