// The buildings from the outside, by their marks in the plans.
import type { Cell } from '../grid/grid.ts';
import type { Frame } from '../quest/drawing.ts';
import {
  CHIMNEY_PIXELS,
  bakery,
  gallery,
  home,
  postOffice,
  stoneCottage,
  thatchedCottage,
  timberHouse,
  windmill,
  workshop,
} from './art/buildings.ts';
import { PAINTS, ROOFS, WALLS, type Tints } from './art/inks.ts';
import { smoke } from './art/street.ts';
import { deck, look, type Draft } from './draft.ts';
import { saying } from './folk.ts';
import { placeThing, type Furnish } from './scenery.ts';
import { fenceOff, place, setTiles, tilesAt, type Site } from './site.ts';

/** A building that can be entered. Its landmark has this id, and the place to arrive inside has `insideOf` it. */
export type Entrance = 'home' | 'bakery' | 'postOffice' | 'workshop' | 'gallery';

export function insideOf(entrance: Entrance): string {
  return `${entrance}-inside`;
}

interface Design {
  name: string;
  frames(): Frame[];
  /** In cells. */
  width: number;
  smokes?: boolean;
  tints?: Tints;
}

const DEPTH_CELLS = 3;
/** How many works, skills and links it takes for each spare plot to be built on. */
const THINGS_A_COTTAGE = 5;
/** The gallery has wings with more works than the first, and a dome with more than the second. */
const GALLERY_GRADES = [3, 11];
const KNOCKS = ['knock1', 'knock2', 'knock3', 'knock4'] as const;

const COTTAGES: readonly Design[] = [
  {
    name: 'thatched cottage',
    frames: () => [thatchedCottage()],
    width: 3,
    smokes: true,
    tints: { roof: ROOFS.straw },
  },
  { name: 'timber house', frames: () => [timberHouse()], width: 3 },
  {
    name: 'stone cottage',
    frames: () => [stoneCottage()],
    width: 3,
    smokes: true,
    tints: { wall: WALLS.granite },
  },
];

export function createBuilder(draft: Draft, furnish: Furnish): Furnish {
  const { random, say, works, skills, links } = draft;
  const roof = deck(random, [ROOFS.clay, ROOFS.slate, ROOFS.copper, ROOFS.plum]);
  const paint = deck(random, Object.values(PAINTS));
  const wall = deck(random, [WALLS.cream, WALLS.rose, WALLS.sky]);
  const cottage = deck(random, COTTAGES);
  const knock = deck(random, KNOCKS);
  const grade = GALLERY_GRADES.filter((most) => works.length > most).length;
  const designs: Record<string, Design & { name: Entrance }> = {
    H: { name: 'home', frames: () => [home()], width: 5, smokes: true },
    K: { name: 'bakery', frames: () => [bakery()], width: 5, smokes: true },
    P: { name: 'postOffice', frames: () => [postOffice()], width: 5, tints: { wall: WALLS.brick } },
    M: {
      name: 'workshop',
      frames: () => [workshop()],
      width: 5,
      smokes: true,
      tints: { wall: WALLS.granite },
    },
    G: {
      name: 'gallery',
      frames: () => [gallery(grade)],
      width: grade ? 7 : 5,
      tints: { wall: WALLS.cream },
    },
  };
  let sparePlots = Math.floor((works.length + skills.length + links.length) / THINGS_A_COTTAGE);
  let [plots, cottages] = [0, 0];

  function raise(site: Site, at: Cell, { name, frames, width, smokes, tints }: Design): string {
    const [x, y] = at;
    fenceOff(site, at, width, DEPTH_CELLS);
    setTiles(site, at, tilesAt(site, [x, y + 1]));
    if (smokes)
      placeThing(
        site,
        [x + 1, y - 1],
        look(draft, 'smoke', () => ({ frames: smoke(CHIMNEY_PIXELS - 16) })),
      );
    return look(draft, draft.art.has(name) ? `${name} ${plots}` : name, () => ({
      frames: frames(),
      tints: { roof: roof(plots), paint: paint(plots), wall: wall(plots), ...tints },
    }));
  }

  return (site, mark, at) => {
    plots++;
    const design = mark === 'P' && links.length === 0 ? undefined : designs[mark];
    if (design) {
      const { name } = design;
      placeThing(site, at, raise(site, at, design), { footing: 'open' });
      place(site, at, { kind: 'warp', to: insideOf(name), look: '' });
      place(site, [at[0], at[1] + 1], { id: name, kind: 'landmark', name: say(name) });
    } else if (mark === 'E' && sparePlots-- <= 0) furnish(site, 'Q', at);
    else {
      const other = mark === 'N' ? { name: 'windmill', frames: windmill, width: 3 } : cottage(cottages);
      placeThing(site, at, raise(site, at, other), {
        name: say('door'),
        branches: [saying(draft, knock(cottages++))],
      });
    }
  };
}
