import { optionsOf, wrap, type Random, type Rules, type Tick } from '../../index.ts';
import { ABOUT } from './about.ts';
import { currentTrack, dropTrack, skip, trackCount } from './boombox.ts';
import { beginStep, workOn } from './coffee.ts';
import { OPTIONS } from './options.ts';
import { readQuotes } from './quotes.ts';
import { READERS, commands } from './schemas.ts';
import { isKeepsakeDue, keepsakeOf } from './stamps.ts';
import { targets } from './targets.ts';
import { HOUSE, TICKS } from './tuning.ts';
import type { Cafe, Command, Scene, State } from './types.ts';

const TREE_SEEDS = 1_000_000;

function pictureCount({ artworks }: State): number {
  return Math.max(artworks.length, HOUSE.pictures);
}

function quoteCount({ quotes }: State): number {
  return quotes.length || HOUSE.quotes;
}

/** Every quote comes once before any comes again, and none comes twice running. */
function drawQuote(state: State, random: Random): void {
  const count = quoteCount(state);
  if (state.unread.length === 0) state.unread = Array.from({ length: count }, (_, index) => index);
  const others = state.unread.filter((index) => index !== state.quote);
  state.quote = others.length > 0 ? random.pick(others) : 0;
  state.unread = state.unread.filter((index) => index !== state.quote);
}

function plantTree(state: State, random: Random): void {
  state.tree = { seed: random.integer(1, TREE_SEEDS), ticks: 0 };
}

function arrive(state: State, scene: Scene, random: Random): void {
  const hasBeenInside = state.visited.some((seen) => seen !== 'street');
  if (scene !== 'street' && !hasBeenInside) state.boombox.playing = true;
  if (!state.visited.includes(scene)) state.visited.push(scene);
  if (scene === 'books') drawQuote(state, random);
  if (scene === 'tree') plantTree(state, random);
  if (scene === 'keepsake' && isKeepsakeDue(state)) state.collected = true;
  state.scene = scene;
  state.sceneTicks = 0;
  state.opening = null;
  state.hovered = null;
}

function enter(state: State, scene: Scene, { random, emit }: Tick<Cafe>): void {
  arrive(state, scene, random);
  emit({ type: 'scene', scene });
}

function go(state: State, scene: Scene, tick: Tick<Cafe>): void {
  if (state.opening || scene === state.scene) return;
  const byDoor = scene === 'street' || state.scene === 'street';
  if (byDoor || scene === 'tree') {
    state.opening = { to: scene, ticksLeft: TICKS.swing };
    tick.emit({ type: byDoor ? 'door' : 'secret' });
  } else {
    enter(state, scene, tick);
  }
}

function obey(state: State, command: Command, tick: Tick<Cafe>): void {
  const { emit, random } = tick;
  switch (command.type) {
    case 'hover':
      if (state.hovered === command.target) return;
      state.hovered = command.target;
      if (!state.opening) emit({ type: ['door', 'exit'].includes(command.target) ? 'knock' : 'notice' });
      return;
    case 'leave':
      if (state.hovered === command.target) state.hovered = null;
      return;
    case 'go':
      return go(state, command.scene, tick);
    case 'back':
      if (state.scene !== 'street') go(state, 'room', tick);
      return;
    case 'view':
      state.picture = wrap(command.picture, pictureCount(state));
      state.leaf = command.picture;
      return go(state, 'gallery', tick);
    case 'browse':
      state.picture = wrap(state.picture + command.by, pictureCount(state));
      state.leaf += command.by;
      return emit({ type: 'page' });
    case 'toggle':
      state.boombox.playing = !state.boombox.playing;
      return emit({ type: 'button', key: 'toggle' });
    case 'skip':
      skip(state, command.by);
      return emit({ type: 'button', key: command.by === 1 ? 'next' : 'previous' });
    case 'missing':
      if (dropTrack(state, command.src)) emit({ type: 'missing', src: command.src });
      return;
    case 'read':
      drawQuote(state, random);
      return emit({ type: 'page' });
    case 'make':
      return beginStep(state.coffee, command.step, tick);
    case 'regrow':
      plantTree(state, random);
      return emit({ type: 'bloom' });
    case 'pet':
      state.purrTicks = TICKS.purr;
      state.strokes += 1;
      return emit({ type: 'purr' });
  }
}

export const rules: Rules<Cafe> = {
  id: ABOUT.slug,
  version: 1,
  options: optionsOf(OPTIONS, READERS),
  reads: { buttons: [] },
  endless: true,
  commands,
  targets,

  init({ options: { scene, quotes, artworks, tracks }, random }) {
    const state: State = {
      quotes: readQuotes(quotes),
      artworks,
      tracks,
      scene,
      sceneTicks: 0,
      visited: [],
      opening: null,
      hovered: null,
      boombox: { track: 0, playing: false, heading: 1, missing: [] },
      coffee: { step: 'grind', ticksLeft: 0, art: 'fern', served: 0 },
      quote: -1,
      unread: [],
      picture: 0,
      leaf: 0,
      tree: { seed: 0, ticks: 0 },
      purrTicks: 0,
      strokes: 0,
      collected: false,
    };
    arrive(state, scene, random);
    // Nothing grows behind the start screen, so a tree that opens the cafe is in bloom already.
    state.tree.ticks = TICKS.growth;
    return state;
  },

  present(state, { quotes, artworks, tracks }) {
    Object.assign(state, { quotes: readQuotes(quotes), artworks, tracks, unread: [] });
    state.quote = Math.min(state.quote, quoteCount(state) - 1);
    state.picture = Math.min(state.picture, pictureCount(state) - 1);
    state.boombox.track = Math.min(state.boombox.track, trackCount(state) - 1);
  },

  step(state, tick) {
    state.sceneTicks += 1;
    state.tree.ticks = Math.min(state.tree.ticks + 1, TICKS.growth);
    state.purrTicks = Math.max(state.purrTicks - 1, 0);
    workOn(state.coffee);
    if (state.opening && --state.opening.ticksLeft === 0) enter(state, state.opening.to, tick);
    for (const command of tick.commands) obey(state, command, tick);
  },

  snapshot(state) {
    const { scene, boombox, coffee, quote, picture } = state;
    const ownQuote = state.quotes[quote];
    const ownPicture = state.artworks[picture];
    return {
      scene,
      explored: state.visited.some((seen) => seen !== 'street' && seen !== 'room'),
      playing: boombox.playing,
      track: currentTrack(state),
      quote: { index: quote, own: ownQuote ? { ...ownQuote } : null },
      picture: { index: picture, count: pictureCount(state), own: ownPicture ? { ...ownPicture } : null },
      step: coffee.step,
      working: coffee.ticksLeft > 0,
      served: coffee.served,
      ...(scene === 'gallery' && { leaf: state.leaf }),
      ...(scene === 'keepsake' && { keepsake: keepsakeOf(state) }),
    };
  },

  result: () => null,
};
