// The one list of titles. It loads no rules until they are asked for, and no React at all.
import { ABOUT as ballz } from './games/ballz/about.ts';
import { ABOUT as blindspotPong } from './games/blindspot-pong/about.ts';
import { ABOUT as bubbles } from './games/bubbles/about.ts';
import { ABOUT as butterflyRun } from './games/butterfly-run/about.ts';
import { ABOUT as cozyCafe } from './games/cozy-cafe/about.ts';
import { ABOUT as grannyMaze } from './games/granny-maze/about.ts';
import { ABOUT as mercyQuest } from './games/mercy-quest/about.ts';
import { ABOUT as outerExperience } from './games/outer-experience/about.ts';
import { ABOUT as portfolioTown } from './games/portfolio-town/about.ts';
import { ABOUT as sleepRestStudy } from './games/sleep-rest-study/about.ts';
import { ABOUT as spaceBreakout } from './games/space-breakout/about.ts';
import { ABOUT as threePigs } from './games/three-pigs/about.ts';
import { ABOUT as zenGarden } from './games/zen-garden/about.ts';
import { componentName, type About } from './about.ts';
import type { Driver, Rules, Types } from './run/rules.ts';

export interface Listing extends About {
  /** The name under which `pocket-arcade/<slug>` exports the React component. */
  component: string;
  load(): Promise<{ rules: Rules<Types>; autopilot: Driver<Types> }>;
}

function list(about: About, load: () => Promise<object>): Listing {
  const component = componentName(about.slug);
  // Code that goes through every title knows none of their types.
  return { ...about, component, load: load as Listing['load'] };
}

/** In the order of the catalog. */
export const titles: readonly Listing[] = [
  list(spaceBreakout, () => import('./games/space-breakout/public.ts')),
  list(cozyCafe, () => import('./games/cozy-cafe/public.ts')),
  list(mercyQuest, () => import('./games/mercy-quest/public.ts')),
  list(blindspotPong, () => import('./games/blindspot-pong/public.ts')),
  list(ballz, () => import('./games/ballz/public.ts')),
  list(zenGarden, () => import('./games/zen-garden/public.ts')),
  list(threePigs, () => import('./games/three-pigs/public.ts')),
  list(outerExperience, () => import('./games/outer-experience/public.ts')),
  list(bubbles, () => import('./games/bubbles/public.ts')),
  list(grannyMaze, () => import('./games/granny-maze/public.ts')),
  list(sleepRestStudy, () => import('./games/sleep-rest-study/public.ts')),
  list(butterflyRun, () => import('./games/butterfly-run/public.ts')),
  list(portfolioTown, () => import('./games/portfolio-town/public.ts')),
];
