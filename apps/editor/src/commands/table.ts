// Every command, once. The tool rail, the menu, the shortcuts, the palette and the help sheet all read this.
import { kindOf, type Kind } from '@pocket-arcade/levels';
import {
  BoxSelect,
  ClipboardPaste,
  Command as CommandIcon,
  Copy,
  CopyPlus,
  Dices,
  Download,
  Eraser,
  FilePlus,
  FlipHorizontal2,
  FlipVertical2,
  Focus,
  FolderOpen,
  FolderTree,
  Footprints,
  Frame,
  Gem,
  GraduationCap,
  Grid3x3,
  Hand,
  History,
  Keyboard,
  Landmark,
  LayoutGrid,
  Library,
  MapPin,
  MessagesSquare,
  MousePointer2,
  PaintBucket,
  Palette,
  Pencil,
  Pipette,
  Play,
  Redo2,
  RotateCw,
  Route,
  Save,
  Scale,
  Scaling,
  Scissors,
  Share2,
  Slash,
  SplitSquareHorizontal,
  SplitSquareVertical,
  Square,
  SquareStack,
  SunMoon,
  Trash2,
  Undo2,
  Waypoints,
  X,
  ZoomIn,
  ZoomOut,
  type LucideIcon,
} from 'lucide-react';
import { canSpeak } from '../document/speech.ts';
import { blankMaze, blankWorld } from '../document/templates.ts';
import { fit, zoomBy } from '../state/camera.ts';
import type { PlainDialog } from '../state/dialog.ts';
import { currentLevel, redo, undo, useDocument } from '../state/document.ts';
import { toggleTheme } from '../state/theme.ts';
import { setView, useView, type ToolName, type ViewState } from '../state/view.ts';
import { chooseFile, chooseFolder, downloadAll, saveFile } from '../storage/files.ts';
import { openTemplate, useKeeping } from '../storage/library.ts';
import { selectedThing } from '../tools/things.ts';
import { copy, cut, pasteLastCopied } from './clipboard.ts';
import { openLessons, placeStartsFairly, play, showWorld } from './level.ts';
import { duplicateSelection, turnSelection } from './moving.ts';
import { deleteSelection, selectAll } from './selection.ts';

export const GROUPS = ['Tools', 'Edit', 'Level', 'View', 'File'] as const;

export interface Command {
  label: string;
  group: (typeof GROUPS)[number];
  icon: LucideIcon;
  /** Such as `Mod+Shift+Z`, where Mod is Ctrl, or Command on a Mac. The first is shown. */
  keys?: readonly string[];
  /** The browser turns these keys into clipboard events, which are heard instead. */
  isNative?: boolean;
  only?: Kind;
  isEnabled?: () => boolean;
  isOn?: () => boolean;
  run: () => unknown;
}

const view = useView.getState;
const hasSelection = (): boolean => view().selection !== null;
const hasArea = (): boolean => view().selection?.type === 'area';
const opens = (type: PlainDialog) => (): void => setView({ dialog: { type } });

function tool(name: ToolName, label: string, icon: LucideIcon, ...keys: string[]): Command {
  return {
    label,
    group: 'Tools',
    icon,
    keys,
    isOn: () => view().tool === name,
    run: () => setView({ tool: name }),
  };
}

function toggle(name: 'grid' | 'routes' | 'filled'): Pick<Command, 'isOn' | 'run'> {
  return { isOn: () => view()[name], run: () => setView({ [name]: !view()[name] }) };
}

function mirroring(axis: keyof ViewState['mirror']): Pick<Command, 'isOn' | 'run'> {
  return {
    isOn: () => view().mirror[axis],
    run: () => setView(({ mirror }) => ({ mirror: { ...mirror, [axis]: !mirror[axis] } })),
  };
}

