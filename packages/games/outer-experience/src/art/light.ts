// The shaders that run every frame. A body's mesh is only a coarse hull: each pixel follows its ray
// to a perfect sphere, which gives smooth edges without multisampling. All of it is in the body's
// own space, where its radius is 1. Light is added up as squares of colours.

export const HULL_VERTEX = /* glsl */ `
varying vec3 point;
void main() {
  point = position;
  gl_Position = projectionMatrix * modelViewMatrix * vec4(position, 1.);
}`;

const SPHERE = /* glsl */ `
uniform vec3 eye;
uniform sampler2D map;
uniform float mapLevel;
varying vec3 point;

vec4 mapAt(vec3 normal, float blur) {
  vec2 place = vec2(atan(normal.x, normal.z), asin(clamp(normal.y, -1., 1.)));
  return textureLod(map, place / vec2(6.2831853, 3.1415927) + .5, max(mapLevel + blur, 0.));
}

// Where the ray through this pixel passes nearest to the centre.
vec3 nearestPoint(vec3 ray) {
  return dot(eye, ray) < 0. ? point - ray * dot(point, ray) : eye;
}

float coverage(float miss) {
  return clamp((1. - miss) / max(fwidth(miss), 1e-5) + .5, 0., 1.);
}
`;

const RINGS = /* glsl */ `
uniform sampler2D rings;
uniform vec2 ringSpan;

float acrossRings(vec3 place) {
  return (length(place.xz) - ringSpan.x) / (ringSpan.y - ringSpan.x);
}
`;

export const GLOBE_FRAGMENT: string = /* glsl */ `
${SPHERE}
${RINGS}
uniform vec3 sun, air, glow, starlight;
uniform vec4 moons[4];
uniform float relief;

float shadowAt(vec3 normal) {
  float light = 1.;
  if (moons[0].w > 0.) {
    for (int index = 0; index < 4; index++) {
      vec3 towards = moons[index].xyz - normal;
      float along = max(dot(towards, sun), 0.), size = moons[index].w;
      light *= .05 + .95 * smoothstep(size * .3, size * .5, length(towards - sun * along));
    }
  }
  if (ringSpan.x > 0.) {
    float travel = -normal.y / sun.y;
    if (travel > 0.) light *= 1. - .85 * textureLod(rings, vec2(acrossRings(normal + sun * travel), .5), 2.).a;
  }
  return light;
}

void main() {
  vec3 ray = normalize(point - eye), nearest = nearestPoint(ray);
  float miss = length(nearest), cover = coverage(miss);
  float facing = sqrt(max(1. - miss * miss, 0.));
  vec3 normal = normalize(nearest - ray * facing);
  float sunHeight = dot(normal, sun);
  // Air is lit a little way into the night, and brightest with the sun behind it.
  float behind = max(dot(ray, sun), 0.);
  vec3 haze = air * air * smoothstep(-.22 - .3 * behind, .55, sunHeight) * (1. + 2. * behind * behind);
  vec3 colour = sqrt(haze) * .8 * exp(-max(miss - 1., 0.) * 75.) * (1. - cover);

  if (cover > 0.) {
    vec4 surface = mapAt(normal, (1. - facing) * .8);
    float slope = 0.;
    if (relief > 0.) slope = (surface.a - mapAt(normalize(normal + sun * .008), (1. - facing) * .8).a) * relief;
    float day = max(sunHeight + slope * smoothstep(-.08, .1, sunHeight), 0.);
    // Cloud darkens towards the limb, where dust and ice stay bright.
    day *= relief > 0. ? 1.2 / (.45 + .9 * day) * smoothstep(-.05, .2, day) : smoothstep(-.1, .25, day) * (.86 + .46 * facing);
    // The brightest cloud is eased down, so that it keeps its detail.
    day /= 1. + .16 * day * day * day;
    vec3 light = surface.rgb * surface.rgb * (day * shadowAt(normal) + starlight * starlight);
    float rim = (1. - facing) * (1. - facing);
    light = mix(light, haze, rim * rim * .65 * step(.01, air.b));
    float heat = surface.a * surface.a * smoothstep(.75, -.1, sunHeight);
    light += glow * glow * heat * (1. + heat * vec3(.2, 1.2, 1.5));
    colour += sqrt(light) * cover;
  }
  gl_FragColor = vec4(colour, cover);
}`;

export const RING_FRAGMENT: string = /* glsl */ `
${SPHERE}
${RINGS}
uniform vec3 sun;

void main() {
  vec3 ray = normalize(point - eye);
  vec4 dust = texture2D(rings, vec2(acrossRings(point), .5));
  float hidden = coverage(length(nearestPoint(ray))) * step(0., dot(point, ray));
  float shadow = smoothstep(.97, 1.02, length(point - sun * min(dot(point, sun), 0.)));
  // From the unlit face, the thinnest parts let the most light through.
  float face = eye.y * sun.y > 0. ? 1. : 1. - .45 * dust.a;
  // Close up it thins to nothing, so that flying through it is no flash.
  float alpha = dust.a * (1. - hidden) * smoothstep(.05, .6, distance(point, eye));
  gl_FragColor = vec4(dust.rgb * face * (.08 + .92 * shadow), 1.) * alpha;
}`;

