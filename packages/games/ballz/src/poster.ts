import { fire, playVolley, type BallzGame, type State } from '@pocket-arcade/core/ballz';
import type { Surface } from '@pocket-arcade/stage';
import { createScene, type Scene } from './scene.ts';

/** The strengths in rows 1 to 6. A 0 is an empty cell, and a -1 a ring. */
const LAYOUT = [
  [128, 96, 0, 112, 74, 0, -1],
  [62, -1, 48, 0, 41, 0, 57],
  [0, 36, 27, 0, 0, 0, 29],
  [19, 24, 0, 18, -1, 0, 14],
  [12, 0, 9, 0, 0, 0, 0],
  [4, 7, 0, 0, 0, 0, 3],
];
const SHOT = { launchX: 150, aimDegrees: 32, balls: 60 };

/** So far into its volley the poster is first seen, and there it stays under reduced motion. */
const HEAD_START_TICKS = 250;
/** Between volleys the balls gather, the board is set again, and the aim is shown. */
const REST = { ticks: 110, boardAt: 70 } as const;

export interface Poster {
  state: State;
  scene: Scene;
  tick(): void;
}

function setBoard(): Partial<State> {
  const cells = LAYOUT.flatMap((strengths, index) =>
    strengths.map((strength, column) => ({ column, row: index + 1, strength })),
  );
  const blocks = cells.filter(({ strength }) => strength > 0);
  return { ...SHOT, waitTicks: 0, blocks, rings: cells.filter(({ strength }) => strength < 0) };
}

/** One good shot at a board with every colour on it, over and over, for the start screen. */
export function createPoster(surface: Surface<BallzGame>, fresh: State): Poster {
  const state = { ...fresh, ...setBoard() };
  const scene = createScene(surface, state);
  let restTicks = 1;

  function tick(): void {
    if (!state.volley) restTicks -= 1;
    if (restTicks === REST.boardAt) {
      Object.assign(state, setBoard());
      scene.event({ type: 'drop', dropsLeft: 2 });
    } else if (restTicks === 0) {
      fire(state, scene.event);
      restTicks = REST.ticks;
    }
    if (state.volley) playVolley(state, state.volley, scene.event);
    scene.tick(state);
  }

  for (let ticks = 0; ticks < HEAD_START_TICKS; ticks++) tick();
  return { state, scene, tick };
}
