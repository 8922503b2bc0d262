const B = 'v32a14 14 0 1 0 0-.1';
const U = 'v15a13 13 0 0 0 26 0V26';

/** The words that are drawn, by their keys in the text: one round stroke, in which every bowl is a bubble. */
export const LETTERING: Record<'name' | 'won', string> = {
  name: `M8 8${B}M50 26${U}M91 8${B}M134 8${B}M177 8v38q0 8 7 8M196 40h27a14 14 0 1 0-4 10M256 29c-20-11-28 8-10 11s10 21-11 11`,
  won: `M8 8v10a14 14 0 0 0 28 0V8M22 32v22M56 26a14 14 0 1 0 .1 0M84 26${U}M138 8v35a11 11 0 0 0 22 0V24v19a11 11 0 0 0 22 0V8M198 28v26M198 12v.1M214 54V39a13 13 0 0 1 26 0v15M257 8v30M257 54v.1`,
};
