import { css } from '@pocket-arcade/stage';
import { CRAFT, SIDE_COLOURS } from '../palette.ts';

const { outline, linen, weave, thread, gilt, wood, violet } = CRAFT;

export const OWNER_CSS: string = css`
  .photo {
    position: relative;
    display: block;
    flex: none;
    aspect-ratio: 3 / 2;
    background: ${wood};
    > * {
      position: absolute;
      inset: 0;
      width: 100%;
      height: 100%;
      object-fit: cover;
    }
  }
  .dedication bdi,
  .brag-book p {
    display: -webkit-box;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 2;
    overflow: hidden;
    overflow-wrap: anywhere;
    line-height: 1.1;
    letter-spacing: calc(-0.08em * var(--tight));
  }

  /* The locket on the cover */
  .dedication {
    position: absolute;
    left: calc(50% - 154 * var(--dot));
    top: calc(50% + 12 * var(--dot));
    display: flex;
    flex-direction: column;
    align-items: center;
    width: calc(92 * var(--dot));
    .photo {
      width: calc(33 * var(--dot));
      aspect-ratio: 1;
      overflow: clip;
      border: calc(2 * var(--dot)) solid ${gilt};
      border-radius: 50%;
      outline: calc(2 * var(--dot)) dotted ${gilt};
      box-shadow: 0 0 0 calc(3 * var(--dot)) ${outline};
    }
    & p {
      min-width: 0;
      max-width: 100%;
      padding: 0.15em 1.1em 0.3em;
      clip-path: polygon(0 0, 100% 0, calc(100% - 0.6em) 50%, 100% 100%, 0 100%, 0.6em 50%);
      background: ${thread};
      color: ${linen};
      font-size: max(12px, 8 * var(--dot));
      line-height: 1;
    }
    & small {
      color: ${gilt};
      font-size: max(12px, 0.65em);
    }
  }

  /* The book between rounds */
  .brag-book {
    position: absolute;
    left: 50%;
    bottom: 3%;
    display: grid;
    grid: 100% / 50% 50%;
    width: 64%;
    height: 37%;
    translate: -50%;
    rotate: -1.5deg;
    border: 0.35em solid ${thread};
    box-shadow:
      0 0 0 0.15em ${outline},
      inset 0 -0.25em ${weave};
    background: linear-gradient(
      90deg,
      ${linen} 46%,
      ${weave} 0 49.6%,
      ${wood} 0 50.4%,
      ${weave} 0 52%,
      ${linen} 0
    );
    color: ${outline};
    font-size: max(12px, 0.85em);
    animation: pa-rise 0.25s ease-out;
    > * {
      position: relative;
      display: flex;
      flex-direction: column;
      justify-content: center;
      gap: 0.3em;
      padding: 0.45em 0.7em;
    }
    .boast {
      -webkit-line-clamp: 4;
      font-size: max(12px, min(1.25em, 3.6cqh));
    }
    .skill {
      color: ${thread};
    }
    .photo {
      flex: 1;
      aspect-ratio: auto;
      box-shadow: 0 0 0 0.12em ${outline};
    }
    .granny {
      position: absolute;
      right: calc(100% + 0.25em);
      top: 0.5em;
      rotate: -90deg;
      width: 3.6em;
      stroke-width: 0.9;
    }
  }

  /* The pictures at the ending */
  .snapshots {
    position: absolute;
    left: calc(50% - 152 * var(--dot));
    bottom: 3cqh;
    display: flex;
  }
  .snapshot {
    width: max(56px, 44 * var(--dot));
    min-height: 44px;
    padding: calc(2 * var(--dot)) calc(2 * var(--dot)) calc(5 * var(--dot));
    rotate: -5deg;
    background: ${linen};
    box-shadow: 0 0 0 var(--dot) ${outline};
    &:nth-child(even) {
      rotate: 4deg;
    }
  }

  /* The book, shut, and open at the list or a card */
  .pa-badge {
    inset: auto auto 3cqh 2cqw;
    max-width: 20%;
    border-color: ${gilt};
    border-left-width: 0.45em;
    background: ${thread};
    color: ${linen};
    letter-spacing: calc(-0.08em * var(--tight));
    gap: 0.3em;
    padding: 0 0.4em;
  }
  .pa-ended .pa-badge {
    inset: 0.6em auto auto 0.6em;
  }
  /* In a small level frame, the menu leaves it no room. */
  @container (max-width: 760px) {
    &:not([data-tall]) .pa-start .pa-badge {
      inset: 0.6em auto auto 0.6em;
    }
  }
  .pa-owner {
    background: ${outline}99;
  }
  .pa-owner > .pa-panel {
    --pa-ink: ${outline};
    --pa-soft: ${violet};
    --pa-background: ${linen};
    --pa-accent: ${thread};
    --pa-accent-ink: ${thread};
    --pa-on-accent: ${linen};
    --pa-line: ${wood};
    border: 0.45em solid ${thread};
    border-left-width: 1em;
    outline: 0.12em dashed ${gilt};
    outline-offset: -0.28em;
    box-shadow:
      0 0 0 0.2em ${outline},
      inset 0.4em 0 ${weave};
    color: ${outline};
    .pa-heading {
      color: ${thread};
    }
    .pa-portrait {
      box-shadow:
        0 0 0 0.15em ${gilt},
        0 0 0 0.28em ${outline};
    }
    .pa-tags li {
      border: 1px dashed ${thread};
      background: ${SIDE_COLOURS.kitty}55;
    }
    .pa-work-picture::after {
      content: '';
      position: absolute;
      inset: 0;
      background:
        linear-gradient(135deg, ${thread} 0.8em, transparent 0),
        linear-gradient(315deg, ${thread} 0.8em, transparent 0);
      box-shadow: inset 0 0 0 2px ${outline};
    }
  }

  &[data-tall] {
    .dedication {
      left: 3cqw;
      top: auto;
      bottom: calc(3cqh + 64px);
      flex-direction: row;
      width: 66cqw;
      .photo {
        z-index: 1;
        width: 44px;
        margin-right: -0.6em;
      }
    }
    .pa-badge {
      inset: auto 3cqw calc(3cqh + 64px) auto;
      max-width: 28%;
    }
    .pa-ended .pa-badge {
      bottom: 3cqh;
      max-width: 34%;
    }
    .pa-ended .pa-after {
      align-self: start;
      margin-left: 2cqw;
    }
    .snapshots {
      left: 2cqw;
      bottom: calc(3cqh + 54px);
    }
    .snapshot {
      width: max(56px, 33 * var(--dot));
    }
    .brag-book {
      bottom: -4%;
      width: 52%;
      height: 38%;
      .granny {
        inset: auto auto calc(100% + 0.35em) 0;
        rotate: none;
      }
    }
  }
`;
