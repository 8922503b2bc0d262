const YEAR = /(?<!\d)(?:19|20)\d\d(?=(?:\d{2}){0,2}(?!\d))/;
const TEMPLATE = /^y{4}/i;
const ONGOING = /^(?:present|current|now|ongoing|today)$/i;

/** The year of a date in any order or language. What has none, such as "Summer", stays as it is. */
export function yearOf(date: string): string {
  return TEMPLATE.test(date) ? '' : (YEAR.exec(date)?.[0] ?? date);
}

/** "2019–2021", "2021" or "2021–present". In JSON Resume, what has no end still goes on. */
export function periodOf(start: string, end: string): string {
  const from = yearOf(start);
  const to = ONGOING.test(end) ? '' : yearOf(end);
  if (from === '' || from === to) return to;
  return `${from}–${to || 'present'}`;
}
