import type { Random, Tick } from '../../index.ts';
import { layCourse } from './course.ts';
import { newGirl } from './girl.ts';
import { DEAF_TICKS, LINES, LINE_TICKS, ORDER } from './tuning.ts';
import type { Level, Options, Runner, Scene, State, Story } from './types.ts';

export function isLevel(scene: Scene): scene is Level {
  return scene === 'city' || scene === 'forest';
}

/** The bedroom's last line is the instructions. */
export function isInstructing({ scene, line }: Pick<State, 'scene' | 'line'>): boolean {
  return scene === 'bedroom' && line === LINES.bedroom - 1;
}

/** All that starts afresh with a scene. */
export function openScene(
  scene: Scene,
  options: Options,
  random: Random,
): Pick<State, 'scene' | 'line' | 'ticks' | 'course' | 'girl' | 'hearts'> {
  const course = isLevel(scene) ? layCourse(scene, options.obstacles, random) : { things: [], length: 0 };
  return { scene, line: 0, ticks: 0, course, girl: newGirl(), hearts: options.hearts };
}

export function leaveScene(state: State, { random, emit }: Tick<Runner>): void {
  const scene = ORDER[ORDER.indexOf(state.scene) + 1];
  if (scene) Object.assign(state, openScene(scene, state.options, random));
  else state.outcome = 'won';
  emit(scene ? { type: 'enter', scene } : { type: 'win' });
}

/** Lines pass by themselves or at a press, except that the instructions wait. */
export function tell(state: State, story: Story, pressed: boolean, tick: Tick<Runner>): void {
  const moveOn =
    (pressed && state.ticks > DEAF_TICKS) || (state.ticks >= LINE_TICKS && !isInstructing(state));
  const skipped = tick.commands.some(({ type }) => type === 'skip');
  if (skipped || (moveOn && state.line === LINES[story] - 1)) return leaveScene(state, tick);
  if (!moveOn) return;
  state.line += 1;
  state.ticks = 0;
  tick.emit({ type: 'line' });
}
