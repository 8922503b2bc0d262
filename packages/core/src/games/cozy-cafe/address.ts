const HOST = /^(?:[\p{L}\d-]+\.)+(?:\p{L}{2,}|xn--[\w-]+)(?::\d+)?(?=[/?#]|$)/u;
/** Endings of files that a site holds. */
const FILE =
  /\.(?:a?png|avif|gif|ico|jpe?g|svg|webp|html?|php|aspx?|pdf|docx?|txt|mdx?|json|xml|mp[34]|webm)$/i;

/** Where an artwork's link leads. One that begins with a site's name gains `https://`; a path stays a path. */
export function addressOf(link: string): string {
  const written = link.trim();
  const [host] = HOST.exec(written) ?? [];
  const isSite = host !== undefined && (written[host.length] === '/' || !FILE.test(host));
  return isSite ? `https://${written}` : link;
}
