// The gallery's halls, which lie in a row and open into each other. Each has its own way out.
import type { Cell } from '../grid/grid.ts';
import { freeMark } from '../quest/tiles.ts';
import { floorTile, hallWall, hallWindow, hungFrame, standingFrame } from './art/furniture.ts';
import { FLOORS, PAINTS, ROOFS, type Sketch } from './art/inks.ts';
import { deck, look, type Draft } from './draft.ts';
import { placeKeeper } from './folk.ts';
import { insideOf } from './houses.ts';
import { PLACES, enter, fillPlaces } from './indoors.ts';
import { CABINET, HALLS } from './plans/indoors.ts';
import { addTile, placeThing, type Furnish } from './scenery.ts';
import { ROOM_SIZE, cellsOf, fenceOff, place, setTiles, tilesAt, type Site } from './site.ts';
import { branch, clipped, shared } from './speech.ts';

const HALLS_ROW = 5;
const CABINET_WORKS = 3;
const FRAME_STYLES = 3;
const BRICK = 'R';

/** The mark of one of the gallery's tiles, which joins the legend when it is first wanted. */
function markOf(draft: Draft, name: string, blocksMove: boolean, sketch: () => Sketch): string {
  const known = Object.keys(draft.legend).find((mark) => draft.legend[mark]?.name === name);
  const mark = known ?? freeMark(draft.legend, name);
  if (!known) addTile(draft, mark, name, blocksMove, { kind: 'tile', ...sketch() });
  return mark;
}

function isWall(site: Site, cell: Cell): boolean {
  return tilesAt(site, cell).startsWith(BRICK);
}

/** Papers each wall that faces the floor, three cells high, and lays a floor unless it is to be boards. */
function decorate(site: Site, paper: readonly string[], floor: string): void {
  const [width, height] = ROOM_SIZE;
  for (let y = height - 2; y > 0; y--) {
    for (let x = 0; x < width; x++) {
      const tiles = tilesAt(site, [x, y]);
      if (/^[RX]/.test(tiles) || paper.includes(tiles)) continue;
      setTiles(site, [x, y], floor + tiles);
      // The brick stays under the lower courses, for the shadow that it casts.
      if (isWall(site, [x, y - 1]) && y > 2)
        paper.forEach((mark, course) => setTiles(site, [x, y - 3 + course], (course ? BRICK : '') + mark));
    }
  }
}

export function layGallery(draft: Draft, furnish: Furnish): Site[] {
  const { random, say, works } = draft;
  const halls = shared(works, Math.ceil(works.length / PLACES));
  const plan = deck(random, HALLS);
  const colour = deck(random, Object.entries(ROOFS));
  const floor = deck(random, [0, 1, 2]);
  let number = 0;

  return halls.map((hung, hall) => {
    const name = halls.length > 1 ? say('hall', { number: hall + 1 }) : say('gallery');
    const site = enter(draft, furnish, 'gallery', {
      at: [hall, HALLS_ROW],
      name,
      plan: works.length > CABINET_WORKS ? plan(hall) : CABINET,
      isMirrored: hall % 2 === 1,
      lanes: (hall > 0 ? '<' : '') + (hall < halls.length - 1 ? '>' : ''),
    });
    for (const at of cellsOf(site, '@'))
      place(site, at, {
        id: hall ? `hall-${hall + 1}` : insideOf('gallery'),
        kind: 'landmark',
        name: say('hall', { number: hall + 1 }),
      });
    if (hall === 0) placeKeeper(site, 'curator', 'beret', { paint: PAINTS.violet, roof: ROOFS.slate });

    fillPlaces(
      site,
      hung,
      (at, { id, title }) => {
        const style = (hall + (isWall(site, at) ? 0 : 1)) % FRAME_STYLES;
        const drawn = isWall(site, at)
          ? look(draft, `hung frame ${style + 1}`, () => ({ frames: [hungFrame(style)] }))
          : look(draft, `standing frame ${style + 1}`, () => ({ frames: [standingFrame(style)] }));
        const text = clipped(say('exhibit', { number: ++number, count: works.length }));
        fenceOff(site, at, 3, 2);
        placeThing(site, at, drawn, {
          id: `exhibit-${number}`,
          name: title,
          work: id,
          branches: [branch([{ text, work: id }])],
        });
      },
      (at) => {
        if (isWall(site, at))
          placeThing(
            site,
            at,
            look(draft, 'hall window', () => ({ frames: [hallWindow()], tints: { paint: PAINTS.red } })),
          );
        else furnish(site, 'a', at);
      },
    );

    // Plans and colours both go round in five, so the colours slip by one each time that they have.
    const [tone, roof] = colour(hall + Math.floor(hall / HALLS.length));
    const paper = [0, 1, 2].map((course) =>
      markOf(draft, `${tone} wall ${course + 1}`, true, () => ({
        frames: hallWall(tone.length).slice(course, course + 1),
        tints: { roof },
      })),
    );
    const pattern = floor(hall);
    const wall = FLOORS[pattern];
    decorate(
      site,
      paper,
      wall
        ? markOf(draft, `hall floor ${pattern + 1}`, false, () => ({
            frames: [floorTile(pattern)],
            tints: { wall },
          }))
        : '',
    );
    return site;
  });
}
