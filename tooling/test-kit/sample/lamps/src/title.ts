import { MAJOR, phrase, trackMusic, type Track } from '@pocket-arcade/audio';
import { PlayButton, Targets, canvasView, topTen, type Title } from '@pocket-arcade/stage';
import { createElement } from 'react';
import { LAMPS, autopilot, lampBox, rules, scoring, type Lamps } from './rules.ts';

const KEY = { root: 72, scale: MAJOR };
const BELL = { wave: 'sine', decaySeconds: 0.2 } as const;
const TUNE: Track = {
  key: KEY,
  beatsAMinute: 240,
  chords: [1, 4],
  gain: 0.1,
  parts: [{ voice: BELL, pattern: '1 3 5 3', gain: 1 }],
};

const TEXT = {
  name: 'Lamps',
  instructions: 'Light the lamps.',
  lamp: 'Lamp {lamp}',
  lit: '{lit} lit',
  done: 'All lit',
};

export const title: Title<Lamps, typeof TEXT> = {
  rules,
  autopilot,
  size: { width: 300, height: 200 },
  view: canvasView((surface) => ({
    paint(context, { lit, x }) {
      for (const lamp of LAMPS) {
        const box = lampBox(lamp);
        context.fillStyle = lit.includes(lamp) ? surface.theme.accent : '#456';
        context.fillRect(box.x, box.y, box.width, box.height);
      }
      context.fillStyle = surface.theme.ink;
      context.fillRect(x, 160, 20, 30);
    },
  })),
  soundtrack: {
    effects: { lit: { notes: phrase(BELL, KEY, '1 5', 0.1) } },
    tracks: { tune: TUNE },
    cue: () => ({ effect: 'lit' }),
    music: () => trackMusic(TUNE),
  },
  controls: {
    bindings: { left: { keys: ['KeyA'], button: 'left' }, right: { keys: ['KeyD'], button: 'right' } },
  },
  text: TEXT,
  theme: { background: '#102030', ink: '#ffffff', accent: '#ffcc66', font: 'sans-serif' },
  scoring: topTen(scoring),
  describe: ({ lit }, t) => t('lit', { lit }),
  Start: () => createElement(PlayButton),
  Overlay: Targets,
  End: ({ t }) => createElement('p', null, t('done')),
};
