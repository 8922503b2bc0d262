import { css } from '@pocket-arcade/stage';
import { COLOUR, INK, PAINT } from '../palette.ts';

export const OWNER_CSS: string = css`
  .pa-badge {
    top: 2.6%;
    right: 2.2%;
    max-width: 19%;
    border: var(--edge);
  }
  .pa-ended .pa-badge {
    top: auto;
    bottom: 2.6%;
  }
  .bookmark {
    position: absolute;
    top: -0.85em;
    left: 50%;
    translate: -50%;
    max-width: 84%;
    padding: 0.05em 1.2em;
    overflow: hidden;
    font-size: max(12px, 0.8em);
    white-space: nowrap;
    text-overflow: ellipsis;
    color: var(--pa-on-accent);
    background: var(--pa-accent);
    clip-path: polygon(0 0, 100% 0, calc(100% - 0.6em) 50%, 100% 100%, 0 100%, 0.6em 50%);
  }
  &[data-tall] {
    .pa-start .pa-badge {
      top: calc(50% + min(35cqw, 23.5cqh));
      right: 5%;
      max-width: 40%;
    }
    .pa-ended {
      gap: 0.5em;
    }
    .pa-ended .leaf {
      min-height: 0;
      padding-top: 0.9em;
    }
    .pa-ended .pa-badge {
      position: static;
      max-width: 70%;
    }
  }

  /* The list and the card are the pigs' album: cloth boards, a sewn spine and gilt frames, on their wallpaper. */
  .pa-owner {
    background: repeating-linear-gradient(
      90deg,
      ${COLOUR.wallpaper} 0 1.2em,
      ${COLOUR.wallpaperStripe} 0 2.4em
    );
    > .pa-panel {
      border: 0.4em solid var(--pa-accent);
      border-left-width: 1em;
      border-radius: 0.4em 1em 1em 0.4em;
      outline: 2px solid ${INK};
      box-shadow:
        inset 0.5em 0 0.4em -0.3em var(--pa-line),
        inset -0.2em -0.2em var(--pa-line),
        0.3em 0.4em ${INK}88;
    }
  }
  .pa-panel-head {
    margin-bottom: 0.3em;
    padding-bottom: 1em;
    background:
      conic-gradient(from -35deg at 50% 100%, ${PAINT.green[0]} 70deg, transparent 0) 0 100% / 2.4em 0.8em
        repeat-x,
      conic-gradient(from -35deg at 50% 100%, ${PAINT.straw[0]} 70deg, transparent 0) 1.2em 100% / 2.4em 0.8em
        repeat-x;
  }
  .pa-portrait {
    border: 0.2em solid ${PAINT.red[0]};
    outline: 2px solid ${INK};
  }
  .pa-work-picture {
    border: 0.35em solid;
    border-color: ${PAINT.straw[0]} ${PAINT.straw[1]} ${PAINT.straw[1]} ${PAINT.straw[0]};
    border-radius: 0.25em;
    outline: 2px solid ${INK};
    outline-offset: -1px;
  }
  .pa-shelf > :nth-child(odd) .pa-work-picture {
    rotate: -1deg;
  }
  .pa-shelf > :nth-child(even) .pa-work-picture {
    rotate: 0.8deg;
  }
  .pa-tags li {
    padding-bottom: 0.5em;
    border: 0;
    border-radius: 0;
    color: ${INK};
    background: ${PAINT.straw[0]};
    clip-path: polygon(0 0, 100% 0, 100% 100%, 50% calc(100% - 0.4em), 0 100%);
    &:nth-child(even) {
      background: ${PAINT.pig[0]};
    }
  }
`;
