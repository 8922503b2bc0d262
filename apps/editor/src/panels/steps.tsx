import type { PlayStep } from '@pocket-arcade/core';
import { count } from '@pocket-arcade/levels';
import { ChevronDown, ChevronRight } from 'lucide-react';
import type { ReactElement } from 'react';
import { Button } from 'react-aria-components';
import { boardOf } from '../document/board-of.ts';
import { oneCell } from '../document/cells.ts';
import { fit, isInSight, reveal } from '../state/camera.ts';
import { currentLevel } from '../state/document.ts';
import { setView, useView } from '../state/view.ts';

const SHOWN_AHEAD = 100;

function showStep(of: string, steps: readonly PlayStep[], at: number): void {
  const place = steps[at]?.place;
  setView({ steps: { of, at } });
  if (!place) return;
  if (!isInSight(oneCell(place))) fit(boardOf(currentLevel()).areaAt(place) ?? undefined);
  reveal(place);
}

/** What a player does, one thing after another. While it is open, its steps are numbered on the level too. */
export function Steps({
  of,
  label,
  steps,
}: {
  of: string;
  label: string;
  steps: readonly PlayStep[];
}): ReactElement {
  const at = useView((view) => (view.steps?.of === of ? view.steps.at : null));
  const Chevron = at === null ? ChevronRight : ChevronDown;
  return (
    <div className="steps">
      <Button
        className="steps-top"
        aria-expanded={at !== null}
        onPress={() => (at === null ? showStep(of, steps, 0) : setView({ steps: null }))}
      >
        <Chevron aria-hidden />
        {label}
        <span className="quiet">{count(steps.length, 'step')}</span>
      </Button>
      {at !== null && (
        <ol>
          {steps.slice(0, at + SHOWN_AHEAD).map(({ text }, index) => (
            <li key={index}>
              <Button
                className="step"
                aria-current={index === at && 'step'}
                onPress={() => showStep(of, steps, index)}
              >
                <span className="point-number">{index + 1}</span>
                {text}
              </Button>
            </li>
          ))}
          {steps.length > at + SHOWN_AHEAD && <li className="quiet">Press the last to see more.</li>}
        </ol>
      )}
    </div>
  );
}
