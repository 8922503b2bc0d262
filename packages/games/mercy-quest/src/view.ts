import { backdropLens, worldView, type Director } from '@pocket-arcade/adventure';
import { drainOf, rules, type Mercy, type State } from '@pocket-arcade/core/mercy-quest';
import type { Surface, View } from '@pocket-arcade/stage';
import { owned, played, storied } from './parts.ts';
import { createFight } from './scene/fight.ts';
import { POSTER, SUPPER, playLens, stillLens } from './scene/lens.ts';
import { uneaseOf } from './scene/mood.ts';
import { paintPoster } from './scene/poster.ts';

function hasStory({ options }: State): boolean {
  return options.level.version > 1;
}

function createDirector(surface: Surface<Mercy>): Director<State> {
  const storyOf = (state: State): ReturnType<typeof storied.get> =>
    hasStory(state) ? storied.get() : undefined;

  /** The poster and the supper are ours, so a world with a story of its own shows itself. */
  function sightOf(state: State): 'poster' | 'room' | 'supper' {
    if (hasStory(state) || surface.isBackdrop()) return 'room';
    if (surface.showsCover()) return 'poster';
    return state.ending && played.get() ? 'supper' : 'room';
  }

  return {
    subjectOf: (state) =>
      hasStory(state) && !storied.get() ? '' : `${sightOf(state)} ${Boolean(played.get())}`,
    moodOf: (state) => ({
      drain: drainOf(state),
      unease: uneaseOf(state),
      ...storyOf(state)?.dressOf(state.options.level),
    }),

    shoot(layout, state) {
      const sight = sightOf(state);
      const close = surface.isBackdrop() ? backdropLens(layout) : playLens(layout);
      const lens = sight === 'room' ? close : stillLens(layout, sight === 'poster' ? POSTER : SUPPER);
      const { level } = state.options;
      // A world with works or art of its own is left as it was drawn.
      const owner = level.works || level.art ? null : surface.owner();
      const gallery = owner ? owned.get()?.createGallery(surface, owner, layout, lens) : undefined;
      const [loaded, story, fight] = [played.get(), storyOf(state), createFight(surface)];
      const hung = gallery ? [gallery] : [];
      if (sight === 'poster') {
        return {
          lens,
          layers: hung,
          still: (context, _, { ticks }) => paintPoster(context, lens, ticks, !surface.isRenamed(), gallery),
          next: { lens: close, layers: [fight] },
        };
      }
      if (sight === 'supper') {
        return {
          lens,
          layers: hung,
          still: (context, { ending }, { ticks }) =>
            ending && loaded?.paintSupper(context, lens, ending, ticks, gallery),
        };
      }
      const layers = [
        gallery,
        fight,
        story?.createStory(surface, lens, rules),
        loaded?.createFightEffects(surface, story?.flourishesOf(level)),
        !story && loaded?.layTable(layout),
      ];
      return { lens, layers: layers.flatMap((layer) => layer || []) };
    },
  };
}

export const view: View<Mercy> = (surface) => {
  const world = worldView(surface, createDirector(surface));
  return {
    ...world,
    reset(state) {
      world.reset(state);
      if (hasStory(state) && !storied.get())
        storied.load().then(
          () => surface.refresh(),
          (error) =>
            surface.guard(() => {
              throw error;
            }),
        );
    },
    tick(state) {
      world.tick(state);
      const isWalking = state.player.state.mode === 'walk' && surface.phase() === 'playing';
      if (isWalking && state.checkpoint === null && !state.keepsPlace && surface.pilot() === 'person')
        surface.send({ type: 'keepPlace' });
    },
  };
};
