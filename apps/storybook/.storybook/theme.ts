import { create, type ThemeVars } from 'storybook/theming';

/** Storybook's own parts, in the colours of look.css. */
export const THEME: ThemeVars = create({
  base: 'dark',
  brandTitle: 'Pocket Arcade',
  brandUrl: './',
  brandTarget: '_self',
  colorPrimary: '#ffd166',
  colorSecondary: '#b9a5ff',
  appBg: '#0e0c17',
  appContentBg: '#14121f',
  appPreviewBg: '#14121f',
  appBorderColor: '#ffffff1f',
  appBorderRadius: 10,
  barBg: '#1e1b2e',
  inputBg: '#14121f',
  textColor: '#ddd9ee',
  textMutedColor: '#aaa4c6',
});
