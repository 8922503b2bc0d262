// Words and thumbs in play. They lie on the deck where the frame has one, and along the room's edge elsewhere.
import { LETTERING, PAPER, UPRIGHT, WORDS_CSS, notched } from '@pocket-arcade/adventure';
import { SCENE } from '@pocket-arcade/core/mercy-quest';
import { css } from '@pocket-arcade/stage';

/** The room's name, where the deck has a place for it. */
const SIGNBOARD = css`
  padding: 0.55em 1.5em 0.75em;
  color: ${PAPER.ink};
  background:
    linear-gradient(${PAPER.wood} 0 0) 0.5em 50% / 4px 4px no-repeat,
    linear-gradient(${PAPER.wood} 0 0) right 0.5em top 50% / 4px 4px no-repeat,
    ${PAPER.mid};
  box-shadow:
    inset 0 -4px ${PAPER.dark},
    inset 0 2px ${PAPER.light},
    ${notched(PAPER.ink)};
`;

export const PLAY_CSS: string = css`
  ${WORDS_CSS}
  .whole {
    --shield: clamp(56px, 28 * var(--dot), 76px);
  }
  &[data-device='touch'] .speech[data-low='true'] {
    inset-inline: calc(1.5 * var(--shield) + 24px) calc(2 * var(--shield) + 28px);
    @container (max-width: 560px) {
      inset: calc(20 * var(--dot)) 6px auto;
    }
  }
  &[data-pilot='demo'] .speech[data-low='true'] {
    right: 9em;
  }

  .thumb {
    position: absolute;
    right: 10px;
    bottom: calc(24px + 0.5 * var(--shield));
    width: var(--shield);
    aspect-ratio: 1;
    &.sword {
      right: calc(18px + var(--shield));
      bottom: 24px;
    }
    &.stick {
      left: 14px;
      bottom: 24px;
      width: calc(1.5 * var(--shield));
    }
    .pixels {
      width: 100%;
      filter: drop-shadow(0 3px ${LETTERING.shade});
    }
    .pa-button {
      position: absolute;
      inset: -4px -4px -20px;
      z-index: 1;
      opacity: 0;
    }
    .pa-button:active + .pixels {
      translate: 0 3px;
      filter: brightness(1.25);
    }
    .pa-lesson p {
      visibility: hidden;
    }
  }
  .pa-layer:has(> svg) .stick {
    opacity: 0.3;
  }
  .caption {
    position: absolute;
    top: calc(100% + 3px);
    left: 50%;
    translate: -50%;
    padding: 0 0.3em 0.15em;
    font-size: 12px;
    line-height: 1.1;
    white-space: nowrap;
    background: var(--pa-background);
    & kbd {
      padding-block: 0;
    }
  }

  @container (max-width: 310px) {
    .speech .pixels {
      display: none;
    }
  }
  @container (min-aspect-ratio: 2.05) {
    .whole {
      --shield: clamp(52px, 0.38 * var(--side), 80px);
    }
    .whole .place {
      inset: 14px 12px auto auto;
      width: calc(var(--side) - 20px - 6 * var(--dot));
      white-space: normal;
      visibility: visible;
      ${SIGNBOARD}
    }
    .pa-layer .whole .speech[data-low] {
      inset: 14px auto auto 12px;
      display: block;
      width: calc(var(--side) - 20px - 6 * var(--dot));
      padding: 0.4em 0.5em 0.6em;
      font-size: max(12px, 6.8 * var(--dot));
      .pixels {
        margin-bottom: 0.2em;
      }
    }
    .thumb.stick {
      left: calc(0.5 * var(--side) - 0.8 * var(--shield));
    }
  }

  &[data-tall] {
    .whole {
      --dot: min(100cqw / ${UPRIGHT.width}, 100cqh / ${UPRIGHT.height});
      --room: min(${SCENE.height} * var(--dot), 100cqh - ${UPRIGHT.deck} * var(--dot));
      --talk: min(var(--room), 100cqh - ${UPRIGHT.deck + UPRIGHT.words} * var(--dot));
      /* The height that is the thumbs' own, under the beam and any speech. */
      --pad: calc(100cqh - var(--talk) - ${UPRIGHT.words + 5} * var(--dot));
      --shield: clamp(44px, var(--pad) - 26px, 76px);
    }
    .pa-layer .whole .speech[data-low] {
      inset: calc(var(--talk) + 7 * var(--dot)) calc(3 * var(--dot)) auto;
      width: auto;
      min-height: calc(${UPRIGHT.words - 5} * var(--dot));
      font-size: clamp(12px, 4.6 * var(--dot), 15px);
    }
    .place {
      display: none;
    }
    .thumb {
      right: 5cqw;
      bottom: calc((var(--pad) - var(--shield)) / 2 + 8px);
      &.sword {
        right: calc(10cqw + var(--shield));
        bottom: calc((var(--pad) - var(--shield)) / 2 + 8px);
      }
      &.stick {
        --size: min(var(--pad) - 8px, 104px);
        left: 5cqw;
        bottom: calc((var(--pad) - var(--size)) / 2);
        width: var(--size);
        .caption {
          inset: 50% auto auto calc(100% + 4px);
          translate: 0 -50%;
        }
      }
    }
  }
`;
