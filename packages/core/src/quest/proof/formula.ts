// Conditions on the counts of tokens, joined by "all" and "any".

export type Counts = Uint16Array;

/** With `has`, at least `count` of the token. Without, fewer. */
export interface Literal {
  parts: null;
  size: number;
  token: number;
  count: number;
  has: boolean;
}

interface Join {
  parts: readonly Formula[];
  /** What it costs to work out. */
  size: number;
  isAll: boolean;
}

export type Formula = Literal | Join;

export const ALWAYS: Formula = { parts: [], size: 1, isAll: true };
export const NEVER: Formula = { parts: [], size: 1, isAll: false };

/** At least `count` of a token of which there can be `most`. */
export function atLeast(token: number, count: number, most: number): Formula {
  if (count <= 0) return ALWAYS;
  return count > most ? NEVER : { parts: null, size: 1, token, count, has: true };
}

function join(isAll: boolean, formulas: readonly Formula[]): Formula {
  const [empty, decisive] = isAll ? [ALWAYS, NEVER] : [NEVER, ALWAYS];
  const parts: Formula[] = [];
  let size = 1;
  for (const formula of formulas) {
    if (formula === decisive) return decisive;
    for (const part of formula.parts && formula.isAll === isAll ? formula.parts : [formula]) {
      parts.push(part);
      size += part.size;
    }
  }
  return parts.length > 1 ? { parts, size, isAll } : (parts[0] ?? empty);
}

export function all(formulas: readonly Formula[]): Formula {
  return join(true, formulas);
}

export function any(formulas: readonly Formula[]): Formula {
  return join(false, formulas);
}

export function not(formula: Formula): Formula {
  return formula.parts ? join(!formula.isAll, formula.parts.map(not)) : { ...formula, has: !formula.has };
}

/** The literals that must each hold for the formula to. */
export function musts(formula: Formula): Literal[] {
  if (!formula.parts) return [formula];
  return formula.isAll ? formula.parts.filter((part) => !part.parts) : [];
}

/** Takes out what a formula's own musts already decide, so that it seems to depend on no more than it does. */
export function tidy(formula: Formula): Formula {
  if (!formula.parts || !formula.isAll || formula === ALWAYS) return formula;
  const known = musts(formula);
  const [lowest, beyond] = [new Map<number, number>(), new Map<number, number>()];
  for (const { token, count, has } of known) {
    if (has) lowest.set(token, Math.max(count, lowest.get(token) ?? 0));
    else beyond.set(token, Math.min(count, beyond.get(token) ?? Infinity));
  }
  function reduce(part: Formula): Formula {
    if (part.parts) return join(part.isAll, part.parts.map(reduce));
    if ((lowest.get(part.token) ?? 0) >= part.count) return part.has ? ALWAYS : NEVER;
    if ((beyond.get(part.token) ?? Infinity) <= part.count) return part.has ? NEVER : ALWAYS;
    return part;
  }
  for (const [token, count] of lowest) if (count >= (beyond.get(token) ?? Infinity)) return NEVER;
  return all([...known, ...formula.parts.filter((part) => part.parts).map(reduce)]);
}

/** Whether it holds for all counts from `floor` to `ceiling`, as far as each literal alone can tell. */
export function isSure(formula: Formula, floor: Counts, ceiling: Counts): boolean {
  if (!formula.parts) {
    const { token, count, has } = formula;
    return has ? (floor[token] ?? 0) >= count : (ceiling[token] ?? 0) < count;
  }
  for (const part of formula.parts) if (isSure(part, floor, ceiling) !== formula.isAll) return !formula.isAll;
  return formula.isAll;
}

export function isPossible(formula: Formula, floor: Counts, ceiling: Counts): boolean {
  return isSure(formula, ceiling, floor);
}

export function isTrue(formula: Formula, counts: Counts): boolean {
  return isSure(formula, counts, counts);
}

/** The literals on which a formula still depends, for counts from `floor` to `ceiling`. */
export function openLiterals(
  formula: Formula,
  floor: Counts,
  ceiling: Counts,
  found: Literal[] = [],
): Literal[] {
  if (isSure(formula, floor, ceiling) || !isPossible(formula, floor, ceiling)) return found;
  if (formula.parts) for (const part of formula.parts) openLiterals(part, floor, ceiling, found);
  else found.push(formula);
  return found;
}

export function literalsOf(formula: Formula): Literal[] {
  return formula.parts ? formula.parts.flatMap(literalsOf) : [formula];
}
