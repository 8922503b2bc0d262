// The town's own tiles, and the things that only need putting down, by their marks in the plans.
import { waterWheel } from './art/buildings.ts';
import { breadCounter, hearth, pigeonholes, postCounter, settee, urn } from './art/furniture.ts';
import { flowerBed, greatTree, hedge, reeds, sunflowers, vegetables } from './art/garden.ts';
import { BRICK, FOLIAGES, GINGER, PAVINGS } from './art/inks.ts';
import { bench, boat, bunting, lamp, parapets, paving, pillarBox, stall } from './art/street.ts';
import { look, type Draft, type Draw, type Manner } from './draft.ts';
import { inTurn } from './lists.ts';
import { cellsOf, fenceOff, placeThing, type Site, type Where } from './site.ts';

export function addTile(
  draft: Draft,
  mark: string,
  name: string,
  draw: Draw,
  manner?: Manner,
  blocksMove = true,
): void {
  draft.legend[mark] = {
    name,
    blocksMove,
    blocksSight: false,
    look: look(draft, name, draw, { kind: 'tile', ...manner }),
  };
}

export function addTiles(draft: Draft): void {
  addTile(draft, 'c', 'paving', paving, { kind: 'joining', wall: draft.random.pick(PAVINGS) }, false);
  addTile(draft, 'v', 'vegetables', vegetables, { paint: GINGER });
  addTile(draft, 'f', 'flower bed', flowerBed, { paint: inTurn(draft.paints, 0) });
  addTile(draft, 'h', 'hedge', hedge);
  addTile(draft, 'y', 'sunflowers', sunflowers);
  addTile(draft, 'r', 'reeds', reeds);
}

/** `width` is the cells across that it bars, and 0 for what hangs overhead. */
type Fixture = readonly [name: string, draw: Draw, width?: number, variants?: number];

const FIXTURES: Readonly<Record<string, Fixture>> = {
  A: ['stall', stall, 3, 3],
  J: ['water wheel', waterWheel],
  L: ['lamp', lamp],
  Q: ['great tree', greatTree, 1, 2],
  Y: ['bunting', bunting, 0],
  Z: ['boat', boat],
  a: ['urn', urn, 1, 3],
  b: ['bench', bench],
  e: ['hearth', hearth],
  g: ['pigeonholes', pigeonholes, 3],
  j: ['bread counter', breadCounter, 3],
  l: ['settee', settee, 1, 3],
  p: ['pillar box', pillarBox],
  q: ['post counter', postCounter, 3],
  z: ['parapets', parapets, 0],
};

/** Puts down the fixture that a mark stands for, at that mark unless it is told where. */
export function placeFixture(site: Site, mark: string, where: Where = mark): void {
  const { draft, at } = site;
  const [name, draw, width = 1, variants = 1] = FIXTURES[mark] as Fixture;
  for (const cell of cellsOf(site, where)) {
    // Those of one street take turns, and those of one room indoors match.
    const variant = (site.area === 'house' ? at[0] : draft.entities.length) % variants;
    const tints = {
      paint: inTurn(draft.paints, variant + 1),
      leaves: inTurn(FOLIAGES, draft.season + variant),
      wall: BRICK,
    };
    placeThing(site, cell, look(draft, name, draw, { variant, ...tints }), {
      footing: width ? 'solid' : 'open',
    });
    fenceOff(site, cell, width, 1);
  }
}

export function furnish(site: Site): void {
  for (const mark in FIXTURES) if (mark !== 'p' || site.draft.links.length > 0) placeFixture(site, mark);
}