/** The corona reaches this many radii. */
export const CORONA_RADII = 5;

export const SUN_FRAGMENT: string = /* glsl */ `
${SPHERE}
uniform vec3 inner, outer;

void main() {
  vec3 ray = normalize(point - eye), nearest = nearestPoint(ray);
  float miss = length(nearest), cover = coverage(miss), height = max(miss - 1., 0.);
  float facing = sqrt(max(1. - miss * miss, 0.));
  vec4 surface = mapAt(normalize(nearest - ray * facing), 0.);
  // Outside the disc this is the map under the limb, which draws each of its features out into a ray.
  float streamer = smoothstep(.25, .8, surface.a);
  float rays = exp(-height * mix(4.5, 1.15, streamer)), fade = smoothstep(${CORONA_RADII}. * .93, 1.5, miss);
  vec3 corona = inner * (.45 * exp(-height * 16.) + .5 * rays * rays) + outer * (.36 * rays + .2 / (miss * miss)) * fade;
  vec3 disc = surface.rgb * mix(vec3(1., .56, .2), vec3(1.08, 1.14, 1.3), facing);
  disc = mix(disc, inner, smoothstep(.22, 0., facing) * .8);
  gl_FragColor = vec4(mix(corona, disc, cover), cover);
}`;

export const ORBITS_FRAGMENT = /* glsl */ `
uniform vec4 radii, angles, sizes;
uniform vec3 colours[4], eye;
uniform float planet, rim, heading, strength;
varying vec3 point;

void main() {
  float radius = length(point.xz), pixel = fwidth(radius);
  vec3 ray = normalize(point - eye), light = vec3(0.);
  float clear = max(smoothstep(.97, 1., length(cross(point, ray)) / planet), step(dot(point, ray), 0.));
  // Grooves finer than a pixel would shimmer, so they are smoothed away.
  float grooves = 1. + .22 * (sin(radius * 23.) + sin(radius * 37. + 2. * sin(radius * 5.))) * smoothstep(.1, .02, pixel);
  // From 1 just behind each moon to 0 a lap later.
  vec4 tails = 1. - fract(heading * (angles - atan(point.x, point.z)) / 6.2831853);

  for (int moon = 0; moon < 4; moon++) {
    float off = radius - radii[moon], tail = tails[moon] * tails[moon] * tails[moon];
    float across = off / (sizes[moon] * (.1 + .75 * tail) + pixel), wake = exp(-across * across) * tail;
    float dust = exp(-off * off * 9. / radii[moon]) * grooves;
    vec3 centre = radii[moon] * vec3(sin(angles[moon]), 0., cos(angles[moon]));
    float miss = length(cross(centre - eye, ray)) / sizes[moon];
    float line = clamp(1.1 - abs(off) / pixel, 0., 1.);
    light += colours[moon] * (.8 * wake * grooves + .13 * dust + .22 * line + .5 * exp(1.6 - 1.6 * miss));
    light += .3 * wake * wake * wake;
    clear *= smoothstep(.9, 1.02, miss);
  }
  gl_FragColor = vec4(light * clear * strength * smoothstep(rim, rim - 1., radius), 0.);
}`;

export const SKY_VERTEX = /* glsl */ `
varying vec2 place;
void main() {
  place = vec2(uv.x - .25, uv.y);
  gl_Position = (projectionMatrix * vec4(mat3(viewMatrix) * position, 1.)).xyww;
}`;

export const SKY_FRAGMENT = /* glsl */ `
uniform sampler2D map;
varying vec2 place;
void main() {
  gl_FragColor = vec4(textureLod(map, place, 0.).rgb, 1.);
}`;

/** Only the camera's turning moves the stars, as they are infinitely far. */
export const STAR_VERTEX = /* glsl */ `
uniform float pixelsAUnit;
attribute vec4 look;
varying vec3 colour;
void main() {
  gl_Position = projectionMatrix * vec4(mat3(viewMatrix) * position * 100., 1.);
  // A star narrower than a few pixels would flicker as it moved, so it is dimmed instead.
  float size = look.a * pixelsAUnit;
  gl_PointSize = max(size, 2.6);
  colour = look.rgb * size / gl_PointSize;
}`;

export const STAR_FRAGMENT = /* glsl */ `
varying vec3 colour;
void main() {
  float light = max(1. - length(gl_PointCoord - .5) * 2., 0.);
  gl_FragColor = vec4(colour * light * light * 2.2, 0.);
}`;
