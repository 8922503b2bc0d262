import type { Pose } from '@pocket-arcade/core/outer-experience';
import {
  CustomBlending,
  OneFactor,
  OneMinusSrcAlphaFactor,
  type Frustum,
  type ShaderMaterialParameters,
} from 'three';
import type { Atlas } from './atlas.ts';

/** What the frame being drawn shows. It is changed in place, so that no frame goes through React. */
export interface Shot {
  ship: Pose;
  seconds: number;
  /** The clock that turns the surfaces. */
  spinSeconds: number;
  orbits: boolean;
  /** Time is running back. */
  backwards: boolean;
  /** Pixels of the drawing buffer to one unit of the scene. */
  pixelsAUnit: number;
}

export interface SceneProps {
  shot: Shot;
  atlas: Atlas;
  /** What the camera takes in. */
  sight: Frustum;
}

/** Everything is drawn from far to near over what is there, with no depth buffer. */
export const LAYERED: ShaderMaterialParameters = {
  transparent: true,
  depthTest: false,
  depthWrite: false,
  forceSinglePass: true,
  blending: CustomBlending,
  blendSrc: OneFactor,
  blendDst: OneMinusSrcAlphaFactor,
};
