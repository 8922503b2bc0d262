import { PROFILE_VERSION } from '@pocket-arcade/core';
import { isBlank, isObject, kindOf } from './entry.ts';

const PACKAGE_FIELDS = [
  'dependencies',
  'devDependencies',
  'scripts',
  'main',
  'exports',
  'private',
  'license',
];
/** Fields that only our format has at the top. */
const OWN_FIELDS = ['headline', 'about', 'portrait', 'links', 'works'];
/** Fields by which a résumé is known, even if what belongs in `basics` stands at the top. */
const RESUME_FIELDS = ['work', 'experience', 'projects', 'publications', 'education', 'label', 'summary'];

function refusal(what: string): Error {
  return new Error(`This is ${what}, and not a résumé or a profile.`);
}

function isRelease(version: unknown): boolean {
  return typeof version === 'string' && /^\d+\.\d+\.\d/.test(version);
}

function checkVersion(written: unknown): void {
  const version = typeof written === 'string' ? Number(written) : written;
  if (isBlank(written) || version === PROFILE_VERSION) return;
  if (typeof version === 'number' && version > PROFILE_VERSION)
    throw new Error(
      `This profile is of version ${version}, and this release reads only version ${PROFILE_VERSION}. Update pocket-arcade.`,
    );
  throw new Error(`version must be the number ${PROFILE_VERSION}, or be left out.`);
}

/** Tells a résumé from a profile, or throws a sentence that says what else the JSON is. */
export function formatOf(json: unknown): 'resume' | 'profile' {
  if (!isObject(json)) throw refusal(kindOf(json));
  const has = (...keys: string[]): boolean => keys.some((key) => key in json);
  if (has('basics')) return 'resume';
  if (typeof json['format'] === 'string' && json['format'].startsWith('pocket-arcade/'))
    throw refusal('a level');
  if (has('tilesets', 'layers')) throw refusal('a Tiled map');
  if (has('employment') && has('info', 'contact'))
    throw new Error('This is a résumé in the FRESH format. Convert it to JSON Resume first.');
  if (!has(...OWN_FIELDS)) {
    if (has(...RESUME_FIELDS) && has('name')) return 'resume';
    if (has(...PACKAGE_FIELDS) || (has('name') && isRelease(json['version'])))
      throw refusal('a package.json');
    if (!has('name')) throw refusal('JSON with neither "basics" nor "name"');
  }
  checkVersion(json['version']);
  const isBare = Object.keys(json).every((key) => ['$schema', 'version', 'name'].includes(key));
  if (isBare || has(...OWN_FIELDS, 'skills')) return 'profile';
  throw refusal('JSON with a "name" but no "basics" or "works"');
}
