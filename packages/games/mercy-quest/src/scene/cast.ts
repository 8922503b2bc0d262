// Draws the actors that stand on the ground or fly over it, from the back to the front.
import { clamp, lerp, type Direction, type Point, type Rectangle, type Species } from '@pocket-arcade/core';
import {
  NATURES,
  SCENE,
  SWORD,
  type Actor,
  type ActorKind,
  type Mode,
  type State,
} from '@pocket-arcade/core/mercy-quest';
import {
  drawSprite,
  easeOut,
  isBlinking,
  type Context,
  type Palette,
  type Sprite,
} from '@pocket-arcade/stage';
import { mourner } from '../art/boss.ts';
import { creature, ghost, type Feeling } from '../art/creatures.ts';
import { fallenHero, hero, swing } from '../art/hero.ts';
import { glow } from '../art/props.ts';
import { inked, oval, plain } from '../art/sprites.ts';
import { bell, door, heart, key, lamp, sign } from '../art/things.ts';
import { FIGURES, INK, drained, flash, ghostly, shocked } from '../palette.ts';
import { wakefulBoss } from './mood.ts';
import type { Moment } from './scenery.ts';
import { paintTrust, paintWishes } from './trust.ts';

/** From the middle of an actor's box down to where it stands. */
const FEET_PIXELS = 6;
const MARGIN_PIXELS = 32;
/** The hearts and the room's name reach this far down. */
const STATUS_PIXELS = 14;
const MOST_LEAN_PIXELS = 24;
/** Less than this does not show. */
const LEAST_TRUST = 0.1;

const EIGHTHS: Record<Direction, number> = { right: 0, down: 2, left: 4, up: 6 };
const GLANCES: Record<Direction, number> = { right: 1, down: 0, left: -1, up: 0 };
const STREAK_RADIANS = [0.6, 1.4, 1.9];
const FEELINGS: Partial<Record<Mode, Feeling>> = {
  sleep: 'asleep',
  hide: 'shy',
  signal: 'cross',
  attack: 'cross',
  rest: 'asleep',
  dizzy: 'hurt',
  hurt: 'hurt',
};
/** In any other mode a creature shows its face, whichever way it is turned. */
const AWAY_MODES: readonly Mode[] = ['idle', 'walk', 'chase', 'attack'];

const ALARM = `
  PPr
  Prr
  Prr
  .r.
  ...
  Prr`;
const SNORE = `
  wwww
  ..w.
  .w..
  wwww`;
const STAR = `
  .y.
  yly
  .y.`;
const SHOTS = {
  spitter: `
    .oo.
    olon
    oonn
    .nn.`,
  moth: `
    ..l..
    .lwl.
    lwwwl
    .lwl.
    ..l..`,
  tear: `
    ...c...
    ..cwc..
    ..cwc..
    .cwwwc.
    cwwwwcc
    cwwwccb
    ccwccbb
    .cbbbb.`,
};

export function placeAt({ transform: { x, y, before } }: Actor, blend: number): Point {
  return { x: Math.round(lerp(before.x, x, blend)), y: Math.round(lerp(before.y, y, blend)) };
}

/** Draws a sprite by the middle of its bottom edge. */
export function hover(
  context: Context,
  sprite: Sprite,
  palette: Palette,
  x: number,
  bottom: number,
  mirrored = false,
): void {
  drawSprite(context, sprite, palette, x - Math.floor(sprite.width / 2), bottom - sprite.height, mirrored);
}

/** Draws a figure by its feet, over its shadow. */
export function stand(
  context: Context,
  sprite: Sprite,
  palette: Palette,
  { x, y }: Point,
  lift = 0,
  mirrored = false,
): void {
  hover(context, oval(Math.min(sprite.width, 26) - (lift > 3 ? 6 : 2), 5, INK.shadow), palette, x, y + 2);
  hover(context, sprite, palette, x, y - lift, mirrored);
}

interface Pose {
  context: Context;
  actor: Actor;
  feet: Point;
  palette: Palette;
  moment: Moment;
}

function paintHero({ context, actor, feet, palette, moment }: Pose): void {
  const { state, transform, animation, invincibility } = actor;
  const { facing, velocity } = transform;
  const { mode = 'idle', ticks = 0 } = state ?? {};
  if (mode === 'fallen') return stand(context, fallenHero(), palette, feet);
  const isLeaning = mode === 'attack' || mode === 'dash' || mode === 'hurt';
  const stance = isLeaning ? 'lean' : isBlinking(animation.ticks, 0) ? 'blink' : 'walk';
  const sprite = hero(facing, isLeaning ? 1 : mode === 'walk' ? animation.frame : 0, stance);
  const frame = Math.min(Math.floor(ticks / SWORD.frameTicks), SWORD.frames - 1);
  const sword = mode === 'attack' && swing(EIGHTHS[facing] + frame - 1, STREAK_RADIANS[frame] ?? 0);
  const paintSword = (): void => {
    if (sword) hover(context, sword, palette, feet.x, feet.y - FEET_PIXELS + sword.height / 2);
  };
  for (let echo = mode === 'dash' ? Math.min(ticks >> 1, 3) : 0; echo > 0; echo--) {
    context.globalAlpha = 0.6 - 0.15 * echo;
    hover(
      context,
      sprite,
      palette,
      feet.x - 2 * echo * velocity.x,
      feet.y - 2 * echo * velocity.y,
      facing === 'left',
    );
  }
  context.globalAlpha = invincibility && mode !== 'hurt' ? 0.65 + 0.2 * Math.sin(moment.ticks / 4) : 1;
  if (facing !== 'down') paintSword();
  stand(
    context,
    sprite,
    mode === 'hurt' ? drained(flash(), moment.drain) : palette,
    feet,
    0,
    facing === 'left',
  );
  if (facing === 'down') paintSword();
  context.globalAlpha = 1;
}

