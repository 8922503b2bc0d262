/** What an address opens: a page of this site, one of another, or a mail or phone app. Null if it is no link. */
export function linkKind(url: string = ''): 'path' | 'site' | 'app' | null {
  // A browser reads an address without its line breaks and tabs.
  const address = url.replaceAll(/[\t\n\r]/g, '').trim();
  if (/^(https?:|[/\\]{2})/i.test(address)) return 'site';
  if (/^(mailto|tel):/i.test(address)) return 'app';
  const hasScheme = /^[^/?#]*:/.test(address);
  return hasScheme || address === '' ? null : 'path';
}

const HOST = /^(?:[\p{L}\d-]+\.)+(?:\p{L}{2,}|xn--[\w-]+)(?::\d+)?(?=[/?#]|$)/u;
/** Endings of files that a site holds. Of these only .md is also a country's. */
const FILE =
  /\.(?:a?png|avif|gif|ico|jpe?g|svg|webp|html?|php|aspx?|pdf|docx?|txt|mdx?|json|xml|mp[34]|webm)$/i;

export function namesFile(path: string): boolean {
  return FILE.test(path);
}

/**
 * Adds `https://` to an address that begins with a site's name, and not with a file's or a folder's.
 * A name alone may be a site for a link, but never for a picture.
 */
export function withScheme(address: string, use: 'link' | 'picture' = 'link'): string {
  const written = address.trim();
  const [host] = HOST.exec(written) ?? [];
  const isSite = host !== undefined && (written[host.length] === '/' || (use === 'link' && !namesFile(host)));
  return isSite ? `https://${written}` : address;
}
