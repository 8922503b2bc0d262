import { css } from '@pocket-arcade/stage';
import { CONSOLE } from '../palette.ts';

export const COCKPIT_CSS: string = css`
  .pa-lesson p {
    flex-wrap: wrap;
    justify-content: center;
    font-size: max(13px, 0.75em);
    --pa-radius: 1em;
    & b {
      margin-right: 0.6em;
      color: var(--pa-accent);
    }
  }
  .dock {
    position: absolute;
    inset: auto 3% 3%;
    justify-content: start;
    align-items: end;
    gap: 6px;
  }
  .previous {
    background: ${CONSOLE};
    border: 0;
    padding: 0;
    aspect-ratio: 1;
  }
  .dock .next {
    min-width: 0;
    min-height: max(52px, 2.6em);
    padding: 0 0.6em 0 1.2em;
    text-align: left;
    background: var(--pa-accent);
    border: 0;
    color: var(--pa-background);
    > span {
      min-width: 0;
    }
    & small {
      display: block;
      font-size: max(12px, 0.65em);
    }
  }
  .thrust {
    position: relative;
    flex: none;
    width: 104px;
    line-height: 104px;
    font-size: 12px;
    &::after {
      content: attr(data-name);
    }
    .pa-button {
      position: absolute;
      left: 0;
      width: 104px;
      height: 52px;
      padding: 0 0 18px;
      border: 0;
      border-radius: 52px 52px 0 0;
      clip-path: polygon(2% 0, 98% 0, 60% 68%, 40% 68%);
      transform-origin: bottom;
      font-size: 16px;
    }
    > :nth-child(2) {
      rotate: 90deg;
    }
    > :nth-child(3) {
      rotate: 180deg;
    }
    > :nth-child(4) {
      rotate: 270deg;
    }
  }
  .lift {
    display: grid;
    gap: 3px;
    margin-left: auto;
    .pa-button {
      flex-direction: column;
      gap: 0;
      width: 52px;
      height: 50px;
      padding: 0;
      border: 0;
      border-radius: 26px 26px 4px 4px;
      font-size: 13px;
      &::after {
        content: attr(aria-label);
      }
    }
    > :last-child {
      flex-direction: column-reverse;
      border-radius: 4px 4px 26px 26px;
    }
  }
  :is(.thrust, .lift) .pa-button {
    background: ${CONSOLE};
    &:active {
      background: var(--pa-accent);
      color: var(--pa-background);
    }
  }
  .tally {
    position: absolute;
    top: 2%;
    right: 2%;
    min-width: 48px;
    padding: 3px;
    border-radius: 12px;
    background: var(--shade);
    color: var(--pa-accent);
    font-size: max(12px, 0.65em);
    & svg {
      width: 2.8em;
      margin: auto;
      fill: none;
      stroke: currentColor;
      stroke-width: 3;
      animation: pa-rise 0.5s;
    }
    & path {
      stroke: var(--pa-background);
      stroke-width: 0.7;
    }
  }
  .tools button {
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 5px;
    min-width: 44px;
    height: 44px;
    font-size: 14px;
    outline-offset: -4px;
    &:is([aria-pressed='true'], [aria-expanded='true']) {
      color: var(--pa-accent-ink);
      box-shadow: inset 0 -3px;
    }
  }
  .tools {
    gap: 14px;
  }
  &[data-tall] .dock {
    justify-content: center;
    align-items: center;
    bottom: 10px;
  }
  .thrust + .previous {
    display: none;
  }
  &[data-tall] .thrust ~ .next {
    margin-left: auto;
  }
  @container (max-width: 1100px) {
    .look {
      display: none;
    }
  }
  @container (max-width: 340px) {
    .tour svg,
    .more span,
    .next > svg {
      display: none;
    }
    /* The thrusters reach as high as the lesson would be. */
    .cockpit:not(:has(.sail)) .pa-lesson p {
      margin-top: -2.2em;
    }
    .tools {
      gap: 0;
    }
    .dock .next {
      padding: 0 1em;
    }
  }
`;
