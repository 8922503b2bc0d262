/** The oldest browsers in which the games and the editor work, under browser-compat-data's names for them. */
export const OLDEST = { safari: '16.5', safari_ios: '16.5', chrome: '112', firefox: '121' } as const;

export type BrowserName = keyof typeof OLDEST;
