// A world's own drawings, and the tiles of its legend that they are the looks of.
import { freeMark, standardLegend, type Drawing, type Quest, type TileKind } from '@pocket-arcade/core';
import { isBuiltIn, withAdded } from './kit.ts';
import { isSameTile, withFreeEdge } from './quest-tiles.ts';
import { cellsWith } from './uses.ts';

export function isTile({ kind }: Pick<Drawing, 'kind'>): boolean {
  return kind === 'tile' || kind === 'joining';
}

/** The tile that a drawing is painted as. A thing has one only if it was given one. */
export function tileOf({ legend }: Quest, drawing: Drawing): TileKind | undefined {
  const { name } = drawing;
  const listed = Object.values(legend).find(({ look }) => look === name);
  return (
    listed ?? (isTile(drawing) ? { name, blocksMove: false, blocksSight: false, look: name } : undefined)
  );
}

/** The standard tiles, and whatever others the world has. */
export function paletteOf(quest: Quest): TileKind[] {
  const all = [
    ...Object.values(standardLegend()),
    ...Object.values(quest.legend).map(withFreeEdge),
    ...(quest.art ?? []).flatMap((drawing) => tileOf(quest, drawing) ?? []),
  ];
  return all.filter((tile, index) => all.findIndex((other) => isSameTile(tile, other)) === index);
}

/** Changes every tile with a look, wherever it lies, or adds the first. */
export function withTile(quest: Quest, look: string, changes: Partial<TileKind> = {}): Quest {
  const marks = Object.keys(quest.legend).filter((mark) => quest.legend[mark]?.look === look);
  const changed = (marks.length > 0 ? marks : [freeMark(quest.legend, look)]).map((mark) => [
    mark,
    { name: look, blocksMove: false, blocksSight: false, look, ...quest.legend[mark], ...changes },
  ]);
  return { ...quest, legend: { ...quest.legend, ...Object.fromEntries(changed) } };
}

/** A tile that lies somewhere stays, so that no wall opens. */
export function withoutTile(quest: Quest, look: string): Quest {
  if (isBuiltIn('look', look) || cellsWith(quest, look) > 0) return quest;
  const others = Object.entries(quest.legend).filter(([, tile]) => tile.look !== look);
  return { ...quest, legend: Object.fromEntries(others) };
}

/** A copy of a tile blocks what the original does. */
export function withDrawing(quest: Quest, drawing: Drawing, like?: TileKind): Quest {
  const richer = withAdded(quest, 'look', drawing);
  const flags = like && { blocksMove: like.blocksMove, blocksSight: like.blocksSight };
  return like || isTile(drawing) ? withTile(richer, drawing.name, flags) : richer;
}
