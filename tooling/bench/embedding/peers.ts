// A minimal Pong on each peer. The peers are not installed for the type checker, so each has the few types it needs.
import { HEIGHT, WIDTH, createPong, type Rectangle, type Running } from './pong.ts';

interface PhaserGraphics {
  clear(): PhaserGraphics;
  fillStyle(colour: number): PhaserGraphics;
  fillRect(...rectangle: Rectangle): void;
}

interface Phaser {
  CANVAS: number;
  Game: new (config: object) => { loop: { sleep(): void }; destroy(removeCanvas: boolean): void };
}

export function phaser({ Game, CANVAS }: Phaser, parent: HTMLElement): Running {
  const step = createPong();
  let graphics: PhaserGraphics;
  const game = new Game({
    parent,
    // Without a GPU, WebGL would be the slower of its two renderers.
    type: CANVAS,
    width: WIDTH,
    height: HEIGHT,
    banner: false,
    autoFocus: false,
    audio: { noAudio: true },
    scene: {
      create(this: { add: { graphics(): PhaserGraphics } }) {
        graphics = this.add.graphics();
      },
      update() {
        graphics.clear().fillStyle(0xffffff);
        for (const rectangle of step()) graphics.fillRect(...rectangle);
      },
    },
  });
  return { sleep: () => game.loop.sleep(), destroy: () => game.destroy(true) };
}

interface Sketch {
  setup(): void;
  draw(): void;
  createCanvas(width: number, height: number): void;
  background(grey: number): void;
  rect(...rectangle: Rectangle): void;
  noLoop(): void;
  remove(): void;
}

interface P5 {
  disableFriendlyErrors: boolean;
  new (define: (sketch: Sketch) => void, parent: HTMLElement): Sketch;
}

export function p5(Library: P5, parent: HTMLElement): Running {
  const step = createPong();
  Library.disableFriendlyErrors = true;
  const game = new Library((sketch) => {
    sketch.setup = () => sketch.createCanvas(WIDTH, HEIGHT);
    sketch.draw = () => {
      sketch.background(0);
      for (const rectangle of step()) sketch.rect(...rectangle);
    };
  }, parent);
  return { sleep: () => game.noLoop(), destroy: () => game.remove() };
}

type Kaplay = (options: object) => {
  canvas: HTMLCanvasElement;
  debug: { paused: boolean };
  onDraw(draw: () => void): void;
  drawRect(options: object): void;
  vec2(x: number, y: number): object;
  quit(): void;
};

export function kaplay(start: Kaplay, root: HTMLElement): Running {
  const step = createPong();
  const game = start({
    root,
    width: WIDTH,
    height: HEIGHT,
    global: false,
    focus: false,
    loadingScreen: false,
  });
  game.onDraw(() => {
    for (const [x, y, width, height] of step()) game.drawRect({ pos: game.vec2(x, y), width, height });
  });
  return {
    sleep: () => void (game.debug.paused = true),
    destroy() {
      game.quit();
      game.canvas.remove();
    },
  };
}

interface LittleJs {
  engineInit(
    ...parts: [null, null, null, render: () => void, null, images: string[], root: HTMLElement]
  ): Promise<void>;
  drawRect(
    centre: object,
    size: object,
    colour: undefined,
    angle: number,
    webGl: boolean,
    inPixels: boolean,
  ): void;
  vec2(x: number, y: number): object;
  setCanvasFixedSize(size: object): void;
  setEngineManualStep(stopped: boolean): void;
  setGLEnable(enabled: boolean): void;
}

export const LITTLEJS_IMPORTS: (keyof LittleJs)[] = [
  'engineInit',
  'drawRect',
  'vec2',
  'setCanvasFixedSize',
  'setEngineManualStep',
  'setGLEnable',
];

/** LittleJS starts once in a page and has no teardown, so every mount borrows the one engine and its element. */
let little: { root: HTMLElement; step: () => Rectangle[] } | undefined;

export function littlejsengine(engine: LittleJs, parent: HTMLElement): Running {
  const isFirst = !little;
  const game = (little ??= { root: document.createElement('div'), step: () => [] });
  game.step = createPong();
  game.root.style.height = `${HEIGHT}px`;
  parent.append(game.root);
  function render(): void {
    for (const [x, y, width, height] of game.step()) {
      const centre = engine.vec2(x + width / 2, y + height / 2);
      engine.drawRect(centre, engine.vec2(width, height), undefined, 0, false, true);
    }
  }
  engine.setEngineManualStep(false);
  if (isFirst) {
    // Without a GPU, WebGL would be the slower of its two renderers.
    engine.setGLEnable(false);
    engine.setCanvasFixedSize(engine.vec2(WIDTH, HEIGHT));
    void engine.engineInit(null, null, null, render, null, [], game.root);
  }
  return {
    sleep: () => engine.setEngineManualStep(true),
    destroy() {
      engine.setEngineManualStep(true);
      game.root.remove();
    },
  };
}

interface Kontra {
  init(canvas: HTMLCanvasElement): { context: CanvasRenderingContext2D };
  GameLoop(options: object): { start(): void; stop(): void };
  Sprite(options: object): { render(): void };
}

export const KONTRA_IMPORTS: (keyof Kontra)[] = ['init', 'GameLoop', 'Sprite'];

export function kontra(engine: Kontra, parent: HTMLElement): Running {
  const step = createPong();
  const canvas = Object.assign(document.createElement('canvas'), { width: WIDTH, height: HEIGHT });
  parent.append(canvas);
  engine.init(canvas);
  const block = engine.Sprite({ color: 'white' });
  const loop = engine.GameLoop({
    // Otherwise each loop adds two listeners to the window, which nothing can remove.
    blur: true,
    render() {
      for (const [x, y, width, height] of step()) Object.assign(block, { x, y, width, height }).render();
    },
  });
  loop.start();
  return {
    sleep: () => loop.stop(),
    destroy() {
      loop.stop();
      canvas.remove();
    },
  };
}

export function oneRectangle(parent: HTMLElement): Running {
  const canvas = Object.assign(document.createElement('canvas'), { width: WIDTH, height: HEIGHT });
  parent.append(canvas);
  canvas.getContext('2d')?.fillRect(0, 0, WIDTH, HEIGHT);
  return { sleep() {}, destroy: () => canvas.remove() };
}

export function customElement(slug: string, parent: HTMLElement): Running {
  const game = Object.assign(document.createElement('pocket-arcade'), { game: slug, autoStart: true });
  parent.append(game);
  return { sleep: () => game.setAttribute('paused', ''), destroy: () => game.remove() };
}
