import {
  FEWEST_GENERATED_CELLS_A_SIDE,
  MAZE_FORMAT,
  MOST_CELLS_A_ROOM_SIDE,
  MOST_CELLS_A_SIDE,
  generateMaze,
} from '@pocket-arcade/core';
import type { Level } from '@pocket-arcade/levels';
import { useMemo, useState, type ReactElement } from 'react';
import { Button } from 'react-aria-components';
import { boardOf } from '../document/board-of.ts';
import type { Growth } from '../document/cells.ts';
import { fit } from '../state/camera.ts';
import { edit, useLevel } from '../state/document.ts';
import { setView } from '../state/view.ts';
import { NumberInput, inWords } from '../widgets/fields.tsx';
import { nameOfThing } from '../widgets/names.ts';
import { Thumbnail } from '../widgets/picture.tsx';
import { Sheet } from '../widgets/sheet.tsx';

function replaceWith(level: Level): void {
  edit(level);
  setView({ dialog: null, selection: null, trail: [] });
  fit();
}

function sizeAfter(
  level: Level,
  { left, top, right, bottom }: Growth,
): { width: number; height: number; fault?: string } {
  const isMaze = level.format === MAZE_FORMAT;
  const { bounds } = boardOf(level);
  const [across, down] = isMaze ? [bounds.width, bounds.height] : level.roomSize;
  const size = { width: across + left + right, height: down + top + bottom };
  const most = isMaze ? MOST_CELLS_A_SIDE : MOST_CELLS_A_ROOM_SIDE;
  if (Math.min(size.width, size.height) < 1 || Math.max(size.width, size.height) > most)
    return { ...size, fault: `Each side must be from 1 to ${most} cells.` };
  const isTooLarge = !isMaze && level.rooms.length * size.width * size.height > MOST_CELLS_A_SIDE ** 2;
  return isTooLarge
    ? { ...size, fault: `All the rooms together may have ${MOST_CELLS_A_SIDE} × ${MOST_CELLS_A_SIDE} cells.` }
    : size;
}

export function ResizeDialog(): ReactElement {
  const level = useLevel();
  const [growth, setGrowth] = useState<Growth>({ left: 0, top: 0, right: 0, bottom: 0 });
  const { width, height, fault } = sizeAfter(level, growth);
  const resized = useMemo(() => (fault ? level : boardOf(level).resize(growth)), [level, growth, fault]);
  const kept = new Set(
    boardOf(resized)
      .things()
      .map(({ id }) => id),
  );
  const lost = boardOf(level)
    .things()
    .filter(({ id }) => !kept.has(id));
  return (
    <Sheet title={level.format === MAZE_FORMAT ? 'Resize the maze' : 'Resize every room'} size="narrow">
      <p className="quiet">Cells to add at each side. A negative number takes them away.</p>
      <div className="pairs">
        {(['left', 'right', 'top', 'bottom'] as const).map((side) => (
          <NumberInput
            key={side}
            label={inWords(side)}
            value={growth[side]}
            lowest={-MOST_CELLS_A_SIDE}
            highest={MOST_CELLS_A_SIDE}
            onChange={(cells) => setGrowth({ ...growth, [side]: cells })}
          />
        ))}
      </div>
      <Thumbnail level={resized} />
      <p role="alert" className="caution">
        {fault ??
          (lost.length > 0 &&
            `This removes ${[...new Set(lost.map(nameOfThing))].join(', ')}. Undo brings it all back.`)}
      </p>
      <Button
        className="button primary"
        isDisabled={fault !== undefined}
        onPress={() => replaceWith(resized)}
      >
        {lost.length > 0 ? 'Remove and resize' : 'Resize'} to {width} × {height}
      </Button>
    </Sheet>
  );
}

const newSeed = (): number => Math.floor(Math.random() * 100_000);

export function GenerateDialog(): ReactElement {
  const level = useLevel();
  const { bounds } = boardOf(level);
  const side = { lowest: FEWEST_GENERATED_CELLS_A_SIDE, highest: MOST_CELLS_A_SIDE };
  const [plan, setPlan] = useState(() => ({
    seed: newSeed(),
    width: Math.max(bounds.width, side.lowest),
    height: Math.max(bounds.height, side.lowest),
  }));
  const maze = useMemo(() => generateMaze(plan), [plan]);
  return (
    <Sheet title="Generate a fair maze" size="narrow">
      <div className="pairs">
        <NumberInput
          label="Width"
          value={plan.width}
          {...side}
          onChange={(width) => setPlan({ ...plan, width })}
        />
        <NumberInput
          label="Height"
          value={plan.height}
          {...side}
          onChange={(height) => setPlan({ ...plan, height })}
        />
        <NumberInput
          label="Seed"
          value={plan.seed}
          lowest={0}
          highest={1e9}
          onChange={(seed) => setPlan({ ...plan, seed })}
        />
        <Button className="button outlined" onPress={() => setPlan({ ...plan, seed: newSeed() })}>
          Another
        </Button>
      </div>
      <Thumbnail level={maze} />
      <Button className="button primary" onPress={() => replaceWith({ ...maze, name: level.name })}>
        Use this maze
      </Button>
    </Sheet>
  );
}
