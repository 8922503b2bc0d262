// Loaded before anything else in the test page. It puts the frame clock and the date in the test's
// hands, and counts what a game has asked the browser for and not given back.

const LONGEST_ENTRANCE_MILLISECONDS = 1000;

const frameRequests = new Map<number, FrameRequestCallback>();
const timers = new Set<number>();
const observers = new Set<object>();
const listeners = new Set<{ target: EventTarget; type: string; listener: unknown }>();
const glContexts = new Set<WebGLRenderingContext>();
const images: HTMLImageElement[] = [];
const audioContexts: AudioContext[] = [];
let lastRequest = 0;
let frameTime = 0;

/** Looks into shadow roots too. */
function findAll(selector: string, within: ParentNode = document): Element[] {
  const trees = [...within.querySelectorAll('*')].flatMap(({ shadowRoot }) => shadowRoot ?? []);
  return [...within.querySelectorAll(selector), ...trees.flatMap((tree) => findAll(selector, tree))];
}

export const probes = {
  findAll,
  date: new Date(2030, 5, 15, 10, 30).getTime(),
  audioContexts,
  soundsStarted: 0,
  violations: [] as string[],

  /** Runs one animation frame, `milliseconds` after the one before. */
  frame(milliseconds: number): void {
    frameTime += milliseconds;
    const due = [...frameRequests.values()];
    frameRequests.clear();
    for (const callback of due) callback(frameTime);
  },

  /** Resolves once every picture has come or failed, and has had the tasks that a game takes to make it small. */
  async picturesLoaded(): Promise<void> {
    const all = (): HTMLImageElement[] => [...images, ...(findAll('img') as HTMLImageElement[])];
    const aTask = (): Promise<void> => new Promise((resolve) => realTimeout(resolve, 1));
    while (all().some(({ complete }) => !complete)) await aTask();
    for (let left = Math.min(all().length, 16) + 2; left > 0; left--) await aTask();
  },

  held: () => ({
    frameRequests: frameRequests.size,
    timers: timers.size,
    observers: observers.size,
    listeners: [...listeners].map(({ type }) => type).toSorted(),
    glContexts: [...glContexts].filter((context) => !context.isContextLost()).length,
    audioContexts: audioContexts.filter(({ state }) => state !== 'closed').length,
    styleSheets: document.adoptedStyleSheets.length + document.styleSheets.length,
    fonts: document.fonts.size,
    canvases: findAll('canvas').length,
  }),
};

/** Calls `after` each time a method has run. */
function spy<Owner extends object>(
  owner: Owner,
  name: keyof Owner,
  after: (self: Owner, args: unknown[], result: unknown) => void,
): void {
  const apply = (method: Function, self: Owner, args: unknown[]): unknown => {
    const result: unknown = Reflect.apply(method, self ?? window, args);
    after(self ?? window, args, result);
    return result;
  };
  Reflect.set(owner, name, new Proxy(owner[name] as Function, { apply }));
}

/** Each frame of an entrance would be drawn in software, and waited for. Under reduced motion there should be none. */
function cutEntranceShort({ target }: Event): void {
  if (matchMedia('(prefers-reduced-motion: reduce)').matches) return;
  for (const animation of (target as Element).getAnimations())
    if (Number(animation.effect?.getComputedTiming().endTime) <= LONGEST_ENTRANCE_MILLISECONDS)
      animation.finish();
}

if (!location.search.includes('realClock')) {
  window.requestAnimationFrame = (callback) => {
    frameRequests.set(++lastRequest, callback);
    return lastRequest;
  };
  window.cancelAnimationFrame = (request) => void frameRequests.delete(request);
  addEventListener('animationstart', cutEntranceShort);
  window.Date = new Proxy(Date, {
    construct: (real, args) => Reflect.construct(real, args.length > 0 ? args : [probes.date]) as Date,
    get: (real, name) => (name === 'now' ? () => probes.date : Reflect.get(real, name)),
  });
}

const realTimeout = window.setTimeout.bind(window);
spy(window, 'setTimeout', (_, [, delay], id) => {
  timers.add(Number(id));
  realTimeout(() => timers.delete(Number(id)), Number(delay));
});
spy(window, 'setInterval', (_, __, id) => timers.add(Number(id)));
for (const clear of ['clearTimeout', 'clearInterval'] as const)
  spy(window, clear, (_, [id]) => timers.delete(Number(id)));

for (const { prototype } of [ResizeObserver, IntersectionObserver, MutationObserver]) {
  spy(prototype, 'observe', (observer) => observers.add(observer));
  spy(prototype, 'disconnect', (observer) => observers.delete(observer));
}

/** A listener on one of the game's own elements goes when that does. These targets stay. */
function outlivesGames(target: EventTarget): boolean {
  return (
    [window, document, document.body, document.documentElement].includes(target as Document) ||
    target instanceof MediaQueryList
  );
}

const addListener = Reflect.get(EventTarget.prototype, 'addEventListener');
spy(EventTarget.prototype, 'addEventListener', (target, [type, listener, options]) => {
  if (!outlivesGames(target)) return;
  const entry = { target, type: String(type), listener };
  const { signal, once } = (options ?? {}) as AddEventListenerOptions;
  const forget = (): void => void listeners.delete(entry);
  if (!signal?.aborted) listeners.add(entry);
  if (signal) addListener.call(signal, 'abort', forget);
  if (once) addListener.call(target, entry.type, forget, { once, signal });
});
spy(EventTarget.prototype, 'removeEventListener', (target, [type, listener]) => {
  for (const entry of listeners) {
    if (entry.target === target && entry.type === type && entry.listener === listener)
      listeners.delete(entry);
  }
});

spy(HTMLCanvasElement.prototype, 'getContext', (_, [kind], context) => {
  if (context && String(kind).startsWith('webgl')) glContexts.add(context as WebGLRenderingContext);
});

window.Image = class extends Image {
  constructor() {
    super();
    images.push(this);
  }
};

window.AudioContext = class extends AudioContext {
  constructor() {
    super();
    audioContexts.push(this);
  }
};
spy(AudioBufferSourceNode.prototype, 'start', () => (probes.soundsStarted += 1));

// An observer's loop is raised on the window, where a host's monitoring hears it, and never in the console.
addListener.call(window, 'error', (event) => {
  const { message } = event as ErrorEvent;
  if (message?.startsWith('ResizeObserver')) console.error(message);
});

addListener.call(document, 'securitypolicyviolation', (event) => {
  probes.violations.push((event as SecurityPolicyViolationEvent).violatedDirective);
});
