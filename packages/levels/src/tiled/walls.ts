import type { Choice, Reading } from '../files/level.ts';
import { wallChoice, wallQuestion } from '../files/questions.ts';
import { LevelError, listOf, quote } from '../files/refusal.ts';
import { eachTile, type TiledLayer, type TiledMap } from './map.ts';

const WALL_LAYER = /^(hedges?|walls?|collisions?)$/i;

function tilesById(layer: TiledLayer): Choice[] {
  const counts = new Map<number, number>();
  eachTile(layer, (_x, _y, id) => counts.set(id, (counts.get(id) ?? 0) + 1));
  return [...counts].map(([id, cells]) => wallChoice([String(id)], `Tile ${id}`, cells));
}

function chooseLayer({ layers }: TiledMap, { layer: asked, notes }: Reading): TiledLayer {
  const tileLayers = layers.filter(({ kind }) => kind === 'tilelayer');
  if (tileLayers.length === 0) throw new LevelError('The map has no tile layer.');
  const tests: ((layer: TiledLayer) => boolean)[] =
    asked === undefined
      ? [() => true, ({ name }) => WALL_LAYER.test(name)]
      : [
          ({ path }) => path === asked,
          ({ path, name }) => [path, name].some((each) => each.toLowerCase() === asked.toLowerCase()),
        ];
  const [chosen] = tests.map((test) => tileLayers.filter(test)).find((matches) => matches.length === 1) ?? [];
  if (!chosen) {
    const choices = tileLayers.map((layer) => ({
      value: layer.path,
      label: layer.path,
      settings: { layer: layer.path },
      cells: tilesById(layer).reduce((sum, { cells = 0 }) => sum + cells, 0),
    }));
    const lead =
      asked === undefined
        ? 'The map does not say which layer is wall.'
        : `No one tile layer is called ${quote(asked)}.`;
    throw new LevelError(lead, { question: { setting: 'layer', prompt: 'Which layer is wall?', choices } });
  }
  const others = tileLayers.filter((layer) => layer !== chosen).map(({ path }) => quote(path));
  if (others.length > 0)
    notes.push(`The walls are from ${quote(chosen.path)}. These layers were left out: ${listOf(others)}.`);
  return chosen;
}

/** Calls `visit` for each wall of someone else's map, or asks which layer or tile that is. */
export function eachWall(map: TiledMap, reading: Reading, visit: (x: number, y: number) => void): void {
  const layer = chooseLayer(map, reading);
  const choices = tilesById(layer);
  const walls = reading.wall?.split(',').map((id) => id.trim());
  const absent = walls?.find((id) => !choices.some(({ value }) => value === id));
  if (absent !== undefined)
    throw new LevelError(`No cell of ${quote(layer.path)} holds the tile ${quote(absent)}.`, {
      question: wallQuestion('tile', choices),
    });
  eachTile(layer, (x, y, id) => (walls?.includes(String(id)) ?? true) && visit(x, y));
}
