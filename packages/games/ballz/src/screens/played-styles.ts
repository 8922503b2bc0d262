import { css } from '@pocket-arcade/stage';
import { ENDING_CSS } from '../ending/styles.ts';
import { SHORT_PIXELS } from '../scene/camera.ts';

/** What a run can start without, and the ending. */
export const PLAYED_CSS: string = css`
  .figures > :nth-child(2) b {
    animation: pa-rise 0.25s ease-out;
  }
  .tools .pa-button[aria-pressed='true'] {
    background: var(--pa-accent);
    color: var(--pa-on-accent);
  }
  @container (1 < aspect-ratio < 1.3) and (max-height: ${SHORT_PIXELS}px) {
    .tools {
      .pa-icon {
        display: none;
      }
    }
  }
  ${ENDING_CSS}
`;
