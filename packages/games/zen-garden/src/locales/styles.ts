import { css } from '@pocket-arcade/stage';

export const WORDED_CSS: string = css`
  /* A lesson is placed in the scene, which is wider than an upright frame. */
  &[data-tall] .pa-lesson p {
    max-width: 17em !important;
  }
`;
