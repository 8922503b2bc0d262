import {
  FIGURES,
  MAZE_FORMAT,
  createMaze,
  standardLegend,
  type Area,
  type Drawing,
  type DrawingKind,
  type Maze,
  type Quest,
  type TileKind,
} from '@pocket-arcade/core';
import type { Level } from '@pocket-arcade/levels';
import { Fragment, memo, type ReactElement } from 'react';
import { Toolbar } from 'react-aria-components';
import { pictureOfLevel, spriteOf } from '../canvas/pictures.ts';
import { BRUSH_TOOLS, takeUpBrush, takeUpThing } from '../commands/hand.ts';
import { paletteOf } from '../document/art.ts';
import type { Thing } from '../document/board.ts';
import { createThing } from '../document/edits.ts';
import { HEDGE_TILE } from '../document/maze-board.ts';
import { inWords, likenessOf, nameOfThing } from '../document/names.ts';
import { roomPosition } from '../document/quest-board.ts';
import { isSameTile, withFreeEdge } from '../document/quest-tiles.ts';
import { roomAt } from '../document/rooms.ts';
import { blankWorld } from '../document/templates.ts';
import { useLevelInSight } from '../state/in-sight.ts';
import { openDialog, useView } from '../state/view.ts';
import { Swatch, type SwatchProps } from '../widgets/swatch.tsx';
import { hintOfThing, shelvesOf } from './shelves.ts';

const BLANK_WORLD = blankWorld();
const FIGURE_THINGS = FIGURES.map((figure) => createThing(figure));

/** What the usual tiles become in a house, by their looks. */
const INDOORS = new Map([
  ['red-brick', 'Plastered wall'],
  ['blue-brick', 'Papered wall'],
  ['path', 'Kitchen tiles'],
  ['grass', 'Rush mat'],
  ['torch', 'Lamp'],
  ['grave', 'Armchair'],
  ['rock', 'Crate'],
  ['tree', 'Potted tree'],
  ['bush', 'Fern'],
  ['flowers', 'Vase'],
]);

const NO_DRAWING = {};
const swatches = new WeakMap<object, Map<string, HTMLCanvasElement>>();

/** A tile in the middle of a level of three by three, so that it has its edges. */
function swatchOf(area: Area | 'maze', tile?: TileKind, drawing?: Drawing): HTMLCanvasElement {
  const rows = ['...', tile ? '.#.' : '...', '...'];
  function level(): Level {
    if (area === 'maze') return createMaze('', tile ? ['###', '###', '...'] : rows);
    const rooms = [{ at: [0, 0], name: '', area, background: null, rows } as const];
    const legend: Quest['legend'] = tile ? { '#': tile } : {};
    return { ...BLANK_WORLD, roomSize: [3, 3], legend, rooms, entities: [], art: drawing && [drawing] };
  }
  const name = JSON.stringify([area, tile]);
  const known = swatches.get(drawing ?? NO_DRAWING) ?? new Map<string, HTMLCanvasElement>();
  const swatch = known.get(name) ?? pictureOfLevel(level(), Infinity);
  swatches.set(drawing ?? NO_DRAWING, known.set(name, swatch));
  return swatch;
}

function labelOf(tile: TileKind | undefined): string {
  if (!tile) return 'Bare ground';
  return tile.look === 'invisible' ? 'Invisible wall' : inWords(tile.name);
}

function hintOf({ blocksMove, blocksSight }: TileKind): string | undefined {
  const blocked = [blocksMove && 'movement', blocksSight && 'sight'].filter(Boolean).join(' and ');
  return blocked ? `blocks ${blocked}` : undefined;
}

function TileSwatch({
  tile,
  ...look
}: { tile?: TileKind } & Pick<SwatchProps, 'label' | 'source' | 'named'>): ReactElement {
  const isOn = useView(({ tool, brush }) => {
    const top = brush.at(-1);
    return BRUSH_TOOLS.includes(tool) && (tile && top ? isSameTile(tile, withFreeEdge(top)) : tile === top);
  });
  return (
    <Swatch
      {...look}
      isCropped
      hint={tile && hintOf(tile)}
      isOn={isOn}
      onPress={() => takeUpBrush(tile ? [tile] : [])}
    />
  );
}

