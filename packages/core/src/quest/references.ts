// Checks that need no search: that every name in a world is the name of something, and every drawing whole.
import type { Cell } from '../grid/grid.ts';
import { linkKind } from '../profile/link.ts';
import { FIGURE_LOOKS, LARGEST_DRAWING, THING_LOOKS, type Drawing, type DrawingKind } from './drawing.ts';
import type { Note, Notebook } from './notebook.ts';
import { isBridge, passagesOf, type Quest } from './quest.ts';
import { keyTokens } from './story.ts';
import { standardLegend } from './tiles.ts';
import { tokensOf } from './tokens.ts';
import { capitalised, nameOf, quoted } from './words.ts';

type Use = 'tile' | 'figure' | 'thing';

/** The first place at which each name is used. */
export type Uses = Map<string, Cell | null>;

const DRAWN_AS: Record<Use, readonly DrawingKind[]> = {
  tile: ['tile', 'joining', 'thing'],
  figure: ['figure'],
  thing: ['thing', 'figure', 'tile'],
};
/** These are meant to be clear. */
const BLANKS = ['.', ' '];

function noteUse(uses: Uses, name: string, place: Cell | null): void {
  if (!uses.get(name)) uses.set(name, place);
}

function checkDoubles(what: string, names: readonly string[], uses: Uses, note: Note): void {
  const seen = new Set<string>();
  const doubled = new Set(names.filter((name) => seen.has(name) || !seen.add(name)));
  for (const name of doubled)
    note(`There is a second ${what} called ${quoted(name)}`, uses.get(name) ?? null);
}

function checkTokens({ quest, atlas, fail, warn }: Notebook): Uses {
  const known = tokensOf(quest);
  const uses: Uses = new Map();
  for (const entity of quest.entities) {
    const place = atlas.cellOf(entity);
    const passages = passagesOf(entity);
    const conditions = [...(entity.when ?? []), ...passages.flatMap(({ when }) => when)];
    const gifts = passages.flatMap(({ effects }) => effects.filter((effect) => 'token' in effect));
    const named = [...conditions, ...gifts, ...(entity.kind === 'item' ? [entity] : [])];
    for (const token of new Set(named.map((each) => each.token))) {
      noteUse(uses, token, place);
      if (!token && entity.kind === 'item') fail('The item has no token', place);
      else if (!known.has(token))
        fail(
          `${capitalised(nameOf(entity))} names the token ${quoted(token)}, which the world does not have`,
          place,
        );
    }
    const beyond = conditions.find(({ token, count }) => count > (known.get(token)?.most ?? Infinity));
    if (beyond)
      warn(
        `${capitalised(nameOf(entity))} asks about ${beyond.count} of ${quoted(beyond.token)}, which is more than the player can carry`,
        place,
      );
  }
  checkDoubles('token', [...keyTokens(), ...(quest.tokens ?? []).map(({ name }) => name)], uses, fail);
  return uses;
}

function checkWarps({ quest, atlas, fail, warn }: Notebook): void {
  const byId = new Map(quest.entities.map((entity) => [entity.id, entity]));
  const bridged = new Set(quest.entities.filter(isBridge).map((bridge) => atlas.cellOf(bridge).join()));
  for (const entity of quest.entities) {
    const effects = passagesOf(entity).flatMap((passage) =>
      passage.effects.filter((effect) => effect.type === 'warp'),
    );
    const own = entity.kind === 'landmark' ? entity.id : entity.kind === 'warp' && entity.to;
    for (const to of new Set([...effects.map((effect) => effect.to), ...(own ? [own] : [])])) {
      const target = to ? byId.get(to) : undefined;
      const cell = target && atlas.cellOf(target);
      const name = capitalised(nameOf(entity));
      if (!cell) fail(`${name} leads to ${quoted(to)}, which is the id of no entity`, atlas.cellOf(entity));
      else if (atlas.blocksMove(...cell) && !bridged.has(cell.join()))
        warn(`${name} leads into a wall`, atlas.cellOf(entity));
    }
  }
}

function checkWorks({ quest, atlas, warn }: Notebook): void {
  const { works = [] } = quest;
  const known = new Set(works.map(({ id }) => id));
  const uses: Uses = new Map();
  for (const entity of quest.entities) {
    const place = atlas.cellOf(entity);
    const pages = passagesOf(entity).flatMap((passage) => passage.pages);
    const shown = [...pages.map(({ work }) => work), entity.kind === 'thing' ? entity.work : ''];
    for (const work of new Set(shown)) {
      if (work) noteUse(uses, work, place);
      if (work && !known.has(work))
        warn(
          `${capitalised(nameOf(entity))} shows the work ${quoted(work)}, which the world does not have`,
          place,
        );
    }
    for (const url of new Set(pages.flatMap(({ link }) => link?.url ?? [])))
      if (!linkKind(url))
        warn(`${capitalised(nameOf(entity))} links to ${quoted(url)}, which is no link`, place);
  }
  for (const { id, url } of works)
    if (url && !linkKind(url))
      warn(`The work ${quoted(id)} links to ${quoted(url)}, which is no link`, uses.get(id) ?? null);
  checkDoubles(
    'work',
    works.map(({ id }) => id),
    uses,
    warn,
  );
}

