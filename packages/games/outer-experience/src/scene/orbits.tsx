import { TURN, radians } from '@pocket-arcade/core';
import { BODIES, centreOf, orbitAngle, type BodyId } from '@pocket-arcade/core/outer-experience';
import { useFrame } from '@react-three/fiber';
import { useMemo, useRef, type ReactElement } from 'react';
import { DoubleSide, MathUtils, ShaderMaterial, Vector3, type Group } from 'three';
import { HULL_VERTEX, ORBITS_FRAGMENT } from '../art/light.ts';
import { WAKES } from '../art/worlds.ts';
import { MOONS, flatRing } from './body.ts';
import { drawnRadius } from './enlargement.ts';
import { LAYERED, type SceneProps } from './shot.ts';
import { colourOf } from './textures.ts';

/** The moons' orbits fade in and out over these distances from Jupiter. */
const SEEN = { from: [80, 125], to: [190, 300] } as const;
/** The disc of dust ends here, in radii of Jupiter. */
const RIM = 8.4;

/** The wakes of Jupiter's moons, which show when the ship is far enough out to see them whole. */
export function Orbits({ shot }: Pick<SceneProps, 'shot'>): ReactElement {
  const group = useRef<Group>(null);
  const { radius, tiltDegrees } = BODIES.jupiter;
  const { material, geometry, pose } = useMemo(() => {
    const radii = MOONS.map((id) => BODIES[id].orbitRadius / radius);
    const uniforms = {
      radii: { value: radii },
      angles: { value: radii },
      sizes: { value: radii },
      colours: { value: WAKES.map((colour) => colourOf(colour)) },
      eye: { value: new Vector3() },
      planet: { value: 1 },
      rim: { value: RIM },
      heading: { value: 1 },
      strength: { value: 0 },
    };
    const shaders = { vertexShader: HULL_VERTEX, fragmentShader: ORBITS_FRAGMENT };
    const sizeOf = (id: BodyId): number => drawnRadius(id, shot) / radius;
    return {
      material: new ShaderMaterial({ ...LAYERED, ...shaders, uniforms, side: DoubleSide }),
      geometry: flatRing(1, RIM),
      pose: (plane: Group): void => {
        const distance = plane.position
          .copy(centreOf('jupiter', shot.seconds))
          .distanceTo(shot.ship.position);
        uniforms.strength.value =
          MathUtils.smoothstep(distance, ...SEEN.from) - MathUtils.smoothstep(distance, ...SEEN.to);
        uniforms.angles.value = MOONS.map((id) => orbitAngle(id, shot.seconds) % TURN);
        uniforms.sizes.value = MOONS.map(sizeOf);
        uniforms.planet.value = sizeOf('jupiter');
        uniforms.heading.value = shot.backwards ? -1 : 1;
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
