import type { BodyId } from '@pocket-arcade/core/outer-experience';
import { useFrame } from '@react-three/fiber';
import { useMemo, useRef, type ReactElement } from 'react';
import type { Group } from 'three';
import { WORLDS } from '../art/worlds.ts';
import { createRig, flatRing, hullRadii } from './body.ts';
import type { SceneProps } from './shot.ts';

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