/** What hangs over a creature's head: an alarm, a snore, stars, or its trust as a heart that fills. */
function paintThought(
  { context, actor, feet: { x }, palette, moment: { ticks, drain } }: Pose,
  top: number,
): void {
  const { mode, ticks: age = 0 } = actor.state ?? {};
  const trust = actor.temper?.trust ?? 0;
  if (mode === 'signal') hover(context, inked(ALARM), palette, x, top - 3 * easeOut(age / 6) + 2);
  else if (mode === 'sleep') hover(context, inked(SNORE), palette, x + 7, top + 3 - ((ticks / 16) % 4));
  else if (mode === 'dizzy' || (mode === 'rest' && !actor.species)) {
    for (const angle of [0, 2.1, 4.2].map((start) => start + ticks / 9))
      hover(context, plain(STAR), palette, x + 8 * Math.cos(angle), top + 3 + 2 * Math.sin(angle));
  } else if (trust === 1) hover(context, heart(2), palette, x, top + 1);
  else if (trust > LEAST_TRUST) paintTrust(context, { x, y: top - 9 }, trust, ticks, drain);
}

function trembleOf({ actor, moment }: Pose): number {
  return actor.state?.mode === 'signal' && moment.ticks % 6 > 2 ? 1 : 0;
}

function paintCreature(pose: Pose, species: Species): void {
  const { context, actor, feet, palette, moment } = pose;
  const { state, transform, animation, temper, id } = actor;
  const mode = state?.mode ?? 'idle';
  const calm =
    temper?.trust === 1
      ? 'glad'
      : isBlinking(animation.ticks, id)
        ? 'asleep'
        : moment.unease > 0.4
          ? 'sad'
          : 'calm';
  const isStirring = species === 'moth' ? animation.ticks % 14 > 6 : animation.frame % 2 === 1;
  const isLow = mode === 'signal' || mode === 'hide' || mode === 'sleep';
  const squash = species === 'moth' || species === 'knight' ? 0 : isLow ? 2 : mode === 'attack' ? -2 : 0;
  const isAway =
    transform.facing === 'up' && AWAY_MODES.includes(mode) && (mode !== 'idle' || calm !== 'glad');
  const body = species === 'slime' && actor.health?.most === 1 && !temper?.isGuard ? 'baby' : species;
  const look = isAway ? 'away' : (FEELINGS[mode] ?? calm);
  const sprite = creature(body, look, isStirring, GLANCES[transform.facing], squash);
  const place = { x: feet.x + trembleOf(pose), y: feet.y + 1 };
  stand(context, sprite, mode === 'hurt' ? drained(flash(), moment.drain) : palette, place, transform.lift);
  paintThought(
    pose,
    feet.y - transform.lift - sprite.height + (NATURES[species].attack === 'charge' ? 0 : 3),
  );
}

function paintBoss(pose: Pose): void {
  const { context, actor, feet, palette, moment } = pose;
  const { mode = 'sleep', ticks = 0, lastsTicks = 1 } = actor.state ?? {};
  const isSpent = mode === 'rest' || mode === 'sleep';
  const bearing = isSpent ? 'spent' : mode === 'signal' || mode === 'attack' ? 'wailing' : 'weeping';
  const sprite = mourner(bearing, actor.animation.frame % 2);
  const risen = mode === 'sleep' ? 0 : mode === 'rise' ? ticks / lastsTicks : 1;
  const lift = isSpent ? 0 : risen * (4 + 2 * Math.sin(moment.ticks / 20));
  const isStruck = (actor.invincibility?.ticksLeft ?? 0) > 22;
  context.globalAlpha = 0.25 + 0.75 * risen;
  stand(
    context,
    sprite,
    isStruck ? drained(flash(), moment.drain) : palette,
    { x: feet.x + trembleOf(pose), y: feet.y + 6 },
    lift,
  );
  context.globalAlpha = 1;
  if (mode !== 'sleep') paintThought(pose, feet.y + 6 - lift - sprite.height);
}

function paintKey({ context, actor: { colour = 'blue' }, feet, palette, moment }: Pose, lift: number): void {
  stand(context, key(colour), palette, feet, lift);
  const side = (moment.ticks >> 5) % 2 ? 1 : -1;
  hover(context, plain(STAR), palette, feet.x + 7 * side, feet.y - 10 + 4 * side);
}

