import { PAGE, autopilot, rules, scoring, type Pigs } from '@pocket-arcade/core/three-pigs';
import { FREDOKA, topTen, type Title } from '@pocket-arcade/stage';
import { controls } from './controls.ts';
import { THEME } from './palette.ts';
import { owned, played } from './parts.ts';
import { TALL } from './scene/camera.ts';
import { Bar, Hud, Overlay, Start } from './screens.tsx';
import { CSS } from './styles.ts';
import { TEXT, type Text } from './text.ts';
import { view } from './view.ts';

export const title: Title<Pigs, Text> = {
  rules,
  autopilot,
  size: PAGE,
  // The meadow runs on to each side, so a wide box has the whole height of the page.
  backdrop: { ...PAGE, x: -480, y: 0, width: PAGE.width + 960 },
  tall: TALL,
  view,
  played,
  owned,
  worded: () => import('./locales/worded.ts'),
  controls,
  text: TEXT,
  theme: THEME,
  fonts: [FREDOKA],
  css: CSS,
  scoring: topTen<Pigs>({
    ...scoring,
    boardName: ({ houses, rows, columns }, t) =>
      t('board', { houses: houses.map((material) => t(`${material}House`)).join(t('comma')), rows, columns }),
  }),
  describe: ({ house, lives }, t, { houses }) => t('standing', { house, houses: houses.length, lives }),
  Start,
  Hud,
  Overlay,
  Bar,
};
