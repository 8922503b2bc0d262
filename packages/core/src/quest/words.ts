// How the check speaks of entities, and of what a player does with them.
import type { Move } from './proof/model/model.ts';
import { branchesOf, isGoal, type Entity, type Quest } from './quest.ts';
import type { QuestStep } from './report.ts';
import { placed } from './start.ts';
import type { Effect } from './story.ts';

const LONGEST_QUOTE = 60;

export function quoted(text: string): string {
  return JSON.stringify(text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}…` : text);
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

export function nameOf(entity: Entity): string {
  if ('name' in entity && entity.name) return quoted(entity.name);
  if (entity.kind === 'key' || entity.kind === 'door') return `the ${entity.colour} ${entity.kind}`;
  if (entity.kind === 'item') return `the item ${quoted(entity.token)}`;
  if (entity.kind === 'creature') return `the ${entity.species}`;
  return `the ${isGoal(entity) ? 'goal' : entity.kind}`;
}

/** As an order, and as what is being done. */
type Verb = readonly [string, string];

const VERBS: Partial<Record<Entity['kind'], Verb>> = {
  key: ['pick up', 'picking up'],
  item: ['pick up', 'picking up'],
  door: ['open', 'opening'],
  person: ['talk to', 'talking to'],
  sign: ['read', 'reading'],
  thing: ['use', 'using'],
  warp: ['go through', 'going through'],
  landmark: ['take the map to', 'taking the map to'],
};
const STEP_ONTO: Verb = ['step onto', 'stepping onto'];
const WALK_ON: Verb = ['walk on', 'walking on'];
const CHOOSE: Verb = ['choose', 'choosing'];

/** What a move is, as an order or as what is being done. */
export function phraseOf({ act: { entity, branch, choice } }: Move, mood: 'order' | 'doing'): string {
  const form = mood === 'order' ? 0 : 1;
  if (!entity) return WALK_ON[form];
  const chosen = branchesOf(entity)[branch ?? -1]?.choices[choice ?? -1];
  const doing = `${(VERBS[entity.kind] ?? STEP_ONTO)[form]} ${nameOf(entity)}`;
  return chosen ? `${doing} and ${CHOOSE[form]} ${quoted(chosen.text)}` : doing;
}

function inWords(effect: Effect): string {
  if (effect.type === 'end') return 'ends the game';
  if (effect.type === 'warp') return `leads to ${quoted(effect.to)}`;
  return `${effect.type}s ${effect.count > 1 ? `${effect.count} of ` : ''}${quoted(effect.token)}`;
}

function upshotOf({ act: { entity, branch, choice } }: Move): string {
  const spoken = entity ? branchesOf(entity)[branch ?? -1] : undefined;
  const effects = [...(spoken?.effects ?? []), ...(spoken?.choices[choice ?? -1]?.effects ?? [])];
  const end = effects.findIndex(({ type }) => type === 'end');
  const done = end < 0 ? effects : effects.slice(0, end + 1);
  return done.length > 0 ? `, which ${done.map(inWords).join(' and ')}` : '';
}

/** Plain walking goes unsaid, unless it is the last thing done. */
export function stepsOf(quest: Quest, moves: readonly Move[]): QuestStep[] {
  return moves
    .filter(({ act }, index) => act.entity || index === moves.length - 1)
    .map((move) => {
      const { action, entity, place, choice } = move.act;
      const text = placed(quest, capitalised(phraseOf(move, 'order')) + upshotOf(move), place);
      return { text, place, action, entity: entity?.id ?? null, from: move.cell, choice };
    });
}
