/**
 * How far a request's page is believed. A `trusted` one is the owner's, and speaks for the account that is
 * signed in. A `guest` may play, but its cookies count for nothing. A `stranger` is refused.
 */
export type Trust = 'trusted' | 'guest' | 'stranger';

const THIS_MACHINE = /^https?:\/\/(localhost|127\.0\.0\.1|\[::1\])(:\d+)?$/;

function isSameSite({ headers, url }: Request, origin: string): boolean {
  const site = headers.get('sec-fetch-site');
  if (site) return site === 'same-origin';
  // Browsers send no such header over plain HTTP. Nor do they let a page set these.
  const hosts = [headers.get('x-forwarded-host'), headers.get('host'), new URL(url).host];
  return URL.canParse(origin) && hosts.includes(new URL(origin).host);
}

export function trustOf(request: Request, origins: readonly string[]): Trust {
  const origin = request.headers.get('origin');
  if (!origin || origins.includes(origin) || isSameSite(request, origin)) return 'trusted';
  const isWelcome = origins.length === 0 ? THIS_MACHINE.test(origin) : origins.includes('*');
  return isWelcome ? 'guest' : 'stranger';
}
