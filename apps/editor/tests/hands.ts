// The editor without a page: its real commands, tools and state, driven in Node.
import { readQuest, type Cell, type Quest } from '@pocket-arcade/core';
import type { Level } from '@pocket-arcade/levels';
import { keepHandCurrent } from '../src/commands/hand.ts';
import { dropStaleSelections } from '../src/commands/selection.ts';
import { runCommand } from '../src/commands/shortcuts.ts';
import { COMMANDS, type CommandName } from '../src/commands/table.ts';
import { startHistory } from '../src/document/history.ts';
import { addRoom } from '../src/document/rooms.ts';
import { blankWorld } from '../src/document/templates.ts';
import { fit, setViewport } from '../src/state/camera.ts';
import { useDocument } from '../src/state/document.ts';
import { moveTo, release } from '../src/state/gesture.ts';
import { announceBreakage } from '../src/state/remarks.ts';
import { setView, useView } from '../src/state/view.ts';
import { press } from '../src/tools/press.ts';

dropStaleSelections();
keepHandCurrent();
announceBreakage();
let openings = 0;

export function open(level: Level): void {
  setView(useView.getInitialState());
  useDocument.setState({ id: String(++openings), history: startHistory(level), preview: null });
  setViewport({ width: 1000, height: 800 }, { x: 0, y: 0, width: 1000, height: 800 });
  fit();
}

export function run(...names: CommandName[]): void {
  for (const name of names) runCommand(COMMANDS[name]);
}

export function drag(first: Cell, ...rest: Cell[]): void {
  press(first);
  for (const cell of rest) moveTo(cell);
  release();
}

/** All that the notice says. */
export function said(): string {
  const { notice } = useView.getState();
  return notice ? [notice.title, ...notice.lines].join(' | ') : '';
}

/** Walled rooms of 16 × 12 that are joined, with the player in the first. Entities are in that one unless they say. */
export function worldOf(positions: Cell[], entities: object[] = [], more: object = {}): Quest {
  const world = positions.reduce((quest, at) => addRoom(quest, at) as Quest, blankWorld());
  const added = entities.map((entity, index) => ({ id: `given-${index}`, room: [0, 0], ...entity }));
  return readQuest({ ...world, ...more, entities: [...world.entities, ...added] });
}
