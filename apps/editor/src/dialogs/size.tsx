import {
  FEWEST_GENERATED_CELLS_A_SIDE,
  MAZE_FORMAT,
  MOST_CELLS_A_SIDE,
  generateMaze,
  type Maze,
  type MazePlan,
  type Size,
} from '@pocket-arcade/core';
import { messageOf, type Level } from '@pocket-arcade/levels';
import { useMemo, useState, type ReactElement } from 'react';
import { boardOf } from '../document/board-of.ts';
import type { Growth } from '../document/cells.ts';
import { inWords } from '../document/names.ts';
import { planResize } from '../document/resize.ts';
import { fit } from '../state/camera.ts';
import { editAndSelect, useLevel } from '../state/document.ts';
import { setView } from '../state/view.ts';
import { openAsNew } from '../storage/library.ts';
import { NumberInput, TextInput } from '../widgets/fields.tsx';
import { Sheet } from '../widgets/sheet.tsx';
import { Plan, SeedInput, newSeed } from './plan.tsx';

const SIDES = ['left', 'right', 'top', 'bottom'] as const;

export function ResizeDialog(): ReactElement {
  const level = useLevel();
  const [growth, setGrowth] = useState<Growth>({ left: 0, top: 0, right: 0, bottom: 0 });
  const plan = useMemo(() => planResize(level, growth), [level, growth]);
  const { width, height, fault, loss, warnings } = plan;

  function accept(): void {
    if (SIDES.some((side) => growth[side] !== 0)) editAndSelect({ level: plan.level, selection: null });
    setView({ dialog: null, trail: [] });
    fit();
  }

  return (
    <Sheet title={level.format === MAZE_FORMAT ? 'Resize the maze' : 'Resize every room'} size="narrow">
      <Plan
        level={plan.level}
        caution={fault ?? (warnings.length > 0 ? `${warnings.join(' ')} Undo brings it all back.` : '')}
        action={`${loss.things.length > 0 ? 'Remove and resize' : 'Resize'} to ${width} × ${height}`}
        onAccept={fault ? null : accept}
      >
        <p className="quiet">Cells to add at each side. A negative number takes them away.</p>
        <div className="pairs">
          {SIDES.map((side) => (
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
      </Plan>
    </Sheet>
  );
}

const SIDE_RANGE = { lowest: FEWEST_GENERATED_CELLS_A_SIDE, highest: MOST_CELLS_A_SIDE };
const USUAL_SIZE = { width: 21, height: 15 };

function firstSize(level: Level): Size {
  const { width, height } = level.format === MAZE_FORMAT ? boardOf(level).bounds : USUAL_SIZE;
  return { width: Math.max(width, SIDE_RANGE.lowest), height: Math.max(height, SIDE_RANGE.lowest) };
}

function attempt(plan: MazePlan): { maze: Maze | null; fault: string } {
  try {
    return { maze: generateMaze(plan), fault: '' };
  } catch (thrown) {
    return { maze: null, fault: messageOf(thrown) };
  }
}

export function GenerateDialog(): ReactElement {
  const level = useLevel();
  const [seed, setSeed] = useState(newSeed);
  const [words, setWords] = useState('');
  const [plainSize, setPlainSize] = useState(() => firstSize(level));
  /** Words choose the sides that have not been typed since. */
  const [wordsSize, setWordsSize] = useState<Partial<Size>>({});
  const text = words.trim();
  const { maze, fault } = useMemo(
    () => attempt(text ? { seed, text, ...wordsSize } : { seed, ...plainSize }),
    [seed, text, wordsSize, plainSize],
  );
  const size = text ? { ...(maze ? boardOf(maze).bounds : plainSize), ...wordsSize } : plainSize;
  return (
    <Sheet title="Generate a fair maze" size="narrow">
      <Plan level={maze} caution={fault} action="Use this maze" onAccept={maze && (() => openAsNew(maze))}>
        <p className="quiet">It opens as a new level. Its paths can spell words.</p>
        <div className="pairs">
          <TextInput
            label="Words"
            lines={2}
            value={words}
            onChange={(next) => {
              setWords(next);
              setWordsSize({});
            }}
          />
          {(['width', 'height'] as const).map((side) => (
            <NumberInput
              key={side}
              label={inWords(side)}
              value={size[side]}
              {...SIDE_RANGE}
              onChange={(cells) =>
                text
                  ? setWordsSize({ ...wordsSize, [side]: cells })
                  : setPlainSize({ ...plainSize, [side]: cells })
              }
            />
          ))}
          <SeedInput value={seed} onChange={setSeed} />
        </div>
      </Plan>
    </Sheet>
  );
}
