// Small worlds, and a way to play them, for the tests of the rules.
import { cellUnder } from '../../adventure/index.ts';
import { startRun, stepRun, toInput, type Driver, type Run } from '../../index.ts';
import type { Things } from '../../quest/testbed/draw.ts';
import { createAutopilot } from './autopilot.ts';
import { rules } from './rules.ts';
import type { Actor, ActorKind, GameEvent, Mercy, Options, Player, Save, State } from './types.ts';

export { THINGS, draw } from '../../quest/testbed/draw.ts';

type Moves = ReturnType<Driver<Mercy>>;

const PATIENCE_TICKS = 3000;

export interface Game {
  run: Run<Mercy>;
  state: State;
  player: Player;
  events: GameEvent[];
  wait(ticks: number, moves?: Moves | ((state: State) => Moves)): void;
  walk(ticks: number, x: number, y?: number): void;
  press(button: Mercy['button']): void;
  told(type: GameEvent['type']): GameEvent[];
  all(kind: ActorKind): Actor[];
  column(): number;
  /** Plays on to the next event of a type, and throws if none comes. */
  until(type: GameEvent['type'], moves?: Moves | ((state: State) => Moves)): void;
}

export function open(
  level: Options['level'],
  options: Partial<Options> = {},
  save: Save | null = null,
): Game {
  const run = startRun(rules, { seed: 1, options: { level, ...options }, save });
  const { state } = run;
  const events: GameEvent[] = [];
  const wait: Game['wait'] = (ticks, moves = {}) => {
    for (let tick = 0; tick < ticks; tick++)
      events.push(...stepRun(rules, run, toInput<Mercy>(typeof moves === 'function' ? moves(state) : moves)));
  };
  const told: Game['told'] = (type) => events.filter((event) => event.type === type);
  return {
    run,
    state,
    player: state.player,
    events,
    wait,
    walk: (ticks, x, y = 0) => wait(ticks, { seat: { move: { x, y } } }),
    press: (button) => wait(1, { seat: { pressed: [button] } }),
    told,
    all: (kind) => state.actors.filter((actor) => actor.kind === kind),
    column: () => cellUnder(state.player.transform)[0],
    until(type, moves = {}) {
      const before = told(type).length;
      for (let tick = 0; tick < PATIENCE_TICKS && told(type).length === before; tick++) wait(1, moves);
      if (told(type).length === before) throw new Error(`The event ${type} never came.`);
    },
  };
}

export const slayer: Driver<Mercy> = createAutopilot(Infinity);

/** A picture of one row, with open ground above and below it. */
export function field(row: string): string[] {
  const ground = '.'.repeat(row.length);
  return [ground, ground, row, ground, ground];
}

/** Makes the mark `x` a creature. */
export function creature(fields: object): Things {
  return { x: { kind: 'creature', ...fields } };
}
