// What a town shows of a profile.
import { linkKind } from '../profile/link.ts';
import type { Profile, ProfileLink, Work } from '../profile/profile.ts';
import { STORY_LIMITS } from '../quest/kinds.ts';
import type { ShownWork } from '../quest/story.ts';

export interface Contents extends Profile {
  works: readonly ShownWork[];
  skills: readonly string[];
  links: readonly ProfileLink[];
}

function isLink(url: string = ''): boolean {
  return linkKind(url) !== null && url.length <= STORY_LIMITS.address;
}

/** A work keeps its own id, unless an earlier one has it. */
function shown(works: readonly Work[]): ShownWork[] {
  const owned = new Set(works.map(({ id }) => id));
  const used = new Set<string>();
  return works.map(({ id = '', ...rest }, index) => {
    const work = { id, ...rest };
    if (!id || used.has(id)) {
      work.id = `work-${index + 1}`;
      while (owned.has(work.id)) work.id += '+';
    }
    used.add(work.id);
    if (!isLink(work.url)) delete work.url;
    return work;
  });
}

export function contentsOf({ works = [], skills = [], links = [], ...profile }: Profile): Contents {
  return {
    ...profile,
    works: shown(works),
    skills: skills.filter((skill) => skill.trim()),
    links: links.filter(({ url }) => isLink(url)),
  };
}
