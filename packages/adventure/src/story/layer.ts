// What a world of version 2 adds to a room: its people and things, their marks, and the fade after a warp.
import { around, type Cell, type Rules } from '@pocket-arcade/core';
import {
  FADE_TICKS,
  SCENE,
  centreOf,
  entityOf,
  homeOf,
  worldOf,
  type Actor,
  type Adventure,
  type State,
} from '@pocket-arcade/core/adventure';
import { drawSprite, imageOf, type Context, type Foreseen, type Surface } from '@pocket-arcade/stage';
import { LETTERING, drained } from '../palette.ts';
import { bobOf, placeAt, stand } from '../scene/cast.ts';
import type { Moment, SceneLayer } from '../scene/layer.ts';
import type { Lens } from '../scene/lens.ts';
import { screenAhead } from '../scene/scenery.ts';
import { createEasels } from './easels.ts';
import { coverOf, isFlat, pictureOfActor } from './folk.ts';
import { guideOf } from './guide.ts';
import { pictureOfEntity, type Posed } from './looks.ts';
import { paintMarks } from './marks.ts';
import { tilesetOf } from './tileset.ts';

/** Makes the pictures of all that lives in some rooms. */
function picturesAhead({ options: { level } }: State, rooms: readonly Cell[]): Foreseen[] {
  const residents = rooms.flatMap((room) => worldOf(level).residents.get(room.join()) ?? []);
  return residents.map((id) => () => {
    const entity = level.entities[id];
    const posed = entity && pictureOfEntity(level, entity);
    if (posed) imageOf(posed.sprite, posed.palette);
  });
}

/** Makes the land and the pictures of where the room's warps lead. */
function warpsAhead(state: State): Foreseen[] {
  const { level, residents, ids } = worldOf(state.options.level);
  return (residents.get(state.room.join()) ?? []).flatMap((id) => {
    const entity = entityOf(state, id);
    const target = entity.kind === 'warp' ? ids.get(entity.to) : undefined;
    if (target === undefined) return [];
    const { x, y } = centreOf(homeOf(state, target));
    const screen: Cell = [Math.floor(x / SCENE.width), Math.floor(y / SCENE.height)];
    return [
      screenAhead(level, screen, tilesetOf(level)),
      ...picturesAhead(state, [entityOf(state, target).room]),
    ];
  });
}

export function storyAhead(state: State): Foreseen[] {
  return [...picturesAhead(state, around(state.room)), ...warpsAhead(state)];
}

export function createStory<T extends Adventure>(
  surface: Surface<T>,
  lens: Lens,
  rules: Pick<Rules<T>, 'snapshot'>,
): SceneLayer {
  const easels = createEasels(surface, lens);
  let isGrey = false;

  function paintThing(context: Context, state: State, actor: Actor, posed: Posed, moment: Moment): void {
    const corner = coverOf(placeAt(actor, moment.blend), posed.sprite);
    drawSprite(context, posed.sprite, drained(posed.palette, moment.drain), corner.x, corner.y);
    const work = actor.work && state.options.level.works?.find(({ id }) => id === actor.work);
    if (work) easels.show(context, state, { ...posed, look: actor.look ?? '' }, corner, work);
  }

  return {
    tick(state) {
      const guide = guideOf(state);
      if (guide.walk && !guide.walk.step()) guide.walk.stop();
      guide.onTick?.();
    },

    floor({ context, state, shown, moment }) {
      for (const actor of shown) {
        const posed = pictureOfActor(state, actor, moment.ticks);
        if (posed && isFlat(state, actor, posed.sprite)) paintThing(context, state, actor, posed, moment);
      }
    },

    actor({ context, actor, feet, moment }, state) {
      const posed = pictureOfActor(state, actor, moment.ticks);
      if (!posed) return false;
      const { sprite, palette, mirrored } = posed;
      const { kind } = actor;
      if (kind === 'person' || kind === 'item')
        stand(
          context,
          sprite,
          drained(palette, moment.drain),
          feet,
          kind === 'item' ? bobOf(moment) : 0,
          mirrored,
        );
      else if (!isFlat(state, actor, sprite)) paintThing(context, state, actor, posed, moment);
      return true;
    },

    air(scene) {
      const isUnderWay = !surface.isBackdrop() && !surface.showsCover() && !scene.state.ending;
      if (isUnderWay && !scene.state.talk) paintMarks(scene, rules.snapshot(scene.state).listener);
    },

    front({ context, state, view, moment }) {
      const { visible } = lens;
      guideOf(state).sight = {
        frame: view,
        whole: { ...visible, x: view.x + visible.x, y: view.y + visible.y },
      };
      isGrey = moment.drain === 1;
      context.fillStyle = LETTERING.shadow;
      context.globalAlpha = state.fadeTicks / FADE_TICKS;
      context.fillRect(0, 0, view.width, view.height);
      context.globalAlpha = 1;
    },

    glaze: (context) => easels.glaze(context, isGrey),
    ahead: storyAhead,
    release: () => easels.release(),
  };
}
