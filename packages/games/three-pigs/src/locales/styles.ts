import { css } from '@pocket-arcade/stage';

export const WORDED_CSS: string = css`
  .invitation .pa-button {
    flex: none;
    padding: 0 0.7em;
  }
  .invitation > p {
    text-wrap: balance;
  }
`;
