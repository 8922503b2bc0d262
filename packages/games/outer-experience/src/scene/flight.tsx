// The entry of the lazy chunk. Only this folder imports three and fiber.
import { TICKS_A_SECOND, lerp } from '@pocket-arcade/core';
import { BODY_IDS, SCENE, type Outer, type State } from '@pocket-arcade/core/outer-experience';
import type { Layout, Surface } from '@pocket-arcade/stage';
import { flushSync, type RootStore } from '@react-three/fiber';
import { Frustum, MathUtils, Vector3 } from 'three';

import { createAtlas } from './atlas.ts';
import { createLabels } from './labels.ts';
import type { Moment } from './moment.ts';
import { Orbits } from './orbits.tsx';
import { createResolution } from './resolution.ts';
import { openRoot } from './root.ts';
import type { Shot } from './shot.ts';
import { Sky } from './sky.tsx';
import { World } from './world.tsx';

/** Behind the start screen the worlds turn at this share of their pace, so the red spot lingers. */
const IDLE_PACE = 0.3;

export interface Flight {
  resize(layout: Layout): void;
  draw(state: State, moments: [Moment, Moment], blend: number, frameMilliseconds?: number): void;
  close(): void;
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

/** Puts the 3D scene in the place of the still picture. Null where there is no WebGL 2. */
export function openFlight(surface: Surface<Outer>, still: Element): Flight | null {
  const root = openRoot();
  if (!root) return null;
  const { canvas, renderer, fiber } = root;
  const atlas = createAtlas(renderer);
  const resolution = createResolution();
  const sight = new Frustum();
  const life = new AbortController();
  const ship = { position: new Vector3(), yaw: 0, pitch: 0 };
  const shot: Shot = { ship, seconds: 0, spinSeconds: 0, orbits: false, backwards: false, pixelsAUnit: 1 };
  let layout: Layout | undefined;
  let scene: { store: RootStore; state: State; stars: number } | undefined;
  /** What the canvas holds. */
  let drawn = '';
  let lost = false;

  function onLost(): void {
    lost = true;
    canvas.after(still);
    labels.hide();
  }

  function onRestored(): void {
    lost = false;
    still.remove();
    atlas.forget();
    surface.refresh();
  }

  still.replaceWith(canvas);
  const labels = createLabels(surface);
  canvas.addEventListener('webglcontextlost', onLost, { signal: life.signal });
  canvas.addEventListener('webglcontextrestored', onRestored, { signal: life.signal });

  /** React renders the scene once a run. */
  function storeFor(state: State): RootStore {
    const { stars } = surface.options();
    if (scene?.state === state && scene.stars === stars) return scene.store;
    const store = flushSync(() =>
      fiber.render(
        <>
          <Sky shot={shot} atlas={atlas} starSeed={state.starSeed} stars={stars} />
          {BODY_IDS.map((id) => (
            <World key={id} id={id} shot={shot} atlas={atlas} sight={sight} />
          ))}
          <Orbits shot={shot} />
        </>,
      ),
    );
    scene = { store, state, stars };
    return store;
  }

  function paint(store: RootStore, { width, height, visible }: Layout): void {
    const { camera, setSize, advance } = store.getState();
    const share = resolution.share();
    Object.assign(camera, { fov: MathUtils.radToDeg(2 * Math.atan(visible.height / 2 / SCENE.focalLength)) });
    setSize(Math.ceil(width * share), Math.ceil(height * share));
    // Fiber sizes the element to its buffer, and the shell stretches it over the stage instead.
    canvas.removeAttribute('style');
    camera.updateProjectionMatrix();
    camera.position.copy(shot.ship.position);
    camera.rotation.set(shot.ship.pitch, shot.ship.yaw, 0, 'YXZ');
    camera.updateMatrixWorld();
    sight.setFromProjectionMatrix(camera.projectionMatrix.clone().multiply(camera.matrixWorldInverse));
    advance(shot.seconds, false);
  }

  return {
    resize(next) {
      layout = next;
      drawn = '';
    },
    draw(state, moments, blend, frameMilliseconds) {
      if (!layout || lost) return;
      if (frameMilliseconds) resolution.time(frameMilliseconds);
      const pixelsAUnit = layout.scale * resolution.share();
      Object.assign(shot, between(moments, blend), {
        orbits: state.labels,
        backwards: state.rate < 0,
        pixelsAUnit,
      });
      const wanted = JSON.stringify(shot);
      if (wanted !== drawn) paint(storeFor(state), layout);
      drawn = wanted;
      if (state.labels && !surface.showsCover()) {
        labels.show(shot, layout, state.course?.place);
      } else {
        labels.hide();
      }
    },
    close() {
      life.abort();
      root.close();
    },
  };
}
