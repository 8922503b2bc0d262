// An LDtk project: its worlds, and where their levels lie.
import { MOST_ROOMS, check } from '@pocket-arcade/core';
import type { Reading } from '../files/level.ts';
import { createCellBudget } from '../files/limits.ts';
import { LevelError, quote, within } from '../files/refusal.ts';
import { missingSibling, resolvePath } from '../files/siblings.ts';
import { readSibling } from '../identify.ts';
import { chooseParts } from '../map/parts.ts';
import type { Sheet, Survey } from '../map/survey.ts';
import { readContents, type Shared } from './level.ts';
import { LEVEL, PROJECT, type RawLevel, type RawWorld } from './schema.ts';

/** A linear layout puts every level at -1, and means them to follow one another. */
function placeOf({ worldX, worldY }: RawLevel, { worldLayout }: RawWorld): Sheet['place'] {
  if (worldLayout === 'LinearVertical') return 'down';
  return worldLayout === 'Free' || worldLayout === 'GridVania' ? { x: worldX, y: worldY } : 'across';
}

function withLayers(level: RawLevel, reading: Reading): RawLevel {
  if (level.layerInstances || !level.externalRelPath) return level;
  const path = resolvePath('', level.externalRelPath);
  const whole = readSibling(path, 'LDtk level', reading, (json) => check(LEVEL, json, 'level'));
  if (!whole) throw missingSibling('level', path);
  return whole;
}

export function surveyProject(json: object, reading: Reading): Survey {
  const project = check(PROJECT, json, 'project');
  // With several worlds, the project's own list of levels is empty.
  const worlds = project.worlds.length > 0 ? project.worlds : [project];
  const levels = worlds.flatMap((world) => world.levels.map((level) => ({ world, level })));
  if (levels.length > MOST_ROOMS)
    throw new LevelError(`The project is past the limit of ${MOST_ROOMS} levels.`);
  const hasNamesakes = new Set(levels.map(({ level }) => level.identifier)).size < levels.length;
  const parts = levels.map(({ world, level }) => {
    const path = `${world.identifier}/${level.identifier}`;
    return {
      world,
      level,
      name: hasNamesakes ? path : level.identifier,
      aliases: [path, level.identifier, world.identifier],
    };
  });

  const shared: Shared = {
    entities: new Map(project.defs.entities.map((each) => [each.uid, each])),
    spend: createCellBudget(),
  };
  const sheets = chooseParts(parts, 'level', reading).map(({ world, level }): Sheet => {
    const whole = withLayers(level, reading);
    return {
      name: level.identifier,
      group: `${world.identifier} ${level.worldDepth}`,
      place: placeOf(level, world),
      ...within(`level ${quote(level.identifier)}`, () => readContents(whole, shared)),
    };
  });
  const names = new Map(
    project.defs.layers.flatMap(({ identifier: layer, intGridValues }) =>
      intGridValues.map(({ value, identifier }, index) => [
        `${layer} ${value ?? index + 1}`,
        identifier ?? undefined,
      ]),
    ),
  );
  return {
    tool: 'LDtk',
    sheets,
    tiles: new Map(),
    nameOf: (layer, id) => names.get(`${layer} ${id}`),
    properties: new Map(),
  };
}

/** A level that was saved in a file of its own, opened without its project. */
export function surveyLevel(json: object, reading: Reading): Survey {
  return surveyProject({ levels: [check(LEVEL, json, 'level')] }, reading);
}
