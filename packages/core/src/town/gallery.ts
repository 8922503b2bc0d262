// The gallery's halls, which lie in a row and open into each other. Each has its own way out.
import { hallWall, hallWindow, hungFrame, slabs, standingFrame } from './art/furniture.ts';
import { PAVINGS, RED, ROOFS, ROSE, SKY, SLATE, TAN, VIOLET } from './art/inks.ts';
import { look, type Draft, type Draw, type Manner } from './draft.ts';
import { placeKeeper } from './folk.ts';
import { insideOf } from './houses.ts';
import { PLACES, enter, fillPlaces } from './indoors.ts';
import { inTurn, shared, shuffled, times } from './lists.ts';
import { CABINET, HALLS } from './plans/indoors.ts';
import { addTile, placeFixture } from './scenery.ts';
import { WALL, WIDTH, fenceOff, place, placeThing, type Site } from './site.ts';
import { branch, clipped } from './speech.ts';

const HALLS_ROW = 5;
const CABINET_WORKS = 3;
const FRAME_STYLES = 3;
const COURSES = 3;
/** The gallery's tiles are marked with the small Greek letters, which no plan uses. */
const FIRST_MARK = 0x3b1;

/** Papers each wall that faces the floor, ends it with pilasters, and lays a floor over the boards. */
function decorate({ tiles }: Site, paper: string[], pilaster: string[], floor: string): void {
  const isWall = tiles.map((marks) => /^[RX]/.test(marks));
  isWall.forEach((isSolid, cell) => {
    if (isSolid) return;
    tiles[cell] = floor + tiles[cell];
    const above = cell - WIDTH;
    if (!isWall[above] || !isWall[above - 2 * WIDTH]) return;
    const isEnd = !isWall[above - 1] || !isWall[above + 1] || (cell + 1) % WIDTH < 2;
    // The wall stays under the lower courses, for the shadow that it casts.
    (isEnd ? pilaster : paper).forEach(
      (mark, course) => (tiles[cell - (COURSES - course) * WIDTH] = (course ? WALL : '') + mark),
    );
  });
}

export function layGallery(draft: Draft): Site[] {
  const { random, say, works } = draft;
  const halls = shared(works, Math.ceil(works.length / PLACES));
  const plans = shuffled(random, HALLS);
  const colours = shuffled(random, [...ROOFS, ROSE]);
  const floors = shuffled(random, ['', SKY, ...PAVINGS]);
  const names: string[] = [];
  let number = 0;

  function markOf(name: string, draw: Draw, manner: Manner, blocksMove?: boolean): string {
    if (!names.includes(name)) names.push(name);
    const mark = String.fromCharCode(FIRST_MARK + names.indexOf(name));
    addTile(draft, mark, name, draw, manner, blocksMove);
    return mark;
  }

  function wallMarks(name: string, pattern?: number): string[] {
    return times(COURSES, (course) =>
      markOf(`${name}, course ${course + 1}`, () => hallWall(pattern).slice(16 * course, 16 * course + 16), {
        roof: inTurn(colours, pattern ?? 0),
      }),
    );
  }

  return halls.map((hung, hall) => {
    const name = say('hall', { number: hall + 1 });
    const lanes = (hall > 0 ? '<' : '') + (hall < halls.length - 1 ? '>' : '');
    const site = enter(
      draft,
      'gallery',
      [hall, HALLS_ROW],
      works.length > CABINET_WORKS ? inTurn(plans, hall) : CABINET,
      name,
      lanes,
    );
    place(site, '@', { id: hall ? `hall-${hall + 1}` : insideOf('gallery'), kind: 'landmark', name });
    if (hall === 0) placeKeeper(site, 'curator', 'beret', { paint: VIOLET, roof: SLATE, skin: TAN });

    fillPlaces(site, hung, (cell, work) => {
      const isHung = site.tiles[cell] === WALL;
      if (work) {
        const manner = { variant: hall % FRAME_STYLES };
        const drawn = isHung
          ? look(draft, 'hung frame', hungFrame, manner)
          : look(draft, 'standing frame', standingFrame, manner);
        const text = clipped(say('exhibit', { number: ++number, count: works.length }));
        if (!isHung) fenceOff(site, cell, 3, 2);
        placeThing(site, cell, drawn, {
          id: `exhibit-${number}`,
          name: work.title,
          work: work.id,
          branches: [branch([{ text, work: work.id }])],
        });
      } else if (isHung) placeThing(site, cell, look(draft, 'hall window', hallWindow, { paint: RED }));
      else placeFixture(site, 'a', cell);
    });

    // Plans and colours both go round in five, so the colours slip by one each time that they have.
    const colour = (hall + Math.floor(hall / plans.length)) % colours.length;
    const wall = inTurn(floors, hall);
    const floor = wall && markOf(`slabs ${1 + (hall % floors.length)}`, slabs, { wall }, false);
    decorate(site, wallMarks(`wall ${colour + 1}`, colour), wallMarks('pilaster'), floor);
    return site;
  });
}
