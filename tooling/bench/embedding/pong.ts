// The least that is Pong: two paddles that follow a ball. Each peer only loops and draws it.
export const WIDTH = 640;
export const HEIGHT = 400;

export type Rectangle = [x: number, y: number, width: number, height: number];

export interface Running {
  /** The engine's own way to stop its loop, which a host can call when the game leaves the screen. */
  sleep(): void;
  /** The engine's own way to take a game down. */
  destroy(): void;
}

/** Gives a function that steps the game and returns what to draw. */
export function createPong(): () => Rectangle[] {
  const ball = { x: WIDTH / 2, y: HEIGHT / 2, vx: 4, vy: 3 };
  return () => {
    ball.x += ball.vx;
    ball.y += ball.vy;
    if (ball.x < 30 || ball.x > WIDTH - 40) ball.vx *= -1;
    if (ball.y < 0 || ball.y > HEIGHT - 10) ball.vy *= -1;
    return [
      [ball.x, ball.y, 10, 10],
      [20, ball.y - 30, 10, 70],
      [WIDTH - 30, ball.y - 30, 10, 70],
    ];
  };
}
