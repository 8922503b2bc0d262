import { TURN, createRandom, isSame } from '@pocket-arcade/core';
import { useFrame } from '@react-three/fiber';
import { useMemo, type ReactElement } from 'react';
import { BackSide, BufferAttribute, BufferGeometry, Points, ShaderMaterial, Vector3 } from 'three';
import { SKY_FRAGMENT, SKY_VERTEX, STAR_FRAGMENT, STAR_VERTEX } from '../art/light.ts';
import { GALAXY_POLE } from '../art/surfaces.ts';
import { SKY, STAR_COLOURS } from '../art/worlds.ts';
import { LAYERED, type SceneProps } from './shot.ts';
import { colourOf } from './textures.ts';

/** The share of the stars that crowd along the Milky Way. */
const CROWDED = 0.45;
/** The Milky Way is soft, and needs few texels for each pixel. */
const SKY_TEXELS_A_UNIT = 800;

export interface Starfield {
  starSeed: number;
  stars: number;
}

/** Each star's place on the unit sphere, and its colour and size. Most are faint. */
function scatter({ starSeed, stars }: Starfield): BufferGeometry {
  const random = createRandom(starSeed);
  const pole = new Vector3(...GALAXY_POLE);
  const colours = STAR_COLOURS.map((each) => colourOf(each));
  const places = new Float32Array(stars * 3);
  const looks = new Float32Array(stars * 4);
  const place = new Vector3();
  const colour = new Vector3();
  for (let star = 0; star < stars; star++) {
    place.setFromSphericalCoords(1, Math.acos(random.between(-1, 1)), random.between(0, TURN));
    if (random.chance(CROWDED))
      place.addScaledVector(pole, -random.between(0.55, 1) * place.dot(pole)).normalize();
    place.toArray(places, star * 3);
    const brightness = random.next() ** 7;
    colour.copy(random.pick(colours)).multiplyScalar(random.between(0.22, 0.5) + 0.6 * brightness);
    colour.toArray(looks, star * 4);
    looks[star * 4 + 3] = 1.9 + 2.8 * brightness ** 2;
  }
  return new BufferGeometry()
    .setAttribute('position', new BufferAttribute(places, 3))
    .setAttribute('look', new BufferAttribute(looks, 4));
}

interface Props extends Omit<SceneProps, 'sight'> {
  /** It is changed in place, like the shot. */
  starfield: Starfield;
}

/** The Milky Way and the stars, on a sphere that encloses everything. */
export function Sky({ shot, atlas, starfield }: Props): ReactElement {
  const { haze, points, follow } = useMemo(() => {
    const map = { value: null as unknown };
    const pixelsAUnit = { value: 1 };
    const sky = { vertexShader: SKY_VERTEX, fragmentShader: SKY_FRAGMENT, depthTest: false, side: BackSide };
    const star = { vertexShader: STAR_VERTEX, fragmentShader: STAR_FRAGMENT };
    let scattered = { ...starfield };
    const stars = new Points(
      scatter(scattered),
      new ShaderMaterial({ ...LAYERED, ...star, uniforms: { pixelsAUnit } }),
    );
    return {
      haze: new ShaderMaterial({ ...sky, uniforms: { map } }),
      points: stars,
      follow: (): void => {
        map.value = atlas.mapOf(SKY, shot.pixelsAUnit * SKY_TEXELS_A_UNIT).texture;
        pixelsAUnit.value = shot.pixelsAUnit;
        if (isSame(scattered, starfield)) return;
        scattered = { ...starfield };
        stars.geometry.dispose();
        stars.geometry = scatter(scattered);
      },
    };
  }, [shot, atlas, starfield]);
  useFrame(follow);

  return (
    <>
      <mesh material={haze} frustumCulled={false}>
        <sphereGeometry args={[100, 32, 16]} />
      </mesh>
      <group renderOrder={-Number.MAX_VALUE}>
        <primitive object={points} frustumCulled={false} />
      </group>
    </>
  );
}
