import { SCENE, autopilot, rules, type Outer } from '@pocket-arcade/core/outer-experience';
import type { Title } from '@pocket-arcade/stage';
import { Overlay } from './screens/overlay.tsx';
import { Bar } from './screens/bar.tsx';
import { controls } from './controls.ts';
import { TALL } from './scene/framing.ts';
import { THEME } from './palette.ts';
import { owned, played } from './parts.ts';
import { Hud, Start } from './screens.tsx';
import { CSS } from './styles.ts';
import { TEXT, type Text } from './text.ts';
import { view } from './view.ts';

export const title: Title<Outer, Text> = {
  rules,
  autopilot,
  size: SCENE,
  // Space has no edge, so a wide box shows more of it. The tour frames its worlds right of the middle.
  backdrop: { x: -270, y: 0, width: 1440, height: SCENE.height },
  tall: TALL,
  view,
  played,
  owned,
  worded: () => import('./locales/worded.ts'),
  controls,
  text: TEXT,
  theme: THEME,
  css: CSS,
  describe({ place, motion }, t) {
    if (!place) return t('openSpace');
    return motion === 'travelling' ? t('flyingTo', { name: t(place) }) : `${t(place)}. ${t(`${place}About`)}`;
  },
  Start,
  Hud,
  Overlay,
  Bar,
};