function paintActor(pose: Pose): void {
  const { context, actor, feet, palette, moment } = pose;
  const { kind, species, colour = 'blue', state, trigger } = actor;
  const bob = 2 + 1.4 * Math.sin(moment.ticks / 16);
  const put = (sprite: Sprite, drop: number): void => hover(context, sprite, palette, feet.x, feet.y + drop);
  if (kind === 'player') paintHero(pose);
  else if (kind === 'creature' && species) paintCreature(pose, species);
  else if (kind === 'boss') paintBoss(pose);
  else if (kind === 'key') paintKey(pose, bob);
  else if (kind === 'heart') stand(context, heart(2), palette, feet, bob);
  else if (kind === 'door') put(door(colour), 2);
  else if (kind === 'sign') put(sign(), 2);
  else if (kind === 'checkpoint') put(lamp(state?.mode === 'lit' ? 1 + ((moment.ticks >> 4) % 2) : 0), 2);
  else if (kind === 'goal' || trigger?.goal) put(bell(Math.round(Math.sin(moment.ticks / 25))), 2);
  else if (kind === 'shot')
    stand(
      context,
      inked(SHOTS[species === 'spitter' || species === 'moth' ? species : 'tear']),
      palette,
      feet,
      3,
    );
}

/** They stand back while the boss is up, so that its attacks can be seen. */
export function paintGhosts(context: Context, state: State, { blend, camera, ticks, drain }: Moment): void {
  const palette = shocked(ghostly(), drain);
  const shown = state.ghosts.filter((actor) => isInView(actor, camera));
  context.globalAlpha = wakefulBoss(state) ? 0.25 : 1;
  for (const actor of shown.toSorted((one, other) => depthOf(one) - depthOf(other))) {
    const { species = 'slime', transform, id } = actor;
    const { x, y } = placeAt(actor, blend);
    const bottom = y + 16 - transform.lift + 1.5 * Math.sin(ticks / 22 + id);
    hover(context, glow(28), palette, x, bottom + 3);
    hover(
      context,
      ghost(species, ((ticks >> 4) + id) % 2 === 0, GLANCES[transform.facing]),
      palette,
      x,
      bottom,
    );
  }
  context.globalAlpha = 1;
}

/** An alarm at the edge of the view for each attack that is being signalled beyond it. */
export function paintAlarms(
  context: Context,
  shown: readonly Actor[],
  view: Rectangle,
  { drain }: Moment,
): void {
  for (const { state, transform } of shown) {
    const [x, y] = [transform.x - view.x, transform.y - view.y];
    if (state?.mode !== 'signal' || (x > 0 && x < view.width && y > STATUS_PIXELS && y < view.height))
      continue;
    const [left, bottom] = [clamp(x, 5, view.width - 5), clamp(y, STATUS_PIXELS + 9, view.height - 2)];
    hover(context, inked(ALARM), shocked(FIGURES, drain), left, bottom);
  }
}

/** What the view is centred on: the hero, and a little of the way to the boss once it has risen. */
export function focusOf(state: State, blend: number): Point {
  const place = placeAt(state.player, blend);
  const boss = wakefulBoss(state);
  if (!boss?.state) return place;
  const risen = boss.state.mode === 'rise' ? boss.state.ticks / boss.state.lastsTicks : 1;
  const other = placeAt(boss, blend);
  const lean = (gap: number): number =>
    Math.round(risen * clamp(gap / 3, -MOST_LEAN_PIXELS, MOST_LEAN_PIXELS));
  return { x: place.x + lean(other.x - place.x), y: place.y + lean(other.y - place.y) };
}

export function isInView({ transform: { x, y } }: Actor, camera: Point): boolean {
  return (
    Math.abs(x - camera.x - SCENE.width / 2) < SCENE.width / 2 + MARGIN_PIXELS &&
    Math.abs(y - camera.y - SCENE.height / 2) < SCENE.height / 2 + MARGIN_PIXELS
  );
}

/** Signs and lanterns can be walked through, and must not hide whoever stands in them. */
function depthOf({ kind, transform: { y } }: Actor): number {
  return kind === 'sign' || kind === 'checkpoint' ? y - FEET_PIXELS : y;
}

/** The Mourner keeps its colours to the last, as does whatever can hurt or has to be matched. */
const COLOURFAST: readonly ActorKind[] = ['boss', 'shot', 'key', 'door'];

export function paintCast(context: Context, state: State, shown: readonly Actor[], moment: Moment): void {
  for (const actor of [...shown, state.player].toSorted((one, other) => depthOf(one) - depthOf(other))) {
    const { x, y } = placeAt(actor, moment.blend);
    const palette = (COLOURFAST.includes(actor.kind) ? shocked : drained)(FIGURES, moment.drain);
    const trust = actor.temper?.trust ?? 0;
    if (trust > LEAST_TRUST && trust < 1)
      paintWishes(context, placeAt(state.player, moment.blend), { x, y }, moment.ticks, moment.drain);
    paintActor({ context, actor, feet: { x, y: y + FEET_PIXELS }, palette, moment });
  }
}
