// The numbers of walking and talking are in adventure/tuning.ts, and a town's are in town/.

/** The seed of the town of a host that gives none. */
export const TOWN_SEED = 1;
