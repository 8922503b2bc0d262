import { STORY_LIMITS, type Drawing, type Frame } from '@pocket-arcade/core';
import {
  ArrowLeft,
  ArrowRight,
  CopyPlus,
  Ellipsis,
  FlipHorizontal2,
  SquareDashed,
  SquarePlus,
  Trash2,
} from 'lucide-react';
import type { ReactElement } from 'react';
import { Button, Toolbar } from 'react-aria-components';
import { moved } from '../document/lists.ts';
import { Actions } from '../widgets/chooser.tsx';
import { IconButton } from '../widgets/icon-button.tsx';
import { FramePicture } from './pictures.tsx';
import { FACINGS, blankFrame, flipped, sizeOf, withFrames, type Facing } from './pixels.ts';

const FACING_NAMES: Record<Facing, string> = { frames: 'Front', up: 'Back', side: 'Side' };

/** Which frame is being drawn on. */
export interface Place {
  facing: Facing;
  frame: number;
}

interface Props {
  drawing: Drawing;
  place: Place;
  onPlace: (place: Place) => void;
  onChange: (drawing: Drawing) => void;
}

export function Frames({ drawing, place: { facing, frame: at }, onPlace, onChange }: Props): ReactElement {
  const frames = drawing[facing] ?? [];
  const frame = frames[at];
  const blank = blankFrame(sizeOf(drawing));
  const isFull = frames.length >= STORY_LIMITS.frames;

  function change(next: readonly Frame[], chosen = at): void {
    onChange(withFrames(drawing, facing, next));
    onPlace({ facing, frame: chosen });
  }

  const add = (added: Frame): void => change(frames.toSpliced(at + 1, 0, added), at + 1);
  const moveTo = (to: number): void => change(moved(frames, at, to), to);
  return (
    <div className="frames">
      {drawing.kind === 'figure' && (
        <Toolbar className="facings" aria-label="Facing">
          {FACINGS.map((each) => (
            <Button
              key={each}
              className="button"
              aria-pressed={each === facing}
              onPress={() => onPlace({ facing: each, frame: at })}
            >
              {FACING_NAMES[each]}
            </Button>
          ))}
        </Toolbar>
      )}
      <Toolbar className="strip" aria-label="Frames">
        {frames.map((each, index) => (
          <Button
            key={index}
            className="swatch"
            aria-label={`Frame ${index + 1}`}
            aria-pressed={index === at}
            onPress={() => onPlace({ facing, frame: index })}
          >
            <FramePicture inks={drawing.inks} frame={each} className="look" />
          </Button>
        ))}
      </Toolbar>
      {frame && (
        <div className="row tight">
          <IconButton
            icon={CopyPlus}
            label="Add a frame"
            tip="Add a frame, from a copy of this one"
            isDisabled={isFull}
            onPress={() => add(frame)}
          />
          <Actions
            name="This frame"
            options={[
              { label: 'Add a blank frame', icon: SquarePlus, isDisabled: isFull, choose: () => add(blank) },
              { label: 'Move earlier', icon: ArrowLeft, isDisabled: at === 0, choose: () => moveTo(at - 1) },
              {
                label: 'Move later',
                icon: ArrowRight,
                isDisabled: at === frames.length - 1,
                choose: () => moveTo(at + 1),
              },
              {
                label: 'Flip left to right',
                icon: FlipHorizontal2,
                choose: () => change(frames.with(at, flipped(frame))),
              },
              { label: 'Clear', icon: SquareDashed, choose: () => change(frames.with(at, blank)) },
              {
                label: 'Delete the frame',
                icon: Trash2,
                isDisabled: facing === 'frames' && frames.length === 1,
                choose: () => change(frames.toSpliced(at, 1)),
              },
            ]}
          >
            <Ellipsis aria-hidden />
          </Actions>
        </div>
      )}
    </div>
  );
}
