import { css } from '@pocket-arcade/stage';
import { PAPER } from '../palette.ts';

const PLEATS = 20;
/** The pleated edge of a prize rosette. */
const ROSETTE = Array.from({ length: 2 * PLEATS }, (_, corner) => {
  const [angle, reach] = [(Math.PI * corner) / PLEATS, corner % 2 ? 44 : 50];
  return `${50 + reach * Math.sin(angle)}% ${50 - reach * Math.cos(angle)}%`;
}).join();

const REPORT_CSS = css`
  .pa-ended {
    gap: 0;
    padding: 0;
    background: none;
    .pa-after {
      position: absolute;
      inset: auto var(--side) var(--foot);
      min-height: calc(88 * var(--unit));
      padding-left: calc(160 * var(--unit));
      flex-wrap: nowrap;
      font-size: max(13px, 22 * var(--unit));
      > .pa-note {
        padding: 0.3em;
        background: var(--pa-background);
      }
    }
    .pa-button.pa-primary {
      border-color: ${PAPER.cream};
    }
  }
  .report {
    position: relative;
    width: max(250px, 420 * var(--unit));
    margin: 0 0 calc(100 * var(--unit)) calc(120 * var(--unit));
    padding: 0 0.9em 0.5em;
    rotate: 1deg;
    background: var(--pa-background);
    box-shadow:
      0.3em 0.35em ${PAPER.oat},
      0.5em 0.7em 0.6em ${PAPER.deepShadow};
    font-size: max(12px, 23 * var(--unit));
    text-align: left;
    --verdict: ${PAPER.berry};
    &[data-ending='passed'] {
      --verdict: ${PAPER.spruce};
    }
    & header {
      display: flex;
      align-items: center;
      justify-content: space-between;
      gap: 0.4em;
      padding: 0.4em 0 0.2em;
    }
    .pa-heading {
      width: fit-content;
      padding: 0.05em 0.3em;
      font-size: 1.5em;
      rotate: -4deg;
      color: var(--verdict);
      background: ${PAPER.cream};
      border: 0.16em double;
      border-radius: 0.25em;
      animation: pa-rise 0.3s ease-out;
    }
    & table {
      width: 100%;
      border-collapse: collapse;
      font-variant-numeric: tabular-nums;
    }
    & tr {
      border-top: 1px solid ${PAPER.haze};
    }
    & th {
      text-align: left;
    }
    .sticker {
      width: 1.75em;
      height: 1.75em;
      margin-right: 0.3em;
      vertical-align: middle;
    }
  }
  .letterhead {
    margin: 0 -0.9em;
    padding: 0.3em;
    border-bottom: 0.2em solid ${PAPER.gold};
    background: ${PAPER.indigo};
    color: ${PAPER.white};
    font-weight: 700;
    text-align: center;
  }
  .remark {
    padding-top: 0.45em;
    font-size: max(12px, 0.88em);
  }
  .rosette {
    display: grid;
    place-content: center;
    flex: none;
    width: 6.4em;
    height: 6.4em;
    clip-path: polygon(${ROSETTE});
    background: radial-gradient(closest-side, ${PAPER.gold} 76%, ${PAPER.white} 77% 80%, ${PAPER.amber} 81%);
    color: ${PAPER.ink};
    line-height: 0.95;
    text-align: center;
    animation: pa-rise 0.4s ease-out;
    & b {
      font-size: 2.6em;
      font-weight: 700;
    }
  }
  .subject th {
    font-size: 1.1em;
    font-weight: 700;
  }
  .aside th,
  .share {
    padding: 0.15em 0;
    font-size: max(12px, 0.88em);
  }
  .total {
    background: ${PAPER.gold};
    color: ${PAPER.ink};
    font-size: 1.2em;
    > * {
      padding: 0.05em 0.25em;
      font-weight: 700;
    }
    & small {
      font-size: max(12px, 0.7em);
      font-weight: 500;
    }
  }
  .grade b {
    display: block;
    width: 1.9em;
    margin: auto;
    border: 0.1em solid;
    border-radius: 55% 45% 50% 48%;
    rotate: -8deg;
    background: ${PAPER.cream};
    color: var(--verdict);
    font-size: 1.1em;
    font-weight: 700;
    text-align: center;
  }
  .points {
    padding-right: 0.3em;
    font-weight: 700;
    text-align: right;
  }

  &[data-tall] {
    .pa-ended {
      justify-content: start;
      /* The card lies at Arti's feet, and moves up only if it must. */
      &::before {
        content: '';
        flex: 0 1 calc(50cqh - 84 * var(--unit));
      }
      .pa-after {
        position: static;
        min-height: 0;
        padding: 12px 0 6px;
        .pa-button {
          padding: 0 0.6em;
        }
      }
    }
    .report .pa-heading {
      font-size: 1.9em;
    }
    .report {
      width: calc(540 * var(--unit));
      margin: 0;
      font-size: max(12px, 22 * var(--unit));
    }
  }
`;

/** A page of an exercise book, with its punched holes and its margin. */
const TOP_TEN_CSS = css`
  .pa-top-ten {
    padding: 0.3em 0.6em;
    background: ${PAPER.deepShadow};
    > .pa-board {
      gap: 0.25em;
      padding: 0.4em 0.7em 0.6em 2.1em;
      border-radius: 0 0.6em 0.6em 0;
      background:
        radial-gradient(circle, ${PAPER.bark} 0.28em, transparent 0.32em) 0 0 / 1.5em 2em repeat-y,
        linear-gradient(${PAPER.coral} 0 0) 1.55em 0 / 2px 100% no-repeat,
        var(--pa-background);
      box-shadow:
        0.2em 0.2em ${PAPER.oat},
        0.45em 0.4em ${PAPER.teal},
        0.6em 0.7em 0.6em ${PAPER.deepShadow};
    }
    .pa-heading {
      padding: 0.1em 1em;
      rotate: -2deg;
      clip-path: polygon(0 0, 100% 0, 94% 50%, 100% 100%, 0 100%, 6% 50%);
      background: ${PAPER.berry};
      color: ${PAPER.white};
      font-size: 1.5em;
    }
    .pa-scores li {
      border-color: ${PAPER.haze};
      > :last-child {
        font-weight: 700;
      }
      &:nth-child(-n + 3) > :first-child {
        padding: 0 0.3em;
        border-radius: 50%;
        background: ${PAPER.gold};
        color: ${PAPER.ink};
        font-weight: 700;
        text-align: center;
      }
    }
  }
  .crest {
    display: flex;
    .sticker {
      width: min(3.4em, 11cqh);
      height: min(3.4em, 11cqh);
    }
  }
`;

export const ENDING_CSS: string = REPORT_CSS + TOP_TEN_CSS;
