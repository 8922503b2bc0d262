// A world may be a stranger's, so its links say where they lead and its pictures tell no other site of a visitor.
import { linkKind } from '@pocket-arcade/core';
import type { State } from '@pocket-arcade/core/adventure';
import type { Owner } from '@pocket-arcade/stage';
import { guideOf } from './guide.ts';

const LONGEST_ADDRESS_SHOWN = 60;

function addressOf(url: string): URL | undefined {
  try {
    return new URL(url, document.baseURI);
  } catch {
    return undefined;
  }
}

/** A site's whole name, as the browser reads it, or else the start of the address. */
export function destinationOf(url: string): string {
  const site = linkKind(url) === 'site' && addressOf(url)?.host;
  const address = url.trim().replace(/^(mailto|tel):/i, '');
  return (
    site || (address.length > LONGEST_ADDRESS_SHOWN ? `${address.slice(0, LONGEST_ADDRESS_SHOWN)}…` : address)
  );
}

/** The other site that a picture would come from, while neither the host nor the player has agreed to it. */
export function unaskedSiteOf(
  picture: string | undefined,
  owner: Owner | null,
  state: State,
): string | undefined {
  if (!picture || guideOf(state).pictures.has(picture)) return undefined;
  if (owner?.portrait === picture || owner?.works.some((work) => work.picture === picture)) return undefined;
  const { origin, host } = addressOf(picture) ?? {};
  return (origin !== location.origin && host) || undefined;
}
