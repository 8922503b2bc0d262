type Sin = (root: HTMLElement) => void;

function everyFrame(task: (frame: number) => void): void {
  let frame = 0;
  const loop = (): void => {
    task(frame++);
    requestAnimationFrame(loop);
  };
  requestAnimationFrame(loop);
}

/** What engines really do to the pages that host them. None of it is ever undone. */
export const SINS: Record<string, Sin> = {
  none: () => {},
  growsAfterMount: (root) => (root.style.paddingBottom = '20px'),
  addsCanvas: (root) => root.append(document.createElement('canvas')),
  leavesTimer: () => setInterval(() => {}, 1000),
  leavesListener: () => addEventListener('resize', () => {}),
  arrivesLate: () => setTimeout(() => document.body.append(document.createElement('canvas')), 600),
  hoardsContexts: (root) =>
    root.append(document.createElement('canvas').getContext('webgl2')?.canvas as HTMLCanvasElement),
  ignoresLostContext: (root) =>
    root.addEventListener('contextrestored', (event) => event.stopPropagation(), true),
  fetches: () => void fetch('/page.css'),
  stylesPage: () => (document.body.style.overflow = 'hidden'),
  trapsTab: (root) =>
    root.addEventListener('keydown', (event) => event.code === 'Tab' && event.preventDefault()),
  cancelsKeys: () => addEventListener('keydown', (event) => event.preventDefault()),
  takesFocus: (root) => root.focus(),
  ignoresBlur: (root) => root.addEventListener('focusout', (event) => event.stopImmediatePropagation(), true),
  trapsTouch: (root) => root.addEventListener('touchstart', (event) => event.preventDefault()),
  neverSleeps: () => everyFrame(() => {}),
  soundsAtOnce: () => new AudioContext(),
  needsStorage: () => localStorage.setItem('visited', 'yes'),
  addsBareButton: (root) => root.append(document.createElement('button')),
  // The canvas is made only once the game nears the screen, so it is looked for in each frame.
  strobes: (root) =>
    everyFrame((frame) => {
      const context = root.querySelector('canvas')?.getContext('2d');
      if (!context) return;
      context.restore = () => {
        context.fillStyle = 'white';
        if (frame % 8 < 4) context.fillRect(0, 0, 300, 200);
        CanvasRenderingContext2D.prototype.restore.call(context);
      };
    }),
};
