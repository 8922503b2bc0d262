import { isSame, wrap, type Drawing, type Quest } from '@pocket-arcade/core';
import { Ghost, Layers, Move, SwatchBook, type LucideIcon } from 'lucide-react';
import { useMemo, useState, type ReactElement } from 'react';
import { Button, Toolbar } from 'react-aria-components';
import { isInField } from '../commands/focus.ts';
import { COMMANDS } from '../commands/table.ts';
import { withReplaced } from '../document/kit.ts';
import type { DialogOf } from '../state/dialog.ts';
import { editQuest } from '../state/document.ts';
import { refuse } from '../state/remarks.ts';
import { Bench, useKeys } from '../widgets/bench.tsx';
import { IconButton } from '../widgets/icon-button.tsx';
import { Colours, FIRST_COLOUR } from './colours.tsx';
import { Frames, type Place } from './frames.tsx';
import { Preview } from './pictures.tsx';
import { MARKS, evened, markAt, withFrames } from './pixels.ts';
import { useSheetFile } from './png.ts';
import { Settings } from './settings.tsx';
import { stroked, type PixelTool, type Stroke } from './strokes.ts';
import { Surface, type Trace } from './surface.tsx';

interface Face {
  label: string;
  icon: LucideIcon;
  keys?: readonly string[];
}

/** Those that the level has too go by the same names, signs and keys. */
const TOOLS: Record<PixelTool, Face> = {
  pencil: COMMANDS.pencil,
  eraser: COMMANDS.eraser,
  fill: COMMANDS.fill,
  picker: COMMANDS.picker,
  line: COMMANDS.line,
  rectangle: COMMANDS.rectangle,
  recolour: { label: 'Change a colour in every frame', icon: SwatchBook, keys: ['C'] },
  shift: { label: 'Shift the frame', icon: Move, keys: ['V'] },
};
const SWITCHES = {
  across: COMMANDS.mirrorAcross,
  down: COMMANDS.mirrorDown,
  isThrough: { label: 'Draw through all frames', icon: Layers, keys: ['A'] },
  showsUnder: { label: 'Show the frame before', icon: Ghost, keys: ['O'] },
} satisfies Record<string, Face>;
const COLOURLESS: PixelTool[] = ['eraser', 'picker', 'shift'];
const FRAME_KEYS: Record<string, number> = { ',': -1, '.': 1 };
const PANES = ['Colours', 'Preview', 'Settings'] as const;

interface Props {
  quest: Quest;
  stored: Drawing;
  dialog: DialogOf<'drawing'>;
}

export function DrawingDialog({ quest, stored, dialog }: Props): ReactElement {
  const { index } = dialog;
  const drawing = useMemo(() => evened(stored), [stored]);
  const [tool, setTool] = useState<PixelTool>('pencil');
  const [colour, setColour] = useState(FIRST_COLOUR);
  const [switches, setSwitches] = useState({
    across: false,
    down: false,
    isThrough: false,
    showsUnder: false,
  });
  const [wanted, setPlace] = useState<Place>({ facing: 'frames', frame: 0 });
  const [pane, setPane] = useState<(typeof PANES)[number]>('Colours');
  const importSheet = useSheetFile({ kind: drawing.kind, replaces: index, back: dialog });

  const { length = 0 } = drawing[wanted.facing] ?? {};
  const place = { ...wanted, frame: Math.max(0, Math.min(wanted.frame, length - 1)) };
  const strokeOf = (made: Trace): Stroke => ({
    ...place,
    ...made,
    tool: made.tool ?? tool,
    colour,
    mirror: switches,
    isThrough: switches.isThrough,
  });
  const frame = drawing[place.facing]?.[place.frame];

  function change(next: Drawing): void {
    if (!isSame(next, drawing)) editQuest((world) => withReplaced(world, 'look', index, next));
  }

  function chooseColour(next: string): void {
    setColour(next.toLowerCase());
    if (COLOURLESS.includes(tool)) setTool('pencil');
  }

  function finish(made: Trace): void {
    const stroke = strokeOf(made);
    const picked =
      stroke.tool === 'picker' && drawing.inks[markAt(frame ?? [], made.path.at(-1) ?? [0, 0]) ?? ''];
    const next = stroked(drawing, stroke);
    if (picked) chooseColour(picked);
    if (next) change(next);
    else
      refuse(
        'That is one colour too many',
        `A drawing has ${MARKS.length} at most. Use one that it has already.`,
      );
  }

  const buttons = [
    ...(Object.keys(TOOLS) as PixelTool[]).map((name) => ({
      ...TOOLS[name],
      isOn: name === tool,
      press: () => setTool(name),
    })),
    ...(Object.keys(SWITCHES) as (keyof typeof SWITCHES)[]).map((name) => ({
      ...SWITCHES[name],
      isOn: switches[name],
      press: () => setSwitches({ ...switches, [name]: !switches[name] }),
    })),
  ];
  useKeys((shortcut, event) => {
    if (isInField(event)) return false;
    const [button, step] = [buttons.find(({ keys }) => keys?.includes(shortcut)), FRAME_KEYS[shortcut]];
    button?.press();
    if (step) setPlace({ ...place, frame: wrap(place.frame + step, length || 1) });
    return Boolean(button ?? step);
  });

  return (
    <Bench title={`Drawing “${drawing.name}”`} size="bench">
      <div className="studio" data-pane={pane}>
        <Toolbar className="pixel-tools" aria-label="Pixel tools" orientation="vertical">
          {buttons.map(({ label, icon, keys, isOn, press }) => (
            <IconButton
              key={label}
              icon={icon}
              label={label}
              shortcut={keys?.[0]}
              isOn={isOn}
              onPress={press}
            />
          ))}
        </Toolbar>
        {frame ? (
          <Surface
            drawing={drawing}
            place={place}
            showsUnder={switches.showsUnder}
            mirror={switches}
            foresee={(trace) => stroked(drawing, strokeOf(trace))}
            onFinish={finish}
          />
        ) : (
          <div className="surface undrawn">
            <p className="quiet">Until this is drawn, the game shows the front.</p>
            <Button
              className="button primary"
              onPress={() => change(withFrames(drawing, place.facing, drawing.frames))}
            >
              Begin from a copy of the front
            </Button>
          </div>
        )}
        <Frames drawing={drawing} place={place} onPlace={setPlace} onChange={change} />
        <div className="studio-panes" role="group" aria-label="Panes">
          {PANES.map((name) => (
            <Button key={name} className="button" aria-pressed={name === pane} onPress={() => setPane(name)}>
              {name}
            </Button>
          ))}
        </div>
        <div className="studio-side">
          <Preview drawing={drawing} />
          <Colours inks={drawing.inks} value={colour} onChange={chooseColour} />
          <Settings quest={quest} drawing={drawing} index={index} onImport={importSheet} />
        </div>
      </div>
    </Bench>
  );
}
