import { TURN, radians } from '@pocket-arcade/core';
import { BODIES, centreOf, orbitAngle, type BodyId } from '@pocket-arcade/core/outer-experience';
import { useFrame } from '@react-three/fiber';
import { useMemo, useRef, type ReactElement } from 'react';
import { DoubleSide, MathUtils, RingGeometry, ShaderMaterial, Vector3, type Group } from 'three';
import { HULL_VERTEX, ORBITS_FRAGMENT } from '../art/light.ts';
import { ORBIT_LINE, WORLDS } from '../art/worlds.ts';
import { MOONS, createRig, hullRadii } from './body.ts';
import { LAYERED, type SceneProps } from './shot.ts';
import { colourOf } from './textures.ts';

/** The moons' orbits fade in and out over these distances from Jupiter. */
const ORBITS_SEEN = { from: [80, 125], to: [190, 300] } as const;

/** A ring in the plane of the equator, a little wider than asked, for its straight sides. */
function flatRing(inner: number, outer: number): RingGeometry {
  return new RingGeometry(inner * 0.95, outer * 1.03, 48).rotateX(Math.PI / 2);
}

export function World({ id, shot, atlas, sight }: SceneProps & { id: BodyId }): ReactElement {
  const group = useRef<Group>(null);
  const rig = useMemo(() => createRig(id, { shot, atlas, sight }), [id, shot, atlas, sight]);
  const { rings } = WORLDS[id];
  const ring = useMemo(() => rings && flatRing(rings.inner, rings.outer), [rings]);
  useFrame(() => group.current && rig.pose(group.current));
  return (
    <group ref={group} name={id}>
      <mesh material={rig.globe}>
        <sphereGeometry args={[hullRadii(id), 20, 12]} />
      </mesh>
      {ring && <mesh material={rig.rings} geometry={ring} renderOrder={1} />}
    </group>
  );
}

/** The paths of Jupiter's moons, which show when the ship is far enough out to see them whole. */
export function Orbits({ shot }: Pick<SceneProps, 'shot'>): ReactElement {
  const group = useRef<Group>(null);
  const { radius, tiltDegrees } = BODIES.jupiter;
  const { material, geometry, pose } = useMemo(() => {
    const radii = MOONS.map((id) => BODIES[id].orbitRadius / radius);
    const uniforms = {
      radii: { value: radii },
      angles: { value: radii },
      colour: { value: colourOf(ORBIT_LINE) },
      eye: { value: new Vector3() },
      strength: { value: 0 },
    };
    const shaders = { vertexShader: HULL_VERTEX, fragmentShader: ORBITS_FRAGMENT };
    return {
      material: new ShaderMaterial({ ...LAYERED, ...shaders, uniforms, side: DoubleSide }),
      geometry: flatRing(Math.min(...radii), Math.max(...radii)),
      pose: (plane: Group): void => {
        const distance = plane.position
          .copy(centreOf('jupiter', shot.seconds))
          .distanceTo(shot.ship.position);
        const { from, to } = ORBITS_SEEN;
        uniforms.strength.value =
          MathUtils.smoothstep(distance, ...from) - MathUtils.smoothstep(distance, ...to);
        uniforms.angles.value = MOONS.map((id) => orbitAngle(id, shot.seconds) % TURN);
        plane.worldToLocal(uniforms.eye.value.copy(shot.ship.position));
        plane.visible = shot.orbits && uniforms.strength.value > 0;
        plane.renderOrder = radius - distance;
      },
    };
  }, [shot, radius]);
  useFrame(() => group.current && pose(group.current));
  return (
    <group ref={group} scale={radius} rotation-z={radians(tiltDegrees)}>
      <mesh material={material} geometry={geometry} />
    </group>
  );
}
