export { autopilot } from './autopilot.ts';
export { PLACES } from './course.ts';
export { BODY_IDS, centreOf, orbitAngle, spinAngle } from './orbits.ts';
export { rules } from './rules.ts';
export { sightings } from './sight.ts';
export { BODIES, SCENE, TIME } from './tuning.ts';
export type * from './types.ts';
export { separation } from './vectors.ts';
