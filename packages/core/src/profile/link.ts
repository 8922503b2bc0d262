/** What an address opens: a page of this site, one of another, or a mail or phone app. Null if it is no link. */
export function linkKind(url: string = ''): 'path' | 'site' | 'app' | null {
  // A browser reads an address without its line breaks and tabs.
  const address = url.replaceAll(/[\t\n\r]/g, '').trim();
  if (/^(https?:|[/\\]{2})/i.test(address)) return 'site';
  if (/^(mailto|tel):/i.test(address)) return 'app';
  const hasScheme = /^[^/?#]*:/.test(address);
  return hasScheme || address === '' ? null : 'path';
}
