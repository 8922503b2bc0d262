import {
  createRandom,
  pointerAt,
  startRun,
  stepRun,
  toInput,
  type Driver,
  type Rules,
  type Run,
  type RunSettings,
  type Types,
} from '@pocket-arcade/core';
import type { Title } from '@pocket-arcade/stage';

/** Plays headless until the run ends or `ticks` have passed, and gathers the events. */
export function play<T extends Types>(
  rules: Rules<T>,
  driver: Driver<T>,
  settings: RunSettings<T> & { ticks: number },
): Run<T> & { events: { tick: number; event: T['event'] }[]; result: T['result'] | null } {
  const run = startRun(rules, settings);
  const events: { tick: number; event: T['event'] }[] = [];
  while (run.ticks < settings.ticks && rules.result(run.state) === null) {
    for (const event of stepRun(rules, run, toInput(driver(run.state))))
      events.push({ tick: run.ticks, event });
  }
  return { ...run, events, result: rules.result(run.state) };
}

/** Mashes every button, stick, pointer, target and bound command that a title has. */
export function randomDriver({ rules, controls, size }: Title<Types>, seed: number): Driver<Types> {
  const random = createRandom(seed);
  const bindings = Object.values(controls.bindings);
  const buttons = bindings.flatMap(({ button }) => button ?? []);
  const stick = (): { x: number; y: number } => ({
    x: random.integer(-2, 2) / 2,
    y: random.integer(-2, 2) / 2,
  });
  let moves: ReturnType<Driver<Types>> = {};

  function randomSeat(): ReturnType<Driver<Types>>['seat'] {
    const held = buttons.filter(() => random.chance(0.3));
    const phases = { down: random.chance(0.5), pressed: random.chance(0.2), released: random.chance(0.2) };
    const drag = { dx: random.integer(-80, 80), dy: random.integer(-80, 80) };
    const pointer = pointerAt(
      random.between(-0.2, 1.2) * size.width,
      random.between(-0.2, 1.2) * size.height,
      { ...phases, ...drag },
    );
    return {
      held,
      pressed: held.filter(() => random.chance(0.5)),
      move: stick(),
      look: stick(),
      pointer: random.chance(0.7) ? pointer : null,
    };
  }

  return (state) => {
    if (!random.chance(0.15)) return { ...moves, commands: [] };
    const offered = (rules.targets?.(state) ?? []).flatMap(({ activate, hover, leave }) => [
      activate,
      hover,
      leave,
    ]);
    const commands = [...offered, ...bindings.map(({ command }) => command)].filter(
      (command) => command !== undefined,
    );
    moves = { seat: randomSeat(), secondSeat: randomSeat() };
    return { ...moves, commands: commands.length > 0 && random.chance(0.5) ? [random.pick(commands)] : [] };
  };
}
