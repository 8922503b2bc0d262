import { canShoot, type BallzGame, type State } from '@pocket-arcade/core/ballz';
import { bake, canvasView, type Baked, type Painter, type Surface, type View } from '@pocket-arcade/stage';
import { layMosaic, paintFrame, type Tile } from './art/frame.ts';
import { createPoster, type Poster } from './poster.ts';
import { createScene } from './scene.ts';

function createPainter(surface: Surface<BallzGame>, first: State): Painter<BallzGame> {
  const scene = createScene(surface, first);
  const isUntouched = first.turn === 1 && canShoot(first);
  let poster: Poster | undefined;
  let mosaic: Tile[] = [];
  let frame: Baked | undefined;

  /** A run that can be continued is shown in the poster's place. */
  function shownPoster(): Poster | undefined {
    if (!isUntouched || surface.phase() !== 'ready' || surface.pilot() === 'demo') return undefined;
    return (poster ??= createPoster(surface, first));
  }

  return {
    resize({ visible, scale }) {
      mosaic = layMosaic(visible);
      frame = bake(visible, scale, (context) => paintFrame(context, surface.theme, visible, mosaic));
    },

    event: (event) => scene.event(event),

    tick(state) {
      shownPoster()?.tick();
      scene.tick(state);
    },

    paint(context, state, blend) {
      const shown = shownPoster() ?? { scene, state };
      frame?.(context);
      context.textAlign = 'center';
      context.lineCap = context.lineJoin = 'round';
      shown.scene.paint(context, shown.state, blend, mosaic);
    },
  };
}

export const view: View<BallzGame> = canvasView(createPainter);
