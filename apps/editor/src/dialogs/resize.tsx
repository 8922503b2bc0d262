import { MAZE_FORMAT, MOST_CELLS_A_SIDE } from '@pocket-arcade/core';
import { useMemo, useState, type ReactElement } from 'react';
import type { Growth } from '../document/cells.ts';
import { inWords } from '../document/names.ts';
import { planResize } from '../document/resize.ts';
import { fit } from '../state/camera.ts';
import { editAndSelect, useLevel } from '../state/document.ts';
import { setView } from '../state/view.ts';
import { NumberInput } from '../widgets/fields.tsx';
import { Sheet } from '../widgets/sheet.tsx';
import { Plan } from './plan.tsx';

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
