// The entry of the lazy chunk. Only this folder imports three and fiber.
import { TICKS_A_SECOND, lerp, type Point } from '@pocket-arcade/core';
import { BODY_IDS, SCENE, type Outer, type State } from '@pocket-arcade/core/outer-experience';
import { FIRST_PICTURE_MILLISECONDS, FREDOKA, type Layout, type Surface } from '@pocket-arcade/stage';
import { useFrame, type RootState } from '@react-three/fiber';
import { Frustum, MathUtils, Vector3, type PerspectiveCamera } from 'three';

import { createAtlas } from './atlas.ts';
import { createDisplay } from './display.ts';
import { later, whenCompiled, whenIdle } from './gpu.ts';
import { createJourney } from './journey.ts';
import { createLabels } from './labels.ts';
import { createLayer } from './layer.ts';
import type { Moment } from './moment.ts';
import { Orbits } from './orbits.tsx';
import { createResolution } from './resolution.ts';
import { openRoot } from './root.ts';
import type { Shot } from './shot.ts';
import { Sky } from './sky.tsx';
import { SMALL_STRIPS, WHOLE, stripsOf, type Stroke } from './strips.ts';
import { World } from './world.tsx';

/** Behind the start screen the worlds turn at this share of their pace, so the red spot lingers. */
const IDLE_PACE = 0.3;

export interface Flight {
  /** A new run has begun. */
  reset(): void;
  resize(layout: Layout): void;
  tick(state: State): void;
  aim(point: Point): Point;
  draw(state: State, moments: [Moment, Moment], blend: number, frameMilliseconds?: number): void;
}

function between(
  [before, now]: [Moment, Moment],
  blend: number,
): Pick<Shot, 'ship' | 'seconds' | 'spinSeconds'> {
  const seconds = lerp(before.seconds, now.seconds, blend);
  const idleSeconds = lerp(before.idleTicks, now.idleTicks, blend) / TICKS_A_SECOND;
  // A new course may count the same heading a whole turn apart.
  const turn = MathUtils.euclideanModulo(now.ship.yaw - before.ship.yaw + Math.PI, 2 * Math.PI) - Math.PI;
  const ship = {
    position: new Vector3().copy(before.ship.position).lerp(now.ship.position, blend),
    yaw: before.ship.yaw + turn * blend,
    pitch: lerp(before.ship.pitch, now.ship.pitch, blend),
  };
  return { ship, seconds, spinSeconds: seconds + idleSeconds * IDLE_PACE };
}

/** Fiber leaves the drawing to whoever asks for frames with a priority. */
function DrawnInStrips(): null {
  useFrame(() => {}, 1);
  return null;
}

/** Sets the scene for a picture, at a share of the layout's resolution. */
function pose(fiber: RootState, shot: Shot, sight: Frustum, layout: Layout, share: number): void {
  const { x, y, width, height } = layout.visible;
  const camera = fiber.camera as PerspectiveCamera;
  const size = { width: Math.ceil(layout.width * share), height: Math.ceil(layout.height * share) };
  const now = fiber.get().size;
  if (size.width !== now.width || size.height !== now.height) fiber.setSize(size.width, size.height);
  // Fiber sizes the element to its buffer, and the shell stretches it over the stage instead.
  fiber.gl.domElement.removeAttribute('style');
  camera.fov = MathUtils.radToDeg(2 * Math.atan(height / 2 / SCENE.focalLength));
  // A backdrop's middle is not the scene's.
  const aside = { x: x + (width - SCENE.width) / 2, y: y + (height - SCENE.height) / 2 };
  camera.setViewOffset(width, height, aside.x, aside.y, width, height);
  camera.position.copy(shot.ship.position);
  camera.rotation.set(shot.ship.pitch, shot.ship.yaw, 0, 'YXZ');
  camera.updateMatrixWorld();
  sight.setFromProjectionMatrix(camera.projectionMatrix.clone().multiply(camera.matrixWorldInverse));
  fiber.advance(shot.seconds, false);
}

/** What draws the scene as it is posed. */
function strokesOf(fiber: RootState, mostPixels: number): Stroke[] {
  const { gl: renderer, scene, camera, size } = fiber.get();
  return stripsOf(size, mostPixels).map(({ y, height }) => () => {
    renderer.setScissor(0, y, size.width, height);
    renderer.setScissorTest(true);
    renderer.render(scene, camera);
  });
}

/**
 * Makes the 3D scene, a step a task. It takes the place of the still picture once it has drawn its own, and
 * lasts until `signal` aborts. Null where there is no WebGL 2.
 */
