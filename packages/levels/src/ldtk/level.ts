// The layers and entities of one LDtk level.
import { check, type Point } from '@pocket-arcade/core';
import { LevelError, quote, within } from '../files/refusal.ts';
import { Reference, type Layer, type Marker, type Sheet } from '../map/survey.ts';
import {
  LAYER,
  POINTS,
  REFERENCE,
  type Definitions,
  type RawEntity,
  type RawLayer,
  type RawLevel,
} from './schema.ts';

/** What the levels that are read together share. */
export interface Shared {
  /** Early versions keep an entity's size and pivot only here. */
  entities: ReadonlyMap<number | undefined, Definitions['entities'][number]>;
  spend: (width: number, height: number) => void;
}

function readValues({ __cWid, __cHei, intGridCsv, intGrid }: RawLayer): Uint32Array {
  const ids = new Uint32Array(__cWid * __cHei);
  if (intGrid && !intGridCsv?.length) {
    for (const { coordId, v } of intGrid) {
      if (coordId >= ids.length)
        throw new LevelError(`The cell ${coordId} is outside its ${__cWid} × ${__cHei}.`);
      ids[coordId] = v + 1;
    }
    return ids;
  }
  if (intGridCsv?.length !== ids.length)
    throw new LevelError(`The data has ${intGridCsv?.length ?? 0} cells where its size needs ${ids.length}.`);
  return ids.map((_, index) => {
    const value = intGridCsv[index];
    if (typeof value === 'number' && value === value >>> 0) return value;
    throw new LevelError(`Cell ${index + 1} does not hold a whole number.`);
  });
}

function offsetOf(raw: RawLayer): Point {
  return { x: raw.__pxTotalOffsetX, y: raw.__pxTotalOffsetY };
}

function readLayer(raw: RawLayer, { spend }: Shared): Layer {
  const { __identifier: name, __cWid: width, __cHei: height, __gridSize: side } = raw;
  spend(width, height);
  const chunks = [{ x: 0, y: 0, width, height, ids: readValues(raw) }];
  return { name, path: name, cell: { width: side, height: side }, offset: offsetOf(raw), chunks };
}

/** Its `__grid` is the cell of its pivot, so its box comes from its pixels. */
function readEntity(raw: RawEntity, layer: RawLayer, fallbackKey: string, { entities }: Shared): Marker {
  const definition = entities.get(raw.defUid);
  const { width = definition?.width ?? 0, height = definition?.height ?? 0 } = raw;
  const [pivotX, pivotY] = raw.__pivot ?? [definition?.pivotX ?? 0, definition?.pivotY ?? 0];
  const offset = offsetOf(layer);
  const fields = raw.fieldInstances.filter(({ __value }) => __value !== null);
  const path = fields.find(({ __type }) => __type === 'Array<Point>');
  const points = path ? check(POINTS, [path.__value].flat().filter(Boolean), path.__identifier) : [];
  return {
    key: raw.iid ?? fallbackKey,
    name: '',
    type: raw.__identifier,
    labels: fields.flatMap(({ __type, __value }) =>
      /^(Local|Extern)Enum\./.test(__type) && typeof __value === 'string' ? __value : [],
    ),
    box: {
      x: offset.x + raw.px[0] - pivotX * width,
      y: offset.y + raw.px[1] - pivotY * height,
      width,
      height,
    },
    route: points.map(({ cx, cy }) => ({
      x: offset.x + (cx + 0.5) * layer.__gridSize,
      y: offset.y + (cy + 0.5) * layer.__gridSize,
    })),
    properties: new Map(
      fields.map(({ __identifier, __type, __value }) => [
        __identifier,
        __type === 'EntityRef' ? new Reference(check(REFERENCE, __value, __identifier).entityIid) : __value,
      ]),
    ),
  };
}

export function readContents(level: RawLevel, shared: Shared): Pick<Sheet, 'size' | 'layers' | 'markers'> {
  if (!level.layerInstances) throw new LevelError('It has no layers, and names no file that holds them.');
  const read = level.layerInstances.map((value, depth) => {
    const raw = check(LAYER, value, `layerInstances.${depth}`);
    return within(`layer ${quote(raw.__identifier)}`, () => ({
      layers: raw.__type === 'IntGrid' ? [readLayer(raw, shared)] : [],
      markers: raw.entityInstances.map((entity, index) =>
        readEntity(entity, raw, `${level.identifier} ${depth}.${index}`, shared),
      ),
    }));
  });
  return {
    size: { width: level.pxWid, height: level.pxHei },
    layers: read.flatMap(({ layers }) => layers),
    markers: read.flatMap(({ markers }) => markers),
  };
}
