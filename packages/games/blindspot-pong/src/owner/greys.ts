/** The operands of the halftone's arithmetic. None of them is left in its result. */
export const GREYS = { black: '#000', threshold: '#080808', middle: '#808080', white: '#fff' } as const;
