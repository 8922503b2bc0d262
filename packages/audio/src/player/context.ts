// The page has one AudioContext. It sleeps while no game is sounding and closes with the last one.
let context: AudioContext | null = null;
const users = new Map<object, 'sounding' | 'silent'>();

/**
 * Chromium holds the page up for some 40 ms while it starts its sound service for a first AudioContext.
 * Naming the default output pays for that in a task of its own, so the press of Play does not.
 * It makes no sound, and asks for no permission.
 */
export function warmUp(): void {
  new Audio().setSinkId?.('default').catch(() => {});
}

/** Call this from a gesture: iOS lets a context that a phone call interrupted resume only there. */
export function wakeContext(user: object): AudioContext {
  context ??= new AudioContext();
  users.set(user, 'sounding');
  if (context.state !== 'running') context.resume().catch(() => {});
  return context;
}

function sleepIfUnused(): void {
  if (![...users.values()].includes('sounding')) context?.suspend().catch(() => {});
}

export function restContext(user: object): void {
  if (!users.has(user)) return;
  users.set(user, 'silent');
  sleepIfUnused();
}

export function leaveContext(user: object): void {
  if (!users.delete(user)) return;
  if (users.size > 0) return sleepIfUnused();
  context?.close().catch(() => {});
  context = null;
}
