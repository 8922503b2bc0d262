/** Stands for the page's own site, which only a path can lead to. */
const OWN_SITE = 'https://own.invalid';

/** What an address opens: a page of this site, one of another, or a mail or phone app. Null if it is no link. */
export function linkKind(url: string | undefined): 'path' | 'site' | 'app' | null {
  try {
    const { origin, protocol } = new URL(url?.trim() || 'none:', OWN_SITE);
    if (origin === OWN_SITE) return 'path';
    return /^https?:$/.test(protocol) ? 'site' : /^(mailto|tel):$/.test(protocol) ? 'app' : null;
  } catch {
    return null;
  }
}
