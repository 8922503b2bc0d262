export { ABOUT } from './about.ts';
export { autopilot } from './autopilot.ts';
export { BODY_IDS, centreOf, orbitAngle, spinAngle } from './orbits.ts';
export { OPTIONS } from './options.ts';
export { rules } from './rules.ts';
export { sightings } from './sight.ts';
export { BODIES, PLACES, SCENE, TIME } from './tuning.ts';
export type * from './types.ts';
export { separation } from './vectors.ts';
