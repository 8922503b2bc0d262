import { TURN, radians } from '@pocket-arcade/core';
import {
  BODIES,
  BODY_IDS,
  SCENE,
  centreOf,
  spinAngle,
  type BodyId,
} from '@pocket-arcade/core/outer-experience';
import {
  BackSide,
  DoubleSide,
  RingGeometry,
  ShaderMaterial,
  Sphere,
  Vector2,
  Vector3,
  Vector4,
  type Object3D,
} from 'three';
import { CORONA_RADII, GLOBE_FRAGMENT, HULL_VERTEX, RING_FRAGMENT, SUN_FRAGMENT } from '../art/light.ts';
import { CORONA, STARLIGHT, WORLDS } from '../art/worlds.ts';
import { drawnRadius } from './enlargement.ts';
import { LAYERED, type SceneProps } from './shot.ts';
import { colourOf, ringTexture } from './textures.ts';

/** A ring in the plane of the equator, a little wider than asked, for its straight sides. */
export function flatRing(inner: number, outer: number): RingGeometry {
  return new RingGeometry(inner * 0.95, outer * 1.03, 48).rotateX(Math.PI / 2);
}

/** How steep a moon's craters look. */
const RELIEF = 7;

export const MOONS: readonly BodyId[] = BODY_IDS.filter((id) => BODIES[id].parent);

/** A hull has room for the corona or the atmosphere, and for its own flat faces. */
export function hullRadii(id: BodyId): number {
  return WORLDS[id].kind === 'star' ? CORONA_RADII : 1.11;
}

export interface Rig {
  globe: ShaderMaterial;
  rings: ShaderMaterial;
  /** Brings the body's group, and what its shaders know, to the present shot. */
  pose(group: Object3D): void;
}

export function createRig(id: BodyId, { shot, atlas, sight }: SceneProps): Rig {
  const { parent } = BODIES[id];
  const world = WORLDS[id];
  const shadows = MOONS.map((moon) => ({ moon, place: new Vector4(0, 0, 0, 0) }));
  const uniforms = {
    eye: { value: new Vector3() },
    sun: { value: new Vector3() },
    map: { value: null as unknown },
    mapLevel: { value: 0 },
    moons: { value: shadows.map(({ place }) => place) },
    relief: { value: world.kind === 'rock' ? RELIEF : 0 },
    air: { value: colourOf(world.air) },
    glow: { value: colourOf(world.glow) },
    starlight: { value: colourOf(STARLIGHT) },
    rings: { value: world.rings ? ringTexture(world.rings) : null },
    ringSpan: { value: new Vector2(world.rings?.inner, world.rings?.outer) },
    inner: { value: colourOf(CORONA.inner) },
    outer: { value: colourOf(CORONA.outer) },
  };
  const shared = { ...LAYERED, uniforms, vertexShader: HULL_VERTEX };
  const surface = world.kind === 'star' ? SUN_FRAGMENT : GLOBE_FRAGMENT;
  const reach = world.rings?.outer ?? hullRadii(id);
  const bounds = new Sphere();
  const scratch = new Vector3();

  return {
    // The inside of the hull is in sight even from within it.
    globe: new ShaderMaterial({ ...shared, fragmentShader: surface, side: BackSide }),
    rings: new ShaderMaterial({ ...shared, fragmentShader: RING_FRAGMENT, side: DoubleSide }),
    pose(group) {
      const distance = group.position.copy(centreOf(id, shot.seconds)).distanceTo(shot.ship.position);
      const radius = drawnRadius(id, shot);
      group.rotation.set(
        0,
        spinAngle(id, shot.spinSeconds),
        radians(BODIES[parent ?? id].tiltDegrees),
        'ZYX',
      );
      group.scale.set(radius, radius * (world.flatness ?? 1), radius);
      // Out of sight it needs no map, and so costs nothing.
      group.visible = sight.intersectsSphere(bounds.set(group.position, radius * reach));
      if (!group.visible) return;

      // Of two spheres, the one with the shorter tangent from the eye is in front.
      const tangent = Math.sqrt(distance ** 2 - radius ** 2);
      group.renderOrder = -tangent;

      group.worldToLocal(uniforms.eye.value.copy(shot.ship.position));
      group.worldToLocal(uniforms.sun.value.set(0, 0, 0)).normalize();
      for (const { moon, place } of id === 'jupiter' ? shadows : []) {
        const { x, y, z } = group.worldToLocal(scratch.copy(centreOf(moon, shot.seconds)));
        place.set(x, y, z, BODIES[moon].radius / radius);
      }

      const texels = (TURN * radius * SCENE.focalLength * shot.pixelsAUnit) / (distance - radius);
      const { texture, width } = atlas.mapOf(world, texels);
      uniforms.map.value = texture;
      uniforms.mapLevel.value = Math.log2(width / texels);
    },
  };
}
