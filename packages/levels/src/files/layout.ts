/** JSON on one line, with a space after each comma and colon. */
export function inline(value: unknown): string {
  if (Array.isArray(value)) return `[${value.map(inline).join(', ')}]`;
  if (typeof value !== 'object' || value === null) return JSON.stringify(value);
  const fields = fieldsOf(value, inline);
  return fields.length > 0 ? `{ ${fields.join(', ')} }` : '{}';
}

export function fieldsOf(object: object, write: (value: unknown, name: string) => string): string[] {
  return Object.entries(object).flatMap(([name, value]) =>
    value === undefined ? [] : `${JSON.stringify(name)}: ${write(value, name)}`,
  );
}

/** One item a line, between brackets. */
export function block(brackets: '[]' | '{}', items: readonly string[]): string {
  if (items.length === 0) return brackets;
  return `${brackets[0]}\n${items.join(',\n').replaceAll(/^(?<![\u2028\u2029])/gm, '  ')}\n${brackets[1]}`;
}

/** The names of the fields in some JSON that did not come through into what was read from it. */
export function lostFields(json: unknown, read: unknown, path = ''): string[] {
  if (typeof json !== 'object' || json === null || typeof read !== 'object' || read === null) return [];
  return Object.entries(json).flatMap(([name, value]) => {
    if (Object.hasOwn(read, name)) return lostFields(value, Reflect.get(read, name), `${path}${name}.`);
    // A world leaves out the fields that it does not use.
    const isEmpty =
      value === false || value === '' || value === null || (Array.isArray(value) && value.length === 0);
    return name === '$schema' || isEmpty ? [] : path + name;
  });
}
