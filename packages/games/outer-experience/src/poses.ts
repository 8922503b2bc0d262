import { BODIES, BODY_IDS, PLACES, SCENE, centreOf, type BodyId } from '@pocket-arcade/core/outer-experience';
import { createPen, type Context } from '@pocket-arcade/stage';
import type { Cast, Pose } from '@pocket-arcade/tooling/cast';
import {
  Frustum,
  Group,
  MathUtils,
  Mesh,
  PerspectiveCamera,
  SphereGeometry,
  Vector3,
  WebGLRenderer,
} from 'three';
import { WORLDS } from './art/worlds.ts';
import { RECORD, recordSteps } from './ending/record.ts';
import { PROBE_AREA, paintProbe } from './owner/probe.ts';
import { THEME } from './palette.ts';
import { createAtlas, type Atlas } from './scene/atlas.ts';
import { MOONS, createRig, flatRing, hullRadii } from './scene/body.ts';
import { TEXT } from './text.ts';

const SIDE = 240;
const UP = new Vector3(0, 1, 0);
/** The camera stands this far round from the sun and above the orbits, and backs off by this many of a world's reach. */
const VIEW = { radians: 0.6, rise: 0.3, distance: 3.6, degrees: 34 } as const;
/** How much of the corona is shown, in the sun's radii. */
const CORONA_SHOWN = 3;

/** One for the whole sheet, as a page may have only a few WebGL contexts. */
let studio: { renderer: WebGLRenderer; atlas: Atlas } | undefined;

function openStudio(): { renderer: WebGLRenderer; atlas: Atlas } {
  const renderer = new WebGLRenderer({ alpha: true, depth: false });
  return { renderer, atlas: createAtlas(renderer) };
}

function cameraOn(id: BodyId): PerspectiveCamera {
  const { kind, rings } = WORLDS[id];
  const reach = BODIES[id].radius * (kind === 'star' ? CORONA_SHOWN : (rings?.outer ?? 1));
  const centre = new Vector3().copy(centreOf(id, 0));
  const sunwards = kind === 'star' ? new Vector3(0, 0, 1) : centre.clone().negate().normalize();
  const camera = new PerspectiveCamera(VIEW.degrees, 1, 0.05, 4000);
  camera.position.copy(sunwards).applyAxisAngle(UP, VIEW.radians).setY(VIEW.rise);
  camera.position.setLength(VIEW.distance * reach).add(centre);
  camera.lookAt(centre);
  camera.updateMatrixWorld();
  return camera;
}

/** Renders a world with the scene's own maps and shaders, and copies the picture. */
function paintWorld(context: Context, id: BodyId): void {
  const { renderer, atlas } = (studio ??= openStudio());
  const pixels = context.canvas.width;
  const camera = cameraOn(id);
  const focalPixels = pixels / 2 / Math.tan(MathUtils.degToRad(VIEW.degrees / 2));
  const rig = createRig(id, {
    atlas,
    sight: new Frustum().setFromProjectionMatrix(
      camera.projectionMatrix.clone().multiply(camera.matrixWorldInverse),
    ),
    shot: {
      ship: { position: camera.position, yaw: 0, pitch: 0 },
      seconds: 0,
      spinSeconds: 0,
      orbits: false,
      backwards: false,
      pixelsAUnit: focalPixels / SCENE.focalLength,
    },
  });
  const { rings } = WORLDS[id];
  const group = new Group().add(new Mesh(new SphereGeometry(hullRadii(id), 20, 12), rig.globe));
  if (rings)
    group.add(Object.assign(new Mesh(flatRing(rings.inner, rings.outer), rig.rings), { renderOrder: 1 }));
  rig.pose(group);
  for (const stroke of atlas.takeStrokes(Infinity)) stroke();
  renderer.setSize(pixels, pixels, false);
  renderer.render(group, camera);
  context.drawImage(renderer.domElement, 0, 0, SIDE, SIDE);
}

function world(id: BodyId): Pose {
  return {
    name: TEXT[id],
    area: { x: 0, y: 0, width: SIDE, height: SIDE },
    paint: (context) => paintWorld(context, id),
  };
}

const GOLDEN_RECORD: Pose = {
  name: TEXT.record,
  area: { x: -RECORD / 2, y: -RECORD / 2, width: RECORD, height: RECORD },
  paint(context) {
    const engraving = { visited: PLACES.slice(0, -2), font: THEME.font };
    for (const step of recordSteps(createPen(context), engraving)) step();
  },
};

function probe(title: string): Pose {
  const cargo = { work: { title }, print: null, caption: TEXT.probe, theme: THEME, least: 12 };
  return { name: title, area: PROBE_AREA, paint: (context) => paintProbe(context, cargo) };
}

export const CAST: Cast = {
  theme: THEME,
  groups: [
    {
      name: 'The sun and its planets',
      zoom: 1.4,
      poses: BODY_IDS.filter((id) => !MOONS.includes(id)).map(world),
    },
    { name: "Jupiter's moons", poses: MOONS.map(world) },
    { name: 'The keepsake', poses: [GOLDEN_RECORD] },
    { name: 'Probes', poses: ['A first work', 'Another', 'One more'].map(probe) },
  ],
};
