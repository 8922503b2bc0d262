import {
  backdropLens,
  createStory,
  dressOf,
  pictureOf,
  stand,
  worldView,
  type SceneLayer,
} from '@pocket-arcade/adventure';
import type { Point } from '@pocket-arcade/core';
import type { State } from '@pocket-arcade/core/adventure';
import { rules, type Town } from '@pocket-arcade/core/portfolio-town';
import type { View } from '@pocket-arcade/stage';
import { played } from './parts.ts';
import { townLens } from './scene/lens.ts';
import { shootPoster } from './scene/poster.ts';

/** There is more to see above a visitor than below: fronts, signs and pictures. */
const LEAN: Point = { x: 0, y: -14 };

const SIGHTSEEING: SceneLayer = {
  lean: () => LEAN,
  // A town has no creatures of its own. Those of an edited one are cats.
  actor({ context, actor, feet }) {
    if (actor.kind !== 'creature') return false;
    const { sprite, palette } = pictureOf({}, 'cat', 'figure');
    stand(context, sprite, palette, feet);
    return true;
  },
};

export const view: View<Town> = (surface) => {
  function sightOf({ ending }: State): 'poster' | 'room' | 'farewell' {
    if (surface.showsCover()) return 'poster';
    return ending && !surface.isBackdrop() && played.get() ? 'farewell' : 'room';
  }

  return worldView(surface, {
    subjectOf: (state) => {
      const sight = sightOf(state);
      return sight === 'room' && played.get() ? 'play' : sight;
    },
    moodOf: ({ options }) => ({ drain: 0, unease: 0, ...dressOf(options.level) }),
    shoot(layout, state) {
      const [sight, loaded] = [sightOf(state), played.get()];
      if (sight === 'poster') return shootPoster(surface, layout, state);
      if (sight === 'farewell' && loaded) return loaded.shootFarewell(layout, state);
      const lens = surface.isBackdrop() ? backdropLens(layout) : townLens(layout);
      return {
        lens,
        layers: [
          SIGHTSEEING,
          createStory(surface, lens, rules),
          ...(loaded?.playLayersOf(surface, state) ?? []),
        ],
      };
    },
  });
};
