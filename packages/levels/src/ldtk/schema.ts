// The parts of LDtk's JSON that are read, from version 0.6 on.
import {
  MOST_ROOMS,
  anything,
  listOf,
  numberBetween,
  such,
  text,
  wholeNumber,
  type Schema,
} from '@pocket-arcade/core';
import * as v from 'valibot';

export interface RawField {
  __identifier: string;
  __type: string;
  __value: unknown;
}

export interface RawEntity {
  __identifier: string;
  __pivot?: [number, number];
  defUid?: number;
  iid?: string;
  px: [number, number];
  width?: number;
  height?: number;
  fieldInstances: RawField[];
}

export interface RawLayer {
  __identifier: string;
  __type: string;
  __cWid: number;
  __cHei: number;
  __gridSize: number;
  __pxTotalOffsetX: number;
  __pxTotalOffsetY: number;
  intGridCsv?: unknown[];
  /** Before 1.0: only the filled cells, whose values count from 0. */
  intGrid?: { coordId: number; v: number }[] | null;
  entityInstances: RawEntity[];
}

export interface RawLevel {
  identifier: string;
  worldX: number;
  worldY: number;
  worldDepth: number;
  pxWid: number;
  pxHei: number;
  externalRelPath?: string | null;
  layerInstances?: unknown[] | null;
}

export interface RawWorld {
  identifier: string;
  worldLayout?: string | null;
  levels: RawLevel[];
}

export interface Definitions {
  layers: { identifier: string; intGridValues: { value?: number; identifier?: string | null }[] }[];
  entities: { uid: number; width: number; height: number; pivotX: number; pivotY: number }[];
}

export interface RawProject extends RawWorld {
  worlds: RawWorld[];
  defs: Definitions;
}

const FAR = 1e9;
const number = numberBetween(-FAR, FAR);
const coordinate = v.optional(number, 0);
const count = wholeNumber(0, FAR);
const pair = v.tuple([number, number]);
const some = <Item>(item: Schema<Item>): Schema<Item[]> => v.optional(v.array(item), []);

export const LAYER: Schema<RawLayer> = v.object({
  __identifier: text(),
  __type: text(),
  __cWid: count,
  __cHei: count,
  __gridSize: wholeNumber(1, FAR),
  __pxTotalOffsetX: coordinate,
  __pxTotalOffsetY: coordinate,
  intGridCsv: v.optional(such<unknown[]>('a list', Array.isArray)),
  intGrid: v.nullish(v.array(v.object({ coordId: count, v: wholeNumber(-1, FAR) }))),
  entityInstances: some(
    v.object({
      __identifier: text(),
      __pivot: v.optional(pair),
      defUid: v.optional(number),
      iid: v.optional(text()),
      px: pair,
      width: v.optional(number),
      height: v.optional(number),
      fieldInstances: some(
        v.object({ __identifier: text(), __type: text(), __value: v.optional(anything(), null) }),
      ),
    }),
  ),
});

export const LEVEL: Schema<RawLevel> = v.object({
  identifier: text(),
  worldX: coordinate,
  worldY: coordinate,
  worldDepth: coordinate,
  pxWid: count,
  pxHei: count,
  externalRelPath: v.nullish(text()),
  layerInstances: v.nullish(v.array(anything())),
});

const world = {
  identifier: v.optional(text(), ''),
  worldLayout: v.nullish(text()),
  levels: v.optional(listOf(LEVEL, 0, MOST_ROOMS), []),
};

export const PROJECT: Schema<RawProject> = v.object({
  ...world,
  worlds: v.optional(listOf(v.object(world), 0, MOST_ROOMS), []),
  defs: v.optional(
    v.object({
      layers: some(
        v.object({
          identifier: text(),
          intGridValues: some(v.object({ value: v.optional(count), identifier: v.nullish(text()) })),
        }),
      ),
      entities: some(
        v.object({
          uid: number,
          width: coordinate,
          height: coordinate,
          pivotX: coordinate,
          pivotY: coordinate,
        }),
      ),
    }),
    { layers: [], entities: [] },
  ),
});

export const POINTS: Schema<{ cx: number; cy: number }[]> = v.array(v.object({ cx: number, cy: number }));
export const REFERENCE: Schema<{ entityIid: string }> = v.object({ entityIid: text() });
