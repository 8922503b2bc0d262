import { createBoxGrid, moveBall, type Ball, type Obstacles, type Rectangle } from '@pocket-arcade/core';
import { BOARD, BOXES, CELL, type Engine, type Simulation } from './work.ts';

/** As in a game, a handler hears of every hit. The peers are spared that. */
function simulate(
  start: readonly Ball[],
  obstacles: readonly Rectangle[] | Obstacles<Rectangle>,
): Simulation & { hits: number } {
  const balls = start.map(({ x, y, vx, vy, radius }) => ({ x, y, vx, vy, radius }));
  const simulation = {
    hits: 0,
    step() {
      for (const ball of balls) moveBall(ball, obstacles, onHit);
    },
    balls: () => balls,
  };
  function onHit(): void {
    simulation.hits += 1;
  }
  return simulation;
}

export const onGrid: Engine = (balls) =>
  simulate(balls, createBoxGrid(BOXES, { area: BOARD, cellSize: CELL }));

export const onArray: Engine = (balls) => simulate(balls, BOXES);
