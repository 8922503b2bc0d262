// Drawing is most of what a frame costs, and a test that hurries through some ticks looks only at the last.
import type { Types } from '@pocket-arcade/core';
import type { Title } from '@pocket-arcade/stage';

/** Some frames are still drawn on the way, so that a painter that throws is found out. */
const DRAWS_ONE_IN = 6;

export interface Skimming {
  /** From now on few frames are drawn. Calls may nest. */
  begin(): void;
  /** The outermost draws the latest frame, if that was left out. */
  end(): void;
}

export function skimViews(title: Title<Types>): Skimming {
  const { view: createView } = title;
  const owed = new Map<object, () => void>();
  let depth = 0;

  title.view = (surface) => {
    const view = createView(surface);
    let undrawn = { frames: 0, milliseconds: 0 };
    return {
      ...view,
      render(state, blend, milliseconds) {
        function draw(): void {
          const waited = milliseconds && undrawn.milliseconds;
          undrawn = { frames: 0, milliseconds: 0 };
          owed.delete(view);
          view.render(state, blend, waited);
        }
        undrawn.milliseconds += milliseconds ?? 0;
        // A frame of no time, or a redraw, comes only to be looked at.
        const isWanted = depth === 0 || !milliseconds || 'drawsEveryFrame' in globalThis;
        if (isWanted || ++undrawn.frames === DRAWS_ONE_IN) draw();
        else owed.set(view, () => surface.guard(draw));
      },
      dispose() {
        owed.delete(view);
        view.dispose();
      },
    };
  };

  return {
    begin() {
      depth += 1;
    },
    end() {
      if (--depth === 0) for (const draw of owed.values()) draw();
    },
  };
}