function ThingSwatch({ thing, level }: { thing: Thing; level: Level }): ReactElement {
  const likeness = likenessOf(thing);
  const isOn = useView(
    (view) => view.tool === 'place' && view.thing !== null && likenessOf(view.thing) === likeness,
  );
  const isMaze = level.format === MAZE_FORMAT;
  return (
    <Swatch
      label={nameOfThing(thing)}
      hint={hintOfThing(thing)}
      source={spriteOf(thing, level).canvas}
      isCropped={isMaze}
      named={isMaze}
      isOn={isOn}
      onPress={() => takeUpThing(thing)}
    />
  );
}

function NewSwatch({ kind }: { kind: DrawingKind }): ReactElement {
  const label = `Draw a ${kind === 'figure' ? 'person' : kind}…`;
  return <Swatch label={label} onPress={() => openDialog({ type: 'new-drawing', kind })} />;
}

function MazePalette({ maze }: { maze: Maze }): ReactElement {
  return (
    <>
      <Toolbar className="swatches named" aria-label="Tiles">
        <TileSwatch tile={HEDGE_TILE} label="Hedge" source={swatchOf('maze', HEDGE_TILE)} named />
        <TileSwatch label="Path" source={swatchOf('maze')} named />
      </Toolbar>
      <h2>Place</h2>
      <Toolbar className="swatches named" aria-label="Things">
        {FIGURE_THINGS.map((thing) => (
          <ThingSwatch key={likenessOf(thing)} thing={thing} level={maze} />
        ))}
      </Toolbar>
    </>
  );
}

/** It is given only what it shows, so that it is not rendered again for every cell or letter. */
const WorldPalette = memo(function WorldPalette({
  legend,
  art,
  tokens,
  isIndoors,
}: Pick<Quest, 'legend' | 'art' | 'tokens'> & { isIndoors: boolean }): ReactElement {
  const quest = { ...BLANK_WORLD, legend, art, tokens };
  const drawingOf = (tile?: TileKind): Drawing | undefined => art?.find(({ name }) => name === tile?.look);
  return (
    <>
      <Toolbar className="swatches" aria-label="Tiles">
        {[...paletteOf(quest), undefined].map((tile) => (
          <TileSwatch
            key={JSON.stringify(tile ?? null)}
            tile={tile}
            label={labelOf(tile)}
            source={swatchOf('meadow', tile, drawingOf(tile))}
          />
        ))}
        <NewSwatch kind="tile" />
      </Toolbar>
      {isIndoors && (
        <>
          <h3>In a house, some look like this</h3>
          <Toolbar className="swatches" aria-label="Indoors">
            {Object.values(standardLegend()).map((tile) => {
              const label = INDOORS.get(tile.look);
              return (
                label && (
                  <TileSwatch
                    key={label}
                    tile={tile}
                    label={label}
                    source={swatchOf('house', tile, drawingOf(tile))}
                  />
                )
              );
            })}
          </Toolbar>
        </>
      )}
      {shelvesOf(quest).map(({ title, things, draws }) => (
        <Fragment key={title}>
          <h3>{title}</h3>
          <Toolbar className="swatches" aria-label={title}>
            {things.map((thing) => (
              <ThingSwatch key={likenessOf(thing)} thing={thing} level={quest} />
            ))}
            {draws && <NewSwatch kind={draws} />}
          </Toolbar>
        </Fragment>
      ))}
    </>
  );
});

export function Palette(): ReactElement {
  const level = useLevelInSight();
  const isIndoors = useView(
    ({ camera: { x, y } }) =>
      level.format !== MAZE_FORMAT && roomAt(level, roomPosition(level, [x, y]))?.area === 'house',
  );
  return (
    <section aria-labelledby="palette" className="palette">
      <h2 id="palette">Draw</h2>
      {level.format === MAZE_FORMAT ? (
        <MazePalette maze={level} />
      ) : (
        <WorldPalette legend={level.legend} art={level.art} tokens={level.tokens} isIndoors={isIndoors} />
      )}
    </section>
  );
}
