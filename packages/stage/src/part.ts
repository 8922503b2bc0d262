/** Code that a page loads only once it is wanted. */
export interface Part<Module> {
  load(): Promise<Module>;
  /** Undefined until it has loaded. */
  get(): Module | undefined;
}

/** Takes a function that does nothing but `import()`. A load that fails is tried again by the next. */
export function part<Module>(fetch: () => Promise<Module>): Part<Module> {
  let loaded: Module | undefined;
  return { load: async () => (loaded ??= await fetch()), get: () => loaded };
}

/** Null when all of them are there already. */
export function loadParts(...parts: (Part<unknown> | false | undefined)[]): Promise<unknown> | null {
  const missing = parts.flatMap((each) => (each && !each.get() ? [each.load()] : []));
  return missing.length > 0 ? Promise.all(missing) : null;
}
