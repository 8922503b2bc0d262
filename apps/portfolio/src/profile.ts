import { readFileSync } from 'node:fs';
import { readProfile, type Profile } from 'pocket-arcade/profile';

/**
 * Whose site this is: `profile.json`, or the file that `PROFILE` names. It may be a JSON Resume too.
 * This runs as the site is built, so nothing but the profile reaches a browser.
 */
export function loadProfile(): Profile {
  return readProfile(readFileSync(process.env['PROFILE'] ?? 'profile.json')).profile;
}
