import { css } from '@pocket-arcade/stage';

export const WORDED_CSS: string = css`
  &[data-tall] .pa-start .pa-badge {
    max-width: 31%;
    gap: 0.15em;
    padding: 0 0.2em;
  }
`;
