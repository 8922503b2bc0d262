// Draws whoever fights: the hero with the sword, the creatures and their ghosts, and the boss.
import {
  FEET_PIXELS,
  FIGURES,
  STAR,
  drained,
  flash,
  glow,
  heart,
  hover,
  inked,
  isInView,
  paintHero,
  placeAt,
  plain,
  shocked,
  stand,
  type Moment,
  type Pose,
} from '@pocket-arcade/adventure';
import { clamp, type Direction, type Point, type Rectangle, type Species } from '@pocket-arcade/core';
import { NATURES, SWORD, type Actor, type Mode, type State } from '@pocket-arcade/core/adventure';
import { easeOut, isBlinking, type Context } from '@pocket-arcade/stage';
import { mourner } from '../art/boss.ts';
import { creature, ghost, type Feeling } from '../art/creatures.ts';
import { swing } from '../art/sword.ts';
import { ghostly } from '../palette.ts';
import { wakefulBoss } from './mood.ts';
import { paintTrust, paintWishes } from './trust.ts';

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

function paintSwordsman(pose: Pose): void {
  const { context, actor, feet, palette } = pose;
  const { facing } = actor.transform;
  const frame = Math.min(Math.floor((actor.state?.ticks ?? 0) / SWORD.frameTicks), SWORD.frames - 1);
  const sword = swing(EIGHTHS[facing] + frame - 1, STREAK_RADIANS[frame] ?? 0);
  if (facing === 'down') paintHero(pose);
  hover(context, sword, palette, feet.x, feet.y - FEET_PIXELS + sword.height / 2);
  if (facing !== 'down') paintHero(pose);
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
  stand(
    context,
    sprite,
    mode === 'hurt' ? drained(flash(FIGURES), moment.drain) : palette,
    place,
    transform.lift,
  );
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
    isStruck ? drained(flash(FIGURES), moment.drain) : palette,
    { x: feet.x + trembleOf(pose), y: feet.y + 6 },
    lift,
  );
  context.globalAlpha = 1;
  if (mode !== 'sleep') paintThought(pose, feet.y + 6 - lift - sprite.height);
}

/** Says whether the actor was one. */
export function paintFighter(pose: Pose, { player }: State): boolean {
  const { context, actor, feet, palette, moment } = pose;
  const { kind, species, state, temper } = actor;
  const { blend, ticks, drain } = moment;
  if (temper && temper.trust > LEAST_TRUST && temper.trust < 1)
    paintWishes(context, placeAt(player, blend), placeAt(actor, blend), ticks, drain);
  if (kind === 'player' && state?.mode === 'attack') paintSwordsman(pose);
  else if (kind === 'creature' && species) paintCreature(pose, species);
  else if (kind === 'boss') paintBoss(pose);
  else if (kind === 'shot')
    stand(
      context,
      inked(SHOTS[species === 'spitter' || species === 'moth' ? species : 'tear']),
      palette,
      feet,
      3,
    );
  else return false;
  return true;
}

/** They stand back while the boss is up, so that its attacks can be seen. */
export function paintGhosts(context: Context, state: State, { blend, camera, ticks, drain }: Moment): void {
  const palette = shocked(ghostly(), drain);
  const shown = state.ghosts.filter((actor) => isInView(actor, camera));
  context.globalAlpha = wakefulBoss(state) ? 0.25 : 1;
  for (const actor of shown.toSorted((one, other) => one.transform.y - other.transform.y)) {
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

/** The view leans a little of the way to the boss, once it has risen. */
export function leanOf(state: State, blend: number): Point {
  const boss = wakefulBoss(state);
  if (!boss?.state) return { x: 0, y: 0 };
  const risen = boss.state.mode === 'rise' ? boss.state.ticks / boss.state.lastsTicks : 1;
  const [place, other] = [placeAt(state.player, blend), placeAt(boss, blend)];
  const lean = (gap: number): number =>
    Math.round(risen * clamp(gap / 3, -MOST_LEAN_PIXELS, MOST_LEAN_PIXELS));
  return { x: lean(other.x - place.x), y: lean(other.y - place.y) };
}