const TABLE = {
  select: tool('select', 'Select and move', MousePointer2, 'V', 'S'),
  pencil: tool('pencil', 'Pencil', Pencil, 'B'),
  line: tool('line', 'Line', Slash, 'L'),
  rectangle: tool('rectangle', 'Rectangle', Square, 'R'),
  fill: tool('fill', 'Fill', PaintBucket, 'F'),
  eraser: tool('eraser', 'Eraser', Eraser, 'E'),
  picker: tool('picker', 'Picker', Pipette, 'I'),
  pan: tool('pan', 'Pan', Hand, 'H'),
  patrol: { ...tool('patrol', 'Patrol route', Waypoints, 'O'), only: 'quest' },
  rooms: { ...tool('rooms', 'World view', LayoutGrid, 'W'), only: 'quest', run: showWorld },
  mirrorAcross: {
    label: 'Mirror left and right',
    group: 'Tools',
    icon: SplitSquareHorizontal,
    keys: ['M'],
    ...mirroring('across'),
  },
  mirrorDown: {
    label: 'Mirror top and bottom',
    group: 'Tools',
    icon: SplitSquareVertical,
    keys: ['Shift+M'],
    ...mirroring('down'),
  },
  filled: {
    label: 'Fill rectangles',
    group: 'Tools',
    icon: SquareStack,
    keys: ['Shift+R'],
    ...toggle('filled'),
  },

  undo: {
    label: 'Undo',
    group: 'Edit',
    icon: Undo2,
    keys: ['Mod+Z'],
    isEnabled: () => useDocument.getState().history.past.length > 0,
    run: undo,
  },
  redo: {
    label: 'Redo',
    group: 'Edit',
    icon: Redo2,
    keys: ['Mod+Shift+Z', 'Mod+Y'],
    isEnabled: () => useDocument.getState().history.future.length > 0,
    run: redo,
  },
  cut: {
    label: 'Cut',
    group: 'Edit',
    icon: Scissors,
    keys: ['Mod+X'],
    isNative: true,
    isEnabled: hasSelection,
    run: cut,
  },
  copy: {
    label: 'Copy',
    group: 'Edit',
    icon: Copy,
    keys: ['Mod+C'],
    isNative: true,
    isEnabled: hasSelection,
    run: copy,
  },
  paste: {
    label: 'Paste',
    group: 'Edit',
    icon: ClipboardPaste,
    keys: ['Mod+V'],
    isNative: true,
    run: pasteLastCopied,
  },
  duplicate: {
    label: 'Duplicate',
    group: 'Edit',
    icon: CopyPlus,
    keys: ['Mod+D'],
    isEnabled: hasSelection,
    run: duplicateSelection,
  },
  delete: {
    label: 'Delete',
    group: 'Edit',
    icon: Trash2,
    keys: ['Delete', 'Backspace'],
    isEnabled: hasSelection,
    run: deleteSelection,
  },
  flipAcross: {
    label: 'Flip left to right',
    group: 'Edit',
    icon: FlipHorizontal2,
    keys: ['X'],
    isEnabled: hasArea,
    run: () => turnSelection('flip-across'),
  },
  flipDown: {
    label: 'Flip top to bottom',
    group: 'Edit',
    icon: FlipVertical2,
    keys: ['Y'],
    isEnabled: hasArea,
    run: () => turnSelection('flip-down'),
  },
  rotate: {
    label: 'Rotate clockwise',
    group: 'Edit',
    icon: RotateCw,
    keys: ['Z'],
    isEnabled: hasArea,
    run: () => turnSelection('rotate'),
  },
  selectAll: {
    label: 'Select the room or maze',
    group: 'Edit',
    icon: BoxSelect,
    keys: ['Mod+A'],
    run: selectAll,
  },
  deselect: {
    label: 'Cancel or deselect',
    group: 'Edit',
    icon: X,
    keys: ['Escape'],
    run: () => setView({ selection: null, notice: null }),
  },

  play: { label: 'Play', group: 'Level', icon: Play, keys: ['P'], run: () => play(false) },
  playFromHere: {
    label: 'Play from here',
    group: 'Level',
    icon: MapPin,
    keys: ['Shift+P'],
    run: () => play(true),
  },
  fairStarts: {
    label: 'Place fair starts',
    group: 'Level',
    icon: Scale,
    only: 'maze',
    run: placeStartsFairly,
  },
  art: { label: 'Art', group: 'Level', icon: Palette, keys: ['A'], only: 'quest', run: opens('art') },
  tokens: { label: 'Tokens', group: 'Level', icon: Gem, keys: ['K'], only: 'quest', run: opens('tokens') },
  works: { label: 'Works', group: 'Level', icon: Frame, only: 'quest', run: opens('works') },
  script: {
    label: 'Edit the conversation',
    group: 'Level',
    icon: MessagesSquare,
    keys: ['C'],
    only: 'quest',
    isEnabled: () => canSpeak(selectedThing(currentLevel())?.what),
    run: () => setView({ dialog: { type: 'script', id: selectedThing(currentLevel())?.id ?? '' } }),
  },
  generate: { label: 'Generate…', group: 'Level', icon: Dices, run: opens('generate') },
  resize: { label: 'Resize…', group: 'Level', icon: Scaling, run: opens('resize') },

  zoomIn: { label: 'Zoom in', group: 'View', icon: ZoomIn, keys: ['+', '='], run: () => zoomBy(Math.SQRT2) },
  zoomOut: { label: 'Zoom out', group: 'View', icon: ZoomOut, keys: ['-'], run: () => zoomBy(Math.SQRT1_2) },
  fit: { label: 'Fit the level', group: 'View', icon: Focus, keys: ['0'], run: () => fit() },
  grid: { label: 'Grid', group: 'View', icon: Grid3x3, keys: ['G'], ...toggle('grid') },
  routes: { label: 'Routes', group: 'View', icon: Route, keys: ['T'], ...toggle('routes') },
  clearTrail: {
    label: 'Clear the walked path',
    group: 'View',
    icon: Footprints,
    isEnabled: () => view().trail.length > 0,
    run: () => setView({ trail: [] }),
  },
  theme: { label: 'Light or dark', group: 'View', icon: SunMoon, run: toggleTheme },
  commands: {
    label: 'Find a command',
    group: 'View',
    icon: CommandIcon,
    keys: ['Mod+K'],
    run: opens('commands'),
  },
  help: { label: 'Help', group: 'View', icon: Keyboard, keys: ['?'], run: opens('help') },

  library: { label: 'Levels', group: 'File', icon: Library, keys: ['Shift+L'], run: opens('library') },
  newMaze: { label: 'New maze', group: 'File', icon: FilePlus, run: () => openTemplate(blankMaze()) },
  newWorld: { label: 'New world', group: 'File', icon: FilePlus, run: () => openTemplate(blankWorld()) },
  open: { label: 'Open a file…', group: 'File', icon: FolderOpen, keys: ['Mod+O'], run: chooseFile },
  openFolder: { label: 'Open a folder…', group: 'File', icon: FolderTree, run: chooseFolder },
  town: { label: 'A town from a profile…', group: 'File', icon: Landmark, run: opens('town') },
  lessons: { label: 'Learn by example', group: 'File', icon: GraduationCap, run: openLessons },
  save: { label: 'Save to a file', group: 'File', icon: Save, keys: ['Mod+S'], run: saveFile },
  export: { label: 'Export', group: 'File', icon: Share2, keys: ['Mod+E'], run: opens('export') },
  versions: {
    label: 'Earlier versions',
    group: 'File',
    icon: History,
    isEnabled: () => useKeeping.getState().draftId !== undefined,
    run: () => setView({ dialog: { type: 'versions', draftId: useKeeping.getState().draftId ?? '' } }),
  },
  bin: { label: 'Bin', group: 'File', icon: Trash2, run: opens('bin') },
  downloadAll: { label: 'Download all', group: 'File', icon: Download, run: downloadAll },
} satisfies Record<string, Command>;

export type CommandName = keyof typeof TABLE;
export const COMMANDS: Record<CommandName, Command> = TABLE;

/** Whether a command is for the kind of level that is open. */
export function applies({ only }: Command): boolean {
  return only === undefined || only === kindOf(currentLevel());
}

export function commandsIn(group: Command['group']): [CommandName, Command][] {
  return (Object.entries(COMMANDS) as [CommandName, Command][]).filter(
    ([, command]) => command.group === group && applies(command),
  );
}
