import { SCENES, SIZE } from '@pocket-arcade/core/cozy-cafe';
import { css, placeIn } from '@pocket-arcade/stage';
import { movedIn } from './framing.ts';
import { CREAM, WOOD } from './palette.ts';
import { CLOSE_UP_CSS } from './scene/styles.ts';

/** Puts targets where an upright frame draws them. The shell places them inline, by the rules' outlines. */
function movedTargets(): string {
  const rules = SCENES.flatMap((scene) =>
    Object.entries(movedIn(scene)).map(([id, area]) => {
      const place = Object.entries({ ...(area && placeIn(SIZE, area)), 'clip-path': 'none' });
      const declarations = place.map(([name, value]) => `${name}: ${value} !important;`).join('');
      return `&[data-tall] [data-scene=${scene}] [data-target=${id}] { ${declarations} }`;
    }),
  );
  return rules.join('');
}

export const CSS: string = css`
  --pa-radius: 1.4em;
  --pa-hand: ${CREAM.light};
  --pa-hand-line: ${WOOD.deep};

  .pa-start {
    justify-content: end;
    padding-bottom: 2.5cqh;
    gap: 0.4em;
  }
  .pa-start .pa-primary {
    font-size: 1.1em;
    padding: 0 1.4em;
    box-shadow: 0 0.2em 0 ${WOOD.deep};
  }
  .pa-demo {
    justify-content: start;
    align-items: end;
  }
  .sign {
    padding: 0.25em 0.7em;
    border-radius: 1em;
    background: var(--pa-background);
  }
  .pa-tip {
    z-index: 1;
  }
  .pa-hints .pa-tool {
    color: var(--pa-ink);
  }
  .pa-bar:has(.pa-hints .pa-tool) {
    padding-left: 0;
  }
  .pa-card {
    border-radius: 1.2em;
  }
  .hint {
    display: -webkit-box;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 2;
    overflow: hidden;
    min-width: 0;
    white-space: normal;
    text-align: left;
    line-height: 1.3;
  }
  .keys {
    margin: 0 1em 0 auto;
    font-size: 12px;
  }
  .pa-layer:has(+ .pa-layer) .watched {
    display: none;
  }

  &[data-tall] {
    .pa-start {
      padding-bottom: 7cqh;
    }
    .pa-start .pa-primary {
      font-size: 1.3em;
    }
    /* The shell's ring and label would be where the target stands in a wide frame. */
    .pa-tip,
    [data-scene] > svg {
      display: none;
    }
    .pa-target:focus-visible,
    &[data-device='gamepad'] .pa-target:focus {
      clip-path: none !important;
      border-radius: 1em;
      box-shadow:
        inset 0 0 0 2px var(--pa-ink),
        inset 0 0 0 4px var(--pa-background);
    }
  }
  ${movedTargets()}
  ${CLOSE_UP_CSS}
`;
