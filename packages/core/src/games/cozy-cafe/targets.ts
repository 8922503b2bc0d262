import { boundsOf, cornersOf, lerp, outlineOf, type Point, type Target } from '../../index.ts';
import {
  DISHES,
  FRAMES,
  SHAPES,
  SPOTS,
  STEP_LABELS,
  TREE_FRAME,
  type Spot,
  type SpotName,
} from './shapes.ts';
import { isKeepsakeDue } from './stamps.ts';
import { FINGER, STEPS } from './tuning.ts';
import type { Cafe, Command, State } from './types.ts';

const outlines = new WeakMap<Spot, Point[]>();

export function outlineAt(spot: Spot): Point[] {
  const outline = outlines.get(spot) ?? outlineOf(SHAPES[spot.shape], spot);
  outlines.set(spot, outline);
  return outline;
}

/** Stretches an outline that is too small for a finger, up and to both sides, and keeps its shape. */
function withinReach(outline: Point[]): Point[] {
  const { x, y, width, height } = boundsOf(outline);
  const foot = { x: x + width / 2, y: y + height };
  return outline.map((point) => ({
    x: lerp(foot.x, point.x, Math.max(FINGER / width, 1)),
    y: lerp(foot.y, point.y, Math.max(FINGER / height, 1)),
  }));
}

function target(id: string, outline: Point[], activate: Command, label = id): Target<Cafe> {
  return {
    id,
    label,
    outline: withinReach(outline),
    activate,
    hover: { type: 'hover', target: id },
    leave: { type: 'leave', target: id },
  };
}

function thing(name: SpotName, activate: Command, label: string = name): Target<Cafe> {
  return target(name, outlineAt(SPOTS[name]), activate, label);
}

function pictures({ artworks }: State): Target<Cafe>[] {
  return FRAMES.map((frame, picture): Target<Cafe> => {
    const title = artworks[picture]?.title;
    const id = `picture${picture + 1}`;
    const plain = target(id, cornersOf(frame), { type: 'view', picture });
    return title
      ? { ...plain, label: 'artwork', values: { title } }
      : { ...plain, label: 'wallPicture', values: { number: picture + 1 } };
  });
}

/** What can be used in the present scene. The first is where the keyboard lands. */
export function targets(state: State): Target<Cafe>[] {
  const toKeepsake: Command = { type: 'go', scene: 'keepsake' };
  // Once the card is full, the way back leads past the keepsake.
  const back = isKeepsakeDue(state) ? thing('back', toKeepsake, 'collect') : thing('back', { type: 'back' });
  switch (state.scene) {
    case 'street':
      return [thing('door', { type: 'go', scene: 'room' })];
    case 'room':
      return [
        thing('boombox', { type: 'go', scene: 'boombox' }),
        thing('books', { type: 'go', scene: 'books' }),
        thing('coffee', { type: 'go', scene: 'coffee' }),
        thing('menu', { type: 'go', scene: 'menu' }),
        ...pictures(state),
        target('tree', cornersOf(TREE_FRAME), { type: 'go', scene: 'tree' }),
        thing('cat', { type: 'pet' }),
        thing('card', toKeepsake),
        thing('exit', { type: 'go', scene: 'street' }),
      ];
    case 'boombox':
      return [
        thing('toggle', { type: 'toggle' }, state.boombox.playing ? 'pauseMusic' : 'playMusic'),
        thing('previous', { type: 'skip', by: -1 }),
        thing('next', { type: 'skip', by: 1 }),
        back,
      ];
    case 'books':
      return [thing('again', { type: 'read' }, 'anotherQuote'), thing('page', { type: 'read' }), back];
    case 'gallery':
      return [thing('later', { type: 'browse', by: 1 }), thing('earlier', { type: 'browse', by: -1 }), back];
    case 'coffee':
      return [
        ...STEPS.map((step) => thing(step, { type: 'make', step })),
        ...STEPS.map((step) =>
          target(`${step}Step`, outlineAt(STEP_LABELS[step]), { type: 'make', step }, step),
        ),
        back,
      ];
    case 'tree':
      return [thing('again', { type: 'regrow' }, 'anotherTree'), back];
    case 'keepsake':
      return [back];
    case 'menu':
      return [
        ...DISHES.map((dish) =>
          target(`${dish.scene}Dish`, outlineAt(dish), { type: 'go', scene: dish.scene }),
        ),
        back,
      ];
  }
}