/** The first cell at which each character of the legend is used. */
function findMarks({ rooms, roomSize: [width, height] }: Quest): Uses {
  const marks: Uses = new Map();
  for (const { at, rows, layers = [] } of rooms)
    for (const layer of [rows, ...layers])
      for (const [y, row] of layer.entries())
        for (let x = 0; x < row.length; x++)
          if (!marks.has(row.charAt(x))) marks.set(row.charAt(x), [at[0] * width + x, at[1] * height + y]);
  return marks;
}

function faultsOf({ kind, inks, frames, up = [], side = [] }: Drawing): string[] {
  const every = [...frames, ...up, ...side];
  const [widest, tallest] = LARGEST_DRAWING[kind];
  const isExact = kind === 'tile' || kind === 'joining';
  const misfit = every
    .map((frame) => ({ width: frame[0]?.length ?? 0, height: frame.length }))
    .find(({ width, height }) =>
      isExact ? width !== widest || height !== tallest : width === 0 || width > widest || height > tallest,
    );
  const faults: string[] = [];
  if (every.some((frame) => frame.some((row) => row.length !== frame[0]?.length)))
    faults.push('has rows of different lengths');
  else if (misfit)
    faults.push(
      `has a frame of ${misfit.width} × ${misfit.height}, but the kind ${quoted(kind)} is ${isExact ? '' : 'from 1 × 1 to '}${widest} × ${tallest}`,
    );
  const known = new Set([...BLANKS, ...Object.keys(inks)]);
  const stray = [...new Set(every.flat().join(''))].find((mark) => !known.has(mark));
  if (stray) faults.push(`has ${quoted(stray)}, which is not one of its inks`);
  return faults;
}

function checkArt({ quest, atlas, warn }: Notebook, tokenUses: Uses): void {
  const { art = [], tokens = [], legend } = quest;
  const drawings = new Map(art.toReversed().map((drawing) => [drawing.name, drawing]));
  const builtIn: Record<Use, readonly string[]> = {
    tile: Object.values(standardLegend()).map(({ look }) => look),
    figure: FIGURE_LOOKS,
    thing: [...THING_LOOKS, ...FIGURE_LOOKS],
  };
  const uses: Uses = new Map();

  function checkLook(who: string, look: string, use: Use, place: Cell | null): void {
    if (!look) return;
    noteUse(uses, look, place);
    const kind = drawings.get(look)?.kind;
    if (kind && !DRAWN_AS[use].includes(kind))
      warn(`${who} has the look ${quoted(look)}, which is not drawn as a ${use}`, place);
    if (!kind && !builtIn[use].includes(look))
      warn(`${who} has the look ${quoted(look)}, which nothing draws`, place);
  }

  for (const entity of quest.entities) {
    const use = entity.kind === 'person' || entity.kind === 'player' ? 'figure' : 'thing';
    if ('look' in entity)
      checkLook(capitalised(nameOf(entity)), entity.look ?? '', use, atlas.cellOf(entity));
  }
  for (const { name, look } of tokens)
    checkLook(`The token ${quoted(name)}`, look, 'thing', tokenUses.get(name) ?? null);
  for (const [mark, place] of findMarks(quest)) {
    const tile = legend[mark];
    if (tile) checkLook(`The tile ${quoted(tile.name)}`, tile.look, 'tile', place);
  }
  for (const drawing of art)
    for (const fault of faultsOf(drawing))
      warn(`The drawing ${quoted(drawing.name)} ${fault}`, uses.get(drawing.name) ?? null);
  checkDoubles(
    'drawing',
    art.map(({ name }) => name),
    uses,
    warn,
  );
}

/** What changes the play is an error, and what changes only the picture or a page a warning. It returns where tokens are used. */
export function checkReferences(notebook: Notebook): Uses {
  // Version 1 names nothing but the looks of tiles, and draws an unknown one by its flags.
  if (notebook.quest.version === 1) return new Map();
  const tokenUses = checkTokens(notebook);
  checkWarps(notebook);
  checkWorks(notebook);
  checkArt(notebook, tokenUses);
  return tokenUses;
}
