import { PROFILE_LIMITS, linkKind, type ProfileLink } from '@pocket-arcade/core';
import { checkCount, isObject, type Entry } from '../entry.ts';
import type { Reader } from './reader.ts';

const CONTACT_NETWORK = /^(?:[eg]?-?mail|(?:tele)?phone|tel|mobile|sms|address)$/i;

/** What to call a link that has no name. */
function siteName(url: string): string {
  return linkKind(url) === 'site' ? new URL(url, 'https://example.org').hostname.replace(/^www\./, '') : url;
}

function readAccount(account: Entry, reader: Reader): ProfileLink {
  if (!isObject(account.value)) {
    const url = reader.address(account, 'link');
    return { label: siteName(url), url };
  }
  const network = reader.line(account.field('network', 'name', 'label'));
  const username = account.field('username');
  const address = account.field('url', 'website', 'link');
  if (CONTACT_NETWORK.test(network)) {
    reader.notes.add('private', account.place);
    return { label: network, url: '' };
  }
  if (address.isBlank && !username.isBlank) reader.notes.add('unlinked', account.place);
  const url = reader.address(address, 'link');
  return { label: network || siteName(url), url };
}

/** The owner's site and then their accounts, each address once. */
export function readLinks(basics: Entry, reader: Reader): ProfileLink[] {
  const site = { label: 'Website', url: reader.address(basics.field('url', 'website'), 'link') };
  const accounts = basics
    .field('profiles')
    .items()
    .map((account) => readAccount(account, reader));
  const links = [site, ...accounts].filter(({ url }) => url !== '');
  // An account's own name says more than "Website", so the later label stands.
  const byAddress = new Map(links.map((link) => [link.url.replace(/\/$/, ''), link]));
  return checkCount([...byAddress.values()], PROFILE_LIMITS.links, 'links');
}
