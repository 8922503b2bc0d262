import { addons } from 'storybook/manager-api';
import { THEME } from './theme.ts';

addons.setConfig({
  theme: THEME,
  layout: { navSize: 240 },
  // Each game has its controls and its code beside it, and needs the whole height.
  layoutCustomisations: { showPanel: () => false, showToolbar: () => false },
  // Storybook's shortcuts are letters that the games use.
  ui: { enableShortcuts: false },
});
