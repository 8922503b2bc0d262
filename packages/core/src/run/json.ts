/** A copy that has been through JSON, as whatever is stored or sent has. */
export function viaJson<Value>(value: Value): Value {
  return JSON.parse(JSON.stringify(value)) as Value;
}

/** Whether two pieces of plain JSON are equal. A database may hand an object's keys back in any order. */
export function isSame(one: unknown, other: unknown): boolean {
  if (one === other) return true;
  if (!(one && other && typeof one === 'object' && typeof other === 'object')) return false;
  const keys = Object.keys(one);
  return (
    Array.isArray(one) === Array.isArray(other) &&
    keys.length === Object.keys(other).length &&
    keys.every((key) => isSame(Reflect.get(one, key), Reflect.get(other, key)))
  );
}

/** A short name for some JSON, by FNV-1a. It tells things apart, and is no defence against a forger. */
export function hashOf(value: unknown): string {
  const content = JSON.stringify(value);
  let hash = 0x811c9dc5;
  for (let index = 0; index < content.length; index++)
    hash = Math.imul(hash ^ content.charCodeAt(index), 0x01000193);
  return (hash >>> 0).toString(36);
}
