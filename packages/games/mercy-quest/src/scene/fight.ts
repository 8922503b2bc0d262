// What fighting adds to a room.
import type { SceneLayer } from '@pocket-arcade/adventure';
import type { Mercy } from '@pocket-arcade/core/mercy-quest';
import type { Surface } from '@pocket-arcade/stage';
import { leanOf, paintAlarms, paintFighter, paintGhosts } from './cast.ts';
import { paintPools, paintWarnings } from './floor.ts';
import { paintHorizon } from './horizon.ts';
import { paintBoxes, paintHush, paintStatus, paintSwoon } from './overlays.ts';

export function createFight(surface: Surface<Mercy>): SceneLayer {
  return {
    lean: leanOf,
    sky: ({ context, state, moment }) => paintHorizon(context, state, moment),
    walls: ({ context, state, moment }) => paintHush(context, state, moment),
    floor({ context, state, shown, moment }) {
      if (surface.options().blood) paintPools(context, shown, moment);
      // Ghosts go under the rest, so that a crowd of them never hides an attack.
      paintGhosts(context, state, moment);
      paintWarnings(context, shown, moment);
    },
    actor: paintFighter,
    air({ context, state, shown, moment }) {
      if (surface.options().debug && state.showsBoxes) paintBoxes(context, state, shown, moment);
    },
    front({ context, state, shown, moment, view }) {
      paintAlarms(context, shown, view, moment);
      paintSwoon(context, state);
      const isUnderWay = !surface.isBackdrop() && !surface.showsCover() && !state.ending;
      if (isUnderWay && !state.options.level.peaceful) paintStatus(context, state, view, moment);
    },
  };
}
