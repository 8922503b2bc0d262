import { css } from '@pocket-arcade/stage';

export const WORDED_CSS: string = css`
  /* In a small level frame the lesson takes two lines, between the dock and the edge. */
  @container (max-width: 700px) {
    &:not([data-tall]) .pa-lesson p {
      max-width: 58% !important;
      margin-top: -1.2em;
    }
  }
`;
