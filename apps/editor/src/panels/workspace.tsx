import { kindOf } from '@pocket-arcade/levels';
import { useEffect, useRef, type ReactElement } from 'react';
import { Toolbar } from 'react-aria-components';
import { listenToKeys } from '../canvas/keys.ts';
import { CELL_PIXELS } from '../canvas/patches.ts';
import { listenToPointer } from '../canvas/pointer.ts';
import { keepPainted } from '../canvas/renderer.ts';
import type { CommandName } from '../commands/table.ts';
import { useLevel } from '../state/document.ts';
import { focusCanvas, useView, type ToolName } from '../state/view.ts';
import { useKeeping } from '../storage/library.ts';
import { CommandButton } from '../widgets/command-button.tsx';
import { describeCell } from '../widgets/names.ts';
import { Notice } from '../widgets/notice.tsx';
import { PaneSwitch } from './pane-switch.tsx';

const RAIL: CommandName[][] = [
  ['select', 'pencil', 'line', 'rectangle', 'fill', 'eraser', 'picker'],
  ['patrol', 'rooms', 'pan'],
  ['mirrorAcross', 'mirrorDown'],
];

const HINTS: Record<ToolName, string> = {
  select: 'Drag a thing to move it, or drag out an area',
  pencil: 'Drag to draw. The right button erases',
  line: 'Drag from one end to the other',
  rectangle: 'Drag from corner to corner',
  fill: 'Click to fill all that touches',
  eraser: 'Drag over tiles, or click a thing',
  picker: 'Click a tile or a thing to use more of it',
  place: 'Click to place it',
  patrol: 'Drag from a creature or a person, then click to add points',
  rooms: 'Click an empty place to add a room. Drag a room to move it',
  pan: 'Drag to move the view',
};

function Board(): ReactElement {
  const canvas = useRef<HTMLCanvasElement>(null);
  const clearing = useRef<HTMLDivElement>(null);
  const tool = useView((view) => view.tool);
  const isAsking = useView(({ notice }) => notice?.request !== undefined);
  useEffect(() => {
    if (!canvas.current || !clearing.current) return undefined;
    const life = new AbortController();
    keepPainted(canvas.current, clearing.current, life.signal);
    listenToPointer(canvas.current, life.signal);
    listenToKeys(canvas.current, life.signal);
    return () => life.abort();
  }, []);
  useEffect(() => {
    if (!isAsking) return undefined;
    // A menu takes a frame to give the focus back to its button.
    const frame = requestAnimationFrame(focusCanvas);
    return () => cancelAnimationFrame(frame);
  }, [isAsking]);
  const label = 'Level. The arrows move the cursor, Enter uses the tool, and Shift with the arrows drags.';
  return (
    <>
      <canvas
        ref={canvas}
        className="board"
        data-tool={isAsking ? undefined : tool}
        tabIndex={0}
        role="application"
        aria-label={label}
      />
      <div ref={clearing} className="clearing" />
    </>
  );
}

function Status(): ReactElement {
  const level = useLevel();
  const place = useView(({ cursor }) => describeCell(level, cursor));
  const tool = useView((view) => view.tool);
  const isNew = useKeeping(({ keeping }) => keeping === 'untouched');
  const welcome = `Draw on this ${kindOf(level) === 'maze' ? 'maze' : 'world'}, then press Play`;
  return (
    <div className="floating status">
      <span className={isNew && tool === 'pencil' ? 'welcome' : 'hint'}>
        {isNew && tool === 'pencil' ? welcome : HINTS[tool]}
      </span>
      <output aria-label="Cursor">{place}</output>
    </div>
  );
}

function Zoom(): ReactElement {
  const percent = useView(({ camera }) => Math.round((100 * camera.zoom) / CELL_PIXELS));
  const hasTrail = useView(({ trail }) => trail.length > 0);
  const isRectangle = useView(({ tool }) => tool === 'rectangle');
  const extras: CommandName[] = [
    ...(isRectangle ? (['filled'] as const) : []),
    ...(hasTrail ? (['clearTrail'] as const) : []),
  ];
  return (
    <Toolbar className="floating zoom" aria-label="View">
      {[...extras, 'routes' as const, 'grid' as const, 'zoomOut' as const].map((name) => (
        <CommandButton key={name} name={name} placement="top" />
      ))}
      <span className="percent">{percent}%</span>
      <CommandButton name="zoomIn" placement="top" />
      <CommandButton name="fit" placement="top" />
    </Toolbar>
  );
}

export function Workspace(): ReactElement {
  return (
    <>
      <main className="workspace">
        <Toolbar className="floating rail" aria-label="Tools" orientation="vertical">
          {RAIL.map((group) => (
            <div key={group[0]}>
              {group.map((name) => (
                <CommandButton key={name} name={name} placement="right" />
              ))}
            </div>
          ))}
        </Toolbar>
        <Board />
        <Notice />
        <div className="foot">
          <Status />
          <Zoom />
        </div>
      </main>
      <PaneSwitch />
    </>
  );
}
