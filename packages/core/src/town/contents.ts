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
  return works.map(({ url, ...work }, index) => {
    let id = work.id ?? '';
    if (!id || used.has(id)) for (id = `work-${index + 1}`; owned.has(id);) id += '+';
    used.add(id);
    return { ...work, id, ...(isLink(url) && { url }) };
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
