/** `putDown` becomes "put down". */
export function inWords(name: string): string {
  return name.replaceAll(/(?<=[a-z])\d+|(?<=.)[A-Z]/g, (start) => ` ${start.toLowerCase()}`);
}

/** `putDown` becomes "Put down". */
export function asLabel(name: string): string {
  return inWords(name).replace(/^./, (first) => first.toUpperCase());
}
