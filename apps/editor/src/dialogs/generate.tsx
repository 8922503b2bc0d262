import {
  FEWEST_GENERATED_CELLS_A_SIDE,
  MAZE_FORMAT,
  MOST_CELLS_A_SIDE,
  generateMaze,
  type Size,
} from '@pocket-arcade/core';
import type { Level } from '@pocket-arcade/levels';
import { useMemo, useState, type ReactElement } from 'react';
import { boardOf } from '../document/board-of.ts';
import { inWords } from '../document/names.ts';
import { useLevel } from '../state/document.ts';
import { openAsNew } from '../storage/library.ts';
import { attempt } from '../widgets/attempt.ts';
import { NumberInput, TextInput } from '../widgets/fields.tsx';
import { Sheet } from '../widgets/sheet.tsx';
import { Plan, SeedInput, newSeed } from './plan.tsx';

const SIDE_RANGE = { lowest: FEWEST_GENERATED_CELLS_A_SIDE, highest: MOST_CELLS_A_SIDE };
const USUAL_SIZE = { width: 21, height: 15 };

function firstSize(level: Level): Size {
  const { width, height } = level.format === MAZE_FORMAT ? boardOf(level).bounds : USUAL_SIZE;
  return { width: Math.max(width, SIDE_RANGE.lowest), height: Math.max(height, SIDE_RANGE.lowest) };
}

export function GenerateDialog(): ReactElement {
  const level = useLevel();
  const [seed, setSeed] = useState(newSeed);
  const [words, setWords] = useState('');
  const [plainSize, setPlainSize] = useState(() => firstSize(level));
  /** Words choose the sides that have not been typed since. */
  const [wordsSize, setWordsSize] = useState<Partial<Size>>({});
  const text = words.trim();
  const { made: maze, fault } = useMemo(
    () => attempt(() => generateMaze(text ? { seed, text, ...wordsSize } : { seed, ...plainSize })),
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
