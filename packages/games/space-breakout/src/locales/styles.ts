import { css } from '@pocket-arcade/stage';

export const WORDED_CSS: string = css`
  &[data-tall] .caption .pa-primary {
    padding: 0 0.6em;
    font-size: 1.25em;
  }
`;
