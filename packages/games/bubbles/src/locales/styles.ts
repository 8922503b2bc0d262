import { css } from '@pocket-arcade/stage';

export const WORDED_CSS: string = css`
  @container (max-width: 359px) {
    .options {
      gap: 0;
      padding-inline: 2px;
    }
    .pa-choice button {
      padding: 0 0.25em;
    }
  }
`;
