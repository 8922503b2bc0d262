// Which games are ranked, and with which options.
import { isDeepStrictEqual } from 'node:util';
import { record, type Rules, type Types } from '@pocket-arcade/core';
import { titles, type Listing } from '@pocket-arcade/core/titles';
import { Refusal, messageOf } from './refusal.ts';
import type { FullSettings } from './settings.ts';

type Options = Record<string, unknown>;

export interface Game {
  rules: Rules<Types>;
  /** The length of its longest ranked options, as a replay holds them. */
  optionBytes: number;
  /** Gives our own copy of a stranger's options, which are compared and never parsed, or refuses them. */
  rankedOptions(sent: Options): Options;
}

export function titleOf(slug: string): Listing {
  const title = titles.find((each) => each.slug === slug);
  if (!title) throw new Refusal(404, `There is no game called ${JSON.stringify(slug.slice(0, 40))}.`);
  return title;
}

export async function loadRanked(title: Listing): Promise<Rules<Types>> {
  const { rules } = await title.load();
  if (!rules.scoring) throw new Refusal(404, `${title.name} keeps no scores.`);
  return rules;
}

/** Options as a replay holds them: whole, and without their presentation. */
function asRecorded(rules: Rules<Types>, options: object): Options {
  return record(rules, () => ({}), { seed: 0, ticks: 0, options }).options as Options;
}

function readOwnSet({ options: fields }: Listing, rules: Rules<Types>, options: object): Options {
  for (const [name, value] of Object.entries(options)) {
    const field = fields[name];
    if (!field) throw new Error(`There is no option called ${name}.`);
    if (field.skips && value !== field.initial)
      throw new Error(`${name} skips ahead, so it cannot be ranked.`);
  }
  return asRecorded(rules, options);
}

async function loadGame(title: Listing, ownSets: readonly object[] = []): Promise<Game> {
  const rules = await loadRanked(title);
  const sets = [{}, ...ownSets].map((options) => readOwnSet(title, rules, options));
  const written = JSON.parse(JSON.stringify(sets)) as [Options, ...Options[]];
  const [defaults] = written;
  const names = Object.keys(defaults);
  const chosen = names.filter((name) => title.options[name]?.visitor);
  const fixed = names.filter((name) => !chosen.includes(name));

  return {
    rules,
    optionBytes: Math.max(...written.map((set) => Buffer.byteLength(JSON.stringify(set)))),
    rankedOptions(sent) {
      // A page of an earlier release leaves out the options that have been added since.
      const valueOf = (name: string): unknown => sent[name] ?? defaults[name];
      const differences = (set: Options): string[] =>
        fixed.filter((name) => !isDeepStrictEqual(valueOf(name), set[name]));
      const set = sets[written.findIndex((each) => differences(each).length === 0)];
      if (set) return { ...set, ...Object.fromEntries(chosen.map((name) => [name, valueOf(name)])) };
      throw new Refusal(
        422,
        `This server does not rank ${title.name} with this ${differences(defaults).join(' and ')}. Its owner can add it to the options setting.`,
      );
    },
  };
}

/** Each game's rules are loaded when it is first asked for. */
export function createGames(options: FullSettings['options']): (slug: string) => Promise<Game> {
  const games = new Map<string, Promise<Game>>();
  return (slug) => {
    const game = games.get(slug) ?? loadGame(titleOf(slug), options[slug]);
    games.set(slug, game);
    return game;
  };
}

/** Gives the length of the owner's longest options. It tells of a mistake in them before a visitor meets it. */
export async function measureOwnOptions(options: FullSettings['options']): Promise<number> {
  let most = 0;
  for (const [slug, sets] of Object.entries(options)) {
    try {
      most = Math.max(most, (await loadGame(titleOf(slug), sets)).optionBytes);
    } catch (cause) {
      throw new Error(`options.${slug}: ${messageOf(cause)}`, { cause });
    }
  }
  return most;
}
