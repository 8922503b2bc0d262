import { isSame, type Profile } from '@pocket-arcade/core';
import {
  TOWN_SEED,
  readTown,
  toLetProfile,
  townInSteps,
  type Options,
  type Town,
  type TownWords,
} from '@pocket-arcade/core/portfolio-town';
import { finishInTasks, nextTask, part, type CommonProps, type Part } from '@pocket-arcade/stage';
import { wordsIn } from './text.ts';

export const played: Part<typeof import('./played.ts')> = part(() => import('./played.ts'));
export const owned: Part<typeof import('./owned.ts')> = part(() => import('./owned.ts'));

interface Plan {
  profile: Profile;
  seed: number;
  words: TownWords;
}

type Built = Part<Pick<Options, 'level'>>;

/** A host may render an equal profile as a new object each time, for each of a few games. */
const RECENT_KEPT = 4;
let recent: { plan: Plan; built: Built }[] = [];
const byProps = new WeakMap<object, Built>();

/** Making a town takes a few tasks. Reading it and beginning a run in it are one each. */
async function build({ profile, seed, words }: Plan): Promise<Pick<Options, 'level'>> {
  const town = await finishInTasks(townInSteps(profile, { seed, words }));
  await nextTask();
  const level = readTown(town);
  await nextTask();
  return { level };
}

function builtFor(plan: Plan): Built {
  const known = recent.find((each) => isSame(each.plan, plan));
  if (known) return known.built;
  let building: ReturnType<typeof build> | undefined;
  const built = part(() => (building ??= build(plan)));
  recent = [{ plan, built }, ...recent].slice(0, RECENT_KEPT);
  return built;
}

/** The town of the host's profile, unless it gives a world. A replay brings its own, whatever the profile is. */
export function optionsFrom(props: Partial<Options> & CommonProps<Town>): Built | undefined {
  const { level, replay, profile, seed = TOWN_SEED, text } = props;
  if (level !== undefined && level !== null) return undefined;
  const { town: words, vacant } = wordsIn(replay ? undefined : text);
  const built =
    byProps.get(props) ??
    builtFor({ profile: (replay ? undefined : profile) ?? toLetProfile(vacant), seed, words });
  byProps.set(props, built);
  return built;
}
