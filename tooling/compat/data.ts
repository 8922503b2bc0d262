import { createRequire } from 'node:module';
import type { CompatStatement, SimpleSupportStatement } from '@mdn/browser-compat-data/types';
import { OLDEST, type BrowserName } from '../browser/oldest.ts';

// Twenty megabytes of JSON, which Vite need not transform.
const DATA: unknown = createRequire(import.meta.url)('@mdn/browser-compat-data');

export const BROWSERS = Object.keys(OLDEST) as BrowserName[];

/** A use of something that one of the oldest browsers lacks. */
export interface Finding {
  /** Its path in browser-compat-data, such as `api.Element.animate`. */
  feature: string;
  lacking: BrowserName[];
}

function nodeAt(path: string): Record<string, unknown> | undefined {
  const step = (node: unknown, name: string): unknown =>
    node && Object.hasOwn(node, name) ? Reflect.get(node as object, name) : undefined;
  return path.split('.').reduce(step, DATA) as Record<string, unknown> | undefined;
}

function compatOf(feature: string): CompatStatement | undefined {
  return nodeAt(`${feature}.__compat`) as CompatStatement | undefined;
}

export function isKnown(feature: string): boolean {
  return compatOf(feature) !== undefined;
}

/** The paths of the features right under a path. */
export function featuresUnder(path: string): string[] {
  return Object.keys(nodeAt(path) ?? {}).flatMap((name) => (name === '__compat' ? [] : `${path}.${name}`));
}

function hasCome(version: string | false | undefined, browser: BrowserName): boolean {
  if (!version || version === 'preview') return false;
  return version.replace('≤', '').localeCompare(OLDEST[browser], 'en', { numeric: true }) <= 0;
}

/** What the data says of a feature in the oldest version of a browser, leaving out what needs a flag. */
export function supportOf(feature: string, browser: BrowserName): SimpleSupportStatement[] {
  return [compatOf(feature)?.support[browser] ?? []]
    .flat()
    .filter(
      (each) =>
        !each.flags && hasCome(each.version_added, browser) && !hasCome(each.version_removed, browser),
    );
}

/** A partial implementation counts, unless a caller looks closer. So does a feature that the data does not know. */
export function has(browser: BrowserName, feature: string, prefix?: string): boolean {
  if (!isKnown(feature)) return true;
  return supportOf(feature, browser).some((each) => each.prefix === prefix && !each.alternative_name);
}

export function findingsWhere(feature: string, lacks: (browser: BrowserName) => boolean): Finding[] {
  const lacking = BROWSERS.filter(lacks);
  return lacking.length > 0 ? [{ feature, lacking }] : [];
}

export function check(feature: string): Finding[] {
  return findingsWhere(feature, (browser) => !has(browser, feature));
}

/** For a name that may stand for any of several features. A browser that has one of them passes. */
export function checkAny(features: string[]): Finding[] {
  const known = features.filter(isKnown);
  if (!known[0]) return [];
  return findingsWhere(known[0], (browser) => !known.some((feature) => has(browser, feature)));
}
