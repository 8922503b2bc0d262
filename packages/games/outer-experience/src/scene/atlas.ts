import {
  Camera,
  LinearMipmapLinearFilter,
  MathUtils,
  Mesh,
  NoBlending,
  PlaneGeometry,
  RepeatWrapping,
  ShaderMaterial,
  WebGLRenderTarget,
  type Texture,
  type WebGLRenderer,
} from 'three';
import { PAINT_FRAGMENT, PAINT_VERTEX } from '../art/surfaces.ts';
import { KINDS, SKY, WORLDS, type Paint } from '../art/worlds.ts';
import { stripsOf, type Stroke } from './strips.ts';
import { colourOf, rampTexture } from './textures.ts';

const NARROWEST = 64;
const WIDEST = 4096;
/** A texel may cover this many pixels before the map is painted again, finer. */
const MOST_STRETCH = 1.6;
/** A map is kept until it is this many times wider than is needed. */
const SLACK = 8;

/** Paints maps on the GPU, each no finer than it is seen, so that a frame only has to look them up. */
export interface Atlas {
  /** `texels` is how many the picture could show round the equator. The map may be blank until `takeStrokes`. */
  mapOf(paint: Paint, texels: number): { texture: Texture; width: number };
  /** What paints the blank maps that were asked for since the last call. A map left half done stays blank. */
  takeStrokes(mostTexels: number): Stroke[];
  /** Sets the GPU to compile the painter of each kind of map. */
  compile(): void;
  /** The context was lost, and what was painted with it. */
  forget(): void;
}

interface Page {
  target: WebGLRenderTarget;
  material: ShaderMaterial;
  width: { value: number };
  painted: boolean;
}

function createPage({ kind, ramp, mark, amounts, seed }: Paint): Page {
  const width = { value: 0 };
  const material = new ShaderMaterial({
    vertexShader: PAINT_VERTEX,
    fragmentShader: PAINT_FRAGMENT,
    defines: { KIND: KINDS[kind] },
    blending: NoBlending,
    uniforms: {
      width,
      seed: { value: seed },
      amounts: { value: amounts },
      mark: { value: colourOf(mark) },
      ramp: { value: rampTexture(ramp) },
    },
  });
  const sampling = { wrapS: RepeatWrapping, minFilter: LinearMipmapLinearFilter, generateMipmaps: true };
  return {
    material,
    width,
    target: new WebGLRenderTarget(1, 1, { ...sampling, depthBuffer: false }),
    painted: false,
  };
}

/** What it holds on the GPU goes with the renderer's context. */
export function createAtlas(renderer: WebGLRenderer): Atlas {
  const pages = new Map<Paint, Page>();
  const wanted = new Set<Page>();
  const sheet = Object.assign(new Mesh(new PlaneGeometry(2, 2)), { frustumCulled: false });
  const camera = new Camera();

  function pageOf(paint: Paint): Page {
    const page = pages.get(paint) ?? createPage(paint);
    pages.set(paint, page);
    return page;
  }

  function strokesOf(page: Page, mostTexels: number): Stroke[] {
    const { target } = page;
    return stripsOf(target, mostTexels).map(({ y, height }) => () => {
      const isLast = y + height === target.height;
      page.width.value = target.width;
      sheet.material = page.material;
      target.scissor.set(0, y, target.width, height);
      target.scissorTest = true;
      target.texture.generateMipmaps = isLast;
      renderer.setRenderTarget(target);
      renderer.render(sheet, camera);
      renderer.setRenderTarget(null);
      page.painted = isLast;
    });
  }

  return {
    compile() {
      for (const paint of [SKY, WORLDS.jupiter, WORLDS.io, WORLDS.sun]) {
        const { material, target } = pageOf(paint);
        sheet.material = material;
        // A program is made for what it draws on.
        renderer.setRenderTarget(target);
        renderer.compile(sheet, camera);
      }
      renderer.setRenderTarget(null);
    },
    mapOf(paint, texels) {
      const page = pageOf(paint);
      const { target } = page;
      const width = MathUtils.clamp(2 ** Math.ceil(Math.log2(texels / MOST_STRETCH)), NARROWEST, WIDEST);
      if (width > target.width || width * SLACK <= target.width) {
        target.setSize(width, width / 2);
        page.painted = false;
      }
      if (!page.painted) wanted.add(page);
      return { texture: target.texture, width: target.width };
    },
    takeStrokes(mostTexels) {
      const strokes = [...wanted].flatMap((page) => strokesOf(page, mostTexels));
      wanted.clear();
      return strokes;
    },
    forget() {
      for (const page of pages.values()) page.painted = false;
    },
  };
}
