import { css } from '@pocket-arcade/stage';

export const SETTINGS_CSS: string = css`
  .settings {
    position: absolute;
    left: 6px;
    bottom: 6px;
    padding: 4px 4px 4px 14px;
    font-size: 15px;
    pointer-events: auto;
    & p {
      margin-right: auto;
    }
    > button {
      display: flex;
      align-items: center;
      justify-content: space-between;
      gap: 16px;
      width: 100%;
      height: 44px;
      padding-right: 10px;
      font-size: 15px;
    }
    > .pa-tool::before {
      content: attr(title);
    }
  }
  .cockpit:has(.settings:not([hidden])) .dock {
    display: none;
  }
  .switch::after {
    content: '';
    width: 34px;
    height: 20px;
    border-radius: 10px;
    background: radial-gradient(circle at 10px, var(--pa-ink) 6px, var(--pa-line) 7px);
  }
  .switch[aria-pressed='true']::after {
    background: radial-gradient(circle at 24px, var(--pa-background) 6px, var(--pa-accent) 7px);
  }
`;
