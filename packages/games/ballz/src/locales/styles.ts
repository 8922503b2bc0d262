import { css } from '@pocket-arcade/stage';

export const WORDED_CSS: string = css`
  /* Accents stand above the letters' boxes. */
  .lettering svg {
    overflow: visible;
  }
  .figures b + .lettering {
    margin-top: 0.15em;
  }
  .figures > :nth-child(2) > .lettering {
    padding: 0 0.25em;
  }
  .menu > .pa-row {
    max-width: calc(100cqw - 16px);
  }
  .menu .pa-restart {
    min-width: 0;
  }
`;
