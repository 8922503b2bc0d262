// What is in the hand: the tile that is drawn with, and the thing that is placed.
import { QUEST_FORMAT, standardLegend, type Drawing, type Quest, type TileKind } from '@pocket-arcade/core';
import { tileOf } from '../document/art.ts';
import type { Stack, Thing } from '../document/board.ts';
import { createThing } from '../document/edits.ts';
import { namesIn } from '../document/kit.ts';
import { isSameTile } from '../document/quest-tiles.ts';
import { referencesOf, rewritten, type Reference } from '../document/references.ts';
import { useDocument } from '../state/document.ts';
import { setView, useView, type ToolName } from '../state/view.ts';

export const BRUSH_TOOLS: ToolName[] = ['pencil', 'line', 'rectangle', 'fill'];

export function takeUpBrush(brush: Stack): void {
  setView(({ tool }) => ({ brush, tool: BRUSH_TOOLS.includes(tool) ? tool : 'pencil' }));
}

export function takeUpThing(thing: Thing): void {
  setView({ thing, tool: 'place' });
}

export function thingOf({ name, kind }: Drawing): Thing {
  return createThing(kind === 'figure' ? 'person' : 'thing', { look: name });
}

export function takeUpDrawing(quest: Quest, drawing: Drawing): void {
  const tile = tileOf(quest, drawing);
  if (tile) takeUpBrush([tile]);
  else takeUpThing(thingOf(drawing));
}

/** What a name has become: the same, the one in its place in the list, or nothing. */
function heirOf(before: Quest, now: Quest, { sort, name }: Reference): string {
  if (sort === 'entity') return name;
  const [were, are] = [namesIn(before, sort), namesIn(now, sort)];
  if (!were.includes(name) || are.includes(name)) return name;
  return (were.length === are.length && are[were.indexOf(name)]) || '';
}

function followThing(before: Quest, now: Quest): void {
  const { thing, tool } = useView.getState();
  if (typeof thing?.what !== 'object') return;
  const heir = (reference: Reference): string => heirOf(before, now, reference);
  const what = rewritten(thing.what, heir);
  if (what === thing.what) return;
  const isWhole = referencesOf(thing.what).every(heir);
  setView(
    isWhole ? { thing: { ...thing, what } } : { thing: null, tool: tool === 'place' ? 'select' : tool },
  );
}

function followBrush(before: Quest, now: Quest): void {
  const { brush } = useView.getState();
  function follow(tile: TileKind): TileKind {
    if (heirOf(before, now, { sort: 'look', name: tile.look }) === '')
      return Object.values(standardLegend())[0] ?? tile;
    const [mark = ''] = Object.entries(before.legend).find(([, each]) => isSameTile(each, tile)) ?? [];
    return now.legend[mark] ?? tile;
  }
  setView({ brush: brush.map(follow) });
}

/** What is in the hand follows a drawing or a token that is renamed or changed, and goes with one that goes. */
export function keepHandCurrent(): void {
  useDocument.subscribe((state, last) => {
    const [now, before] = [state.history.present, last.history.present];
    if (state.id !== last.id || now.format !== QUEST_FORMAT || before.format !== QUEST_FORMAT) return;
    if (now.art !== before.art || now.legend !== before.legend) followBrush(before, now);
    if (now !== before) followThing(before, now);
  });
}
