/** Marks a template as CSS, which the formatter then lays out. It gives the text as it is written. */
export const css: typeof String.raw = String.raw;
