import { lazy, type ComponentType } from 'react';
import { sanitize } from 'storybook/internal/csf';
import sizes from './sizes.json' with { type: 'json' };

type Demo = ComponentType<{ demo: boolean; storageKey: false }>;

export interface Listing {
  slug: string;
  name: string;
  line: string;
  kb: number;
  poster: string;
  /** The address of its page, from the preview's frame. */
  page: string;
  Game: Demo;
}

const modules = import.meta.glob<Record<string, Demo>>('../../../../packages/games/*/src/index.ts');
const posters = import.meta.glob<string>('./posters/*.jpg', { eager: true, import: 'default' });

type Entry = [slug: keyof typeof sizes, name: string, line: string];

const ENTRIES: Entry[] = [
  ['space-breakout', 'Space Breakout', 'Keep the ball up while climbing into space.'],
  ['cozy-cafe', 'Cozy Cafe', 'Wander in, and hang your own work.'],
  ['mercy-quest', 'Mercy Quest', 'An adventure in which nobody has to die.'],
  ['blindspot-pong', 'Blindspot Pong', 'Pong in which the ball vanishes.'],
  ['ballz', 'Ballz', 'Aim a volley at numbered blocks.'],
  ['zen-garden', 'Zen Garden', 'Plant and water, with nothing to win.'],
  ['three-pigs', 'Three Little Pigs', 'You are the wolf. Knock down three houses.'],
  ['outer-experience', 'The Outer Experience', 'Fly among Jupiter and its moons, in 3D.'],
  ['bubbles', 'Bubbles', 'Touch every drifting bubble.'],
  ['granny-maze', 'Granny’s Lovely Maze', 'A cat and a bear race through a dark hedge maze.'],
  ['sleep-rest-study', 'Sleep, Rest, Study', 'Catch what falls, to survive the semester.'],
  ['butterfly-run', 'Butterfly Run', 'Carry a lost butterfly home.'],
];

async function loadGame(slug: string): Promise<{ default: Demo }> {
  const exported = await modules[`../../../../packages/games/${slug}/src/index.ts`]?.();
  const [, Game] = Object.entries(exported ?? {}).find(([name]) => /^[A-Z][a-z]/.test(name)) ?? [];
  if (!Game) throw new Error(`${slug} exports no component.`);
  return { default: Game };
}

export const LISTINGS: Listing[] = ENTRIES.map(([slug, name, line]) => ({
  slug,
  name,
  line,
  kb: sizes[slug],
  poster: posters[`./posters/${slug}.jpg`] ?? '',
  page: `./?path=/docs/${sanitize(`Games/${name}`)}--docs`,
  Game: lazy(() => loadGame(slug)),
}));
