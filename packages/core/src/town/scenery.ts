// The town's own tiles, and the things that only need putting down, by their marks in the plans.
import type { Cell } from '../grid/grid.ts';
import type { EntityOf } from '../quest/quest.ts';
import { waterwheel } from './art/buildings.ts';
import { counter, hearth, pigeonholes, settee, toolRack, urn } from './art/furniture.ts';
import { REEDS, flowerBed, greatTree, hedge, sunflowers, vegetables } from './art/garden.ts';
import { LEAVES, PAINTS, PAVINGS, ROOFS, WALLS, type Sketch } from './art/inks.ts';
import { rowsOf } from './art/shapes.ts';
import { bench, boat, bunting, lamp, paving, pillarBox, stall, well } from './art/street.ts';
import { deck, look, type Draft } from './draft.ts';
import { fenceOff, place, type Site } from './site.ts';

export function addTile(draft: Draft, mark: string, name: string, blocksMove: boolean, sketch: Sketch): void {
  draft.legend[mark] = { name, blocksMove, blocksSight: false, look: look(draft, name, () => sketch) };
}

export function addTiles(draft: Draft): void {
  const { random } = draft;
  const paint = random.pick(Object.values(PAINTS));
  addTile(draft, 'c', 'paving', false, {
    kind: 'joining',
    frames: [paving()],
    tints: { wall: random.pick(PAVINGS) },
  });
  addTile(draft, 'h', 'hedge', true, { frames: [hedge()] });
  addTile(draft, 'f', 'flower bed', true, { frames: [flowerBed()], tints: { paint } });
  addTile(draft, 'y', 'sunflowers', true, { frames: [sunflowers()] });
  addTile(draft, 'v', 'vegetables', true, {
    kind: 'tile',
    frames: [vegetables()],
    tints: { paint: PAINTS.ginger },
  });
  addTile(draft, 'r', 'reeds', true, { frames: [rowsOf(REEDS)] });
  addTile(draft, 'b', 'bench', true, { frames: [bench()] });
}

type Thing = EntityOf<'thing'>;

/** Solid, silent and nameless, unless `rest` says otherwise. */
export function placeThing(site: Site, at: Cell, drawn: string, rest?: Partial<Thing>): void {
  place(site, at, {
    kind: 'thing',
    name: '',
    look: drawn,
    footing: 'solid',
    work: '',
    branches: [],
    ...rest,
  });
}

interface Fixture {
  name: string;
  sketch(variant: number): Sketch;
  /** How many there may be that differ. */
  variants?: number;
  /** The cells across that it bars, or 0 for one that hangs overhead. */
  width?: number;
}

/** Puts down the fixture that a mark stands for. */
export type Furnish = (site: Site, mark: string, at: Cell) => void;

export function createFurnish(draft: Draft): Furnish {
  const paint = deck(draft.random, Object.values(PAINTS));
  const leaves = deck(draft.random, Object.values(LEAVES));
  const fixtures: Record<string, Fixture> = {
    A: {
      name: 'stall',
      width: 3,
      variants: 2,
      sketch: (turn) => ({ frames: [stall(2 * turn)], tints: { paint: paint(turn) } }),
    },
    I: {
      name: 'well',
      sketch: () => ({ frames: [well()], tints: { wall: WALLS.granite, roof: ROOFS.clay } }),
    },
    J: { name: 'water wheel', sketch: () => ({ frames: waterwheel() }) },
    L: { name: 'lamp', sketch: () => ({ frames: [lamp()] }) },
    Q: {
      name: 'great tree',
      variants: 2,
      sketch: (turn) => ({ frames: [greatTree()], tints: { leaves: leaves(turn) } }),
    },
    Y: { name: 'bunting', width: 0, sketch: () => ({ frames: bunting() }) },
    Z: { name: 'boat', sketch: () => ({ frames: boat(), tints: { paint: paint(2) } }) },
    a: { name: 'urn', sketch: () => ({ frames: [urn()], tints: { paint: paint(3) } }) },
    e: { name: 'hearth', sketch: () => ({ frames: hearth(), tints: { wall: WALLS.brick } }) },
    g: { name: 'pigeonholes', width: 3, sketch: () => ({ frames: [pigeonholes()] }) },
    j: { name: 'tool rack', width: 0, sketch: () => ({ frames: [toolRack()] }) },
    l: { name: 'settee', sketch: () => ({ frames: [settee()], tints: { paint: paint(4) } }) },
    p: { name: 'pillar box', sketch: () => ({ frames: [pillarBox()] }) },
    q: { name: 'counter', width: 3, sketch: () => ({ frames: [counter()] }) },
  };
  const turns = new Map<string, number>();
  return (site, mark, at) => {
    const fixture = fixtures[mark];
    if (!fixture) return;
    const { name, variants = 1, width = 1 } = fixture;
    const turn = (turns.get(mark) ?? 0) % variants;
    turns.set(mark, turn + 1);
    const drawn = look(draft, turn ? `${name} ${turn + 1}` : name, () => fixture.sketch(turn));
    placeThing(site, at, drawn, { footing: width ? 'solid' : 'open' });
    fenceOff(site, at, width, 1);
  };
}