export async function openFlight(
  surface: Surface<Outer>,
  still: Element,
  signal: AbortSignal,
): Promise<Flight | null> {
  // The cabinet opened before this, so its timer for the sound is due first.
  const soundStarted = later(signal, undefined, FIRST_PICTURE_MILLISECONDS);
  if (!surface.isBackdrop() && !signal.aborted) FREDOKA.lend(surface.element.ownerDocument, signal);
  const root = await openRoot(signal);
  if (!root) return null;
  const { canvas, gl, renderer } = root;
  const display = createDisplay(root, signal);
  const atlas = createAtlas(renderer);
  const sight = new Frustum();
  const shot: Shot = {
    ship: { position: new Vector3(), yaw: 0, pitch: 0 },
    seconds: 0,
    spinSeconds: 0,
    orbits: false,
    backwards: false,
    pixelsAUnit: 1,
  };
  const starfield = { starSeed: 0, stars: 0 };
  const fiber = await root.build(
    <>
      <Sky shot={shot} atlas={atlas} starfield={starfield} />
      {BODY_IDS.map((id) => (
        <World key={id} id={id} shot={shot} atlas={atlas} sight={sight} />
      ))}
      <Orbits shot={shot} />
      <DrawnInStrips />
    </>,
  );
  await later(signal);
  renderer.compile(fiber.scene, fiber.camera);
  await later(signal);
  atlas.compile();
  await whenCompiled(gl, renderer, signal);
  // The page stands still while the browser starts its sound, and for longer if a GPU has the processor.
  if (display.isCopy) await soundStarted;

  const most = display.isCopy ? SMALL_STRIPS : WHOLE;
  const resolution = createResolution();
  const labels = createLabels(surface);
  const layer = createLayer(surface, signal);
  let journey = createJourney(surface);
  let frame: Layout | undefined;
  /** The frame, slid as it was for the picture that was given. */
  let layout: Layout | undefined;
  let asked: { state: State; moments: [Moment, Moment]; blend: number } | undefined;
  /** What the GPU was last given, and what the page shows. */
  let [given, shown] = ['', ''];
  /** What is left to draw of the picture that was given. */
  let strokes: Stroke[] = [];
  /** The wait for the GPU, during which it is given nothing more. */
  let drawing: Promise<void> | null = null;
  /** The time that frames have spent on this picture. */
  let milliseconds = 0;
  let wasInLoop = false;

  const hasLabels = (state: State): boolean => state.labels && !surface.showsCover() && !surface.isBackdrop();

  const slide = (): number => (frame?.tall ? journey.slide() : 0);

  function hideLabels(): void {
    labels.hide();
    layer.clear();
  }

  function present(): void {
    drawing = null;
    if (gl.isContextLost()) return;
    if (shown !== given) display.update();
    shown = given;
    if (!display.canvas.parentNode) still.before(display.canvas);
    still.remove();
    if (!layout || !asked || !hasLabels(asked.state)) return;
    labels.show(shot, layout, asked.state.course?.place, layer.draw(shot, layout));
  }

  async function goOnWhenIdle(): Promise<void> {
    const wait = (drawing = whenIdle(gl, signal));
    await wait;
    if (drawing !== wait) return;
    surface.guard(() => {
      if (strokes.length > 0) {
        drawNextStrip();
      } else {
        present();
        catchUp(false);
      }
    });
  }

  function drawNextStrip(): void {
    strokes.shift()?.();
    void goOnWhenIdle();
  }

  /** Draws the latest that was asked for. What came between is skipped. */
  function catchUp(atOnce: boolean): void {
    if (!frame || !asked || gl.isContextLost()) return;
    layout = { ...frame, visible: { ...frame.visible, x: frame.visible.x - slide() } };
    if (milliseconds) resolution.time(milliseconds);
    milliseconds = 0;
    const { state, moments, blend } = asked;
    const share = resolution.share();
    Object.assign(starfield, { starSeed: state.starSeed, stars: surface.options().stars });
    Object.assign(shot, between(moments, blend), {
      orbits: state.labels,
      backwards: state.rate < 0,
      pixelsAUnit: layout.scale * share,
    });
    const wanted = JSON.stringify([shot, starfield, layout]);
    if (wanted !== given) {
      pose(fiber, shot, sight, layout, share);
      strokes = [...atlas.takeStrokes(most.map), ...strokesOf(fiber, most.picture)];
    }
    given = wanted;
    // A first picture has its maps to paint, which takes any GPU a while.
    const isSlow = display.isCopy || still.parentNode;
    if (given !== shown && isSlow && !atOnce) {
      drawNextStrip();
    } else {
      for (const stroke of strokes.splice(0)) stroke();
      present();
    }
  }

  function onLost(): void {
    strokes = [];
    surface.element.append(still);
    hideLabels();
  }

  function showAgain(): void {
    shown = '';
    surface.refresh();
  }

  function onRestored(): void {
    given = '';
    atlas.forget();
    showAgain();
  }

  canvas.addEventListener('webglcontextlost', onLost, { signal });
  canvas.addEventListener('webglcontextrestored', onRestored, { signal });
  display.canvas.addEventListener('contextrestored', showAgain, { signal });

  return {
    reset() {
      journey = createJourney(surface);
    },
    resize(next) {
      frame = next;
    },
    tick: (state) => journey.tick(state),
    aim: ({ x, y }) => ({ x: x - slide(), y }),
    draw(state, moments, blend, frameMilliseconds) {
      // Only a clock that is turned by hand gives two frames at one time, and then the picture must be exact.
      const atOnce = wasInLoop && frameMilliseconds === 0;
      wasInLoop = frameMilliseconds !== undefined;
      asked = { state, moments, blend };
      journey.logPlace(state);
      layer.foresee();
      milliseconds += frameMilliseconds ?? 0;
      if (!hasLabels(state)) hideLabels();
      if (!drawing || atOnce) catchUp(atOnce);
    },
  };
}
