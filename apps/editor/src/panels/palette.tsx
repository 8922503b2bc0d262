import {
  ADDED_KINDS,
  BARE,
  COLOURS,
  FIGURES,
  MAZE_FORMAT,
  SPECIES,
  createMaze,
  entityKinds,
  type EntityKind,
  type TileKind,
} from '@pocket-arcade/core';
import type { Level } from '@pocket-arcade/levels';
import type { ReactElement } from 'react';
import { Button, Toolbar, Tooltip, TooltipTrigger } from 'react-aria-components';
import { pictureOfLevel, spriteOf } from '../canvas/pictures.ts';
import type { Stack, Thing } from '../document/board.ts';
import { createThing } from '../document/edits.ts';
import { HEDGE_TILE } from '../document/maze-board.ts';
import { inWords, nameOfThing } from '../document/names.ts';
import { isSameTile, paletteOf, withFreeEdge } from '../document/quest-tiles.ts';
import { blankWorld } from '../document/templates.ts';
import { useLevel } from '../state/document.ts';
import { setView, useView, type ToolName } from '../state/view.ts';
import { Picture } from '../widgets/picture.tsx';

const BRUSH_TOOLS: ToolName[] = ['pencil', 'line', 'rectangle', 'fill'];

const FIGURE_THINGS = FIGURES.map((figure) => createThing(figure));
const ENTITY_THINGS = (Object.keys(entityKinds()) as EntityKind[]).flatMap((kind) => {
  // These mean nothing without fields that the inspector does not have.
  if (ADDED_KINDS.includes(kind)) return [];
  if (kind === 'creature') return SPECIES.map((species) => createThing(kind, { species }));
  return kind === 'key' || kind === 'door'
    ? COLOURS.map((colour) => createThing(kind, { colour }))
    : createThing(kind);
});

const swatches = new Map<string, HTMLCanvasElement>();

/** A tile in the middle of a level of three by three, so that it has its edges. */
function swatchOf(isMaze: boolean, tile: TileKind | undefined): HTMLCanvasElement {
  const name = JSON.stringify([isMaze, tile]);
  const rows = ['...', tile ? '.#.' : '...', '...'];
  const room = { at: [0, 0], name: '', area: 'meadow', background: null, rows } as const;
  const level = (): Level =>
    isMaze
      ? createMaze('', tile ? ['###', '###', '...'] : rows)
      : { ...blankWorld(), roomSize: [3, 3], legend: tile ? { '#': tile } : {}, rooms: [room], entities: [] };
  const swatch = swatches.get(name) ?? pictureOfLevel(level(), Infinity);
  swatches.set(name, swatch);
  return swatch;
}

interface SwatchProps {
  label: string;
  hint?: string;
  source: HTMLCanvasElement;
  isOn: boolean;
  named: boolean;
  onPress: () => void;
}

function Swatch({ label, hint, source, isOn, named, onPress }: SwatchProps): ReactElement {
  return (
    <TooltipTrigger delay={300} closeDelay={0} isDisabled={named}>
      <Button className="swatch" aria-label={label} aria-pressed={isOn} onPress={onPress}>
        <span className="swatch-window">
          <Picture source={source} className="sprite" />
        </span>
        {named && label}
      </Button>
      <Tooltip className="tooltip" offset={6}>
        {label}
        {hint && <small>{hint}</small>}
      </Tooltip>
    </TooltipTrigger>
  );
}

function labelOf(isMaze: boolean, tile: TileKind | undefined): string {
  if (!tile) return isMaze ? 'Path' : 'Bare ground';
  return tile.look === 'invisible' ? 'Invisible wall' : inWords(tile.name);
}

function hintOf({ blocksMove, blocksSight }: TileKind): string | undefined {
  const blocked = [blocksMove && 'movement', blocksSight && 'sight'].filter(Boolean).join(' and ');
  return blocked ? `blocks ${blocked}` : undefined;
}

export function Palette(): ReactElement {
  const level = useLevel();
  const tool = useView((view) => view.tool);
  const brush = useView((view) => view.brush.at(-1));
  const chosen = useView((view) => view.thing);
  const isMaze = level.format === MAZE_FORMAT;
  const tiles = [...(isMaze ? [HEDGE_TILE] : paletteOf(level)), undefined];
  const isBrush = (tile: TileKind | undefined): boolean =>
    tile && brush ? isSameTile(tile, withFreeEdge(brush)) : tile === brush;
  const chooseBrush = (stack: Stack): void =>
    setView({ brush: stack, tool: BRUSH_TOOLS.includes(tool) ? tool : 'pencil' });
  const chooseThing = (thing: Thing): void => setView({ thing, tool: 'place' });

  return (
    <section aria-labelledby="palette" className="palette">
      <h2 id="palette">Draw</h2>
      <Toolbar className={isMaze ? 'swatches named' : 'swatches'} aria-label="Tiles">
        {tiles.map((tile) => (
          <Swatch
            key={JSON.stringify(tile ?? BARE)}
            label={labelOf(isMaze, tile)}
            hint={tile && hintOf(tile)}
            source={swatchOf(isMaze, tile)}
            named={isMaze}
            isOn={BRUSH_TOOLS.includes(tool) && isBrush(tile)}
            onPress={() => chooseBrush(tile ? [tile] : [])}
          />
        ))}
      </Toolbar>
      <h2>Place</h2>
      <Toolbar className={isMaze ? 'swatches named' : 'swatches'} aria-label="Things">
        {(isMaze ? FIGURE_THINGS : ENTITY_THINGS).map((thing) => (
          <Swatch
            key={nameOfThing(thing)}
            label={nameOfThing(thing)}
            source={spriteOf(thing)}
            named={isMaze}
            isOn={tool === 'place' && chosen !== null && nameOfThing(chosen) === nameOfThing(thing)}
            onPress={() => chooseThing(thing)}
          />
        ))}
      </Toolbar>
    </section>
  );
}
