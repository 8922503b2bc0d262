// The buildings from the outside, by their marks in the plans. `C` is a cottage, and `E` a plot for one.
import {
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
import { BRICK, CREAM, GRANITE, ROOFS, ROSE, SKY, STRAW, type Tints } from './art/inks.ts';
import { smoke } from './art/street.ts';
import { look, type Draft, type Draw } from './draft.ts';
import { saying } from './folk.ts';
import { inTurn, shuffled } from './lists.ts';
import { placeFixture } from './scenery.ts';
import { WIDTH, fenceOff, place, placeThing, type Site } from './site.ts';

/** A building that can be entered. Its landmark has this id, and the place to arrive inside has `insideOf` it. */
export type Entrance = 'home' | 'bakery' | 'postOffice' | 'workshop' | 'gallery';

export function insideOf(entrance: Entrance): string {
  return `${entrance}-inside`;
}

type Design<Name = string> = readonly [name: Name, draw: Draw, widthInCells: number, tints?: Tints];

const DEPTH_CELLS = 3;
/** How many works, skills and links it takes for each spare plot to be built on. */
const THINGS_A_COTTAGE = 5;
/** The gallery has wings with more works than the first, and a dome with more than the second. */
const GALLERY_GRADES = [3, 11];
const KNOCKS = ['knock1', 'knock2', 'knock3'] as const;
const WITH_CHIMNEYS: readonly Draw[] = [home, bakery, workshop, thatchedCottage, stoneCottage];

const WINDMILL: Design = ['windmill', windmill, 3];
const COTTAGES: readonly Design[] = [
  ['thatched cottage', thatchedCottage, 3, { roof: STRAW }],
  ['timber house', timberHouse, 3],
  ['stone cottage', stoneCottage, 3, { wall: GRANITE }],
];

/** Makes a function that builds on a site's plots, each in other colours than the last. */
export function createBuilder(draft: Draft): (site: Site) => void {
  const { random, say, works, skills, links, paints } = draft;
  // With only two kinds of roof, a town has a look of its own.
  const roofs = shuffled(random, ROOFS).slice(2);
  const walls = shuffled(random, [CREAM, ROSE, SKY]);
  const cottages = shuffled(random, COTTAGES);
  const grade = GALLERY_GRADES.filter((most) => works.length > most).length;
  const entrances: Record<string, Design<Entrance> | false> = {
    H: ['home', home, 5],
    K: ['bakery', bakery, 5],
    P: links.length > 0 && ['postOffice', postOffice, 5, { wall: BRICK }],
    M: ['workshop', workshop, 5, { wall: GRANITE }],
    G: ['gallery', () => gallery(grade), grade ? 7 : 5, { wall: CREAM }],
  };
  let sparePlots = Math.floor((works.length + skills.length + links.length) / THINGS_A_COTTAGE);
  let plot = 0;
  let homes = 0;

  function raise(site: Site, cell: number, [name, draw, width, tints]: Design, variant = 0): string {
    fenceOff(site, cell, width, DEPTH_CELLS);
    site.tiles[cell] = ':';
    if (WITH_CHIMNEYS.includes(draw))
      placeThing(site, cell - 4 * WIDTH + 1, look(draft, 'smoke', smoke), { footing: 'open' });
    return look(draft, name, draw, {
      variant,
      roof: inTurn(roofs, plot),
      paint: inTurn(paints, plot),
      wall: inTurn(walls, plot),
      ...tints,
    });
  }

  return (site) => {
    for (const { 0: mark, index: cell } of site.marks.matchAll(/[CEGHKMNP]/g)) {
      const entrance = entrances[mark];
      plot++;
      if (entrance) {
        const [name] = entrance;
        placeThing(site, cell, raise(site, cell, entrance), { footing: 'open' });
        place(site, cell, { kind: 'warp', to: insideOf(name), look: '' });
        place(site, cell + WIDTH, { id: name, kind: 'landmark', name: say(name) });
      } else if (mark === 'E' && sparePlots-- <= 0) placeFixture(site, 'Q', cell);
      else {
        const drawn =
          mark === 'N'
            ? raise(site, cell, WINDMILL)
            : raise(site, cell, inTurn(cottages, homes), Math.floor(homes++ / cottages.length));
        placeThing(site, cell, drawn, {
          branches: [saying(draft, mark === 'N' ? 'knockMill' : inTurn(KNOCKS, homes))],
        });
      }
    }
  };
}
