// The shader that paints every map, once. Its colour is the surface. Its alpha is the glow of a gas
// world, the height of a moon, or the strength of the sun's streamers.

const NOISE = /* glsl */ `
vec4 hash4(vec4 n) {
  n = fract(n * .1031);
  n *= n + 33.33;
  return fract(n * (n + n));
}

float noise(vec3 p) {
  vec3 cell = floor(p), f = smoothstep(0., 1., fract(p));
  vec4 corners = dot(cell, vec3(1., 57., 113.)) + seed * 31. + vec4(0., 1., 57., 58.);
  vec4 z = mix(hash4(corners), hash4(corners + 113.), f.z);
  vec2 y = mix(z.xy, z.zw, f.y);
  return mix(y.x, y.y, f.x);
}

float clouds(vec3 p, int octaves) {
  float sum = .5, weight = .55;
  for (int octave = 0; octave < octaves; octave++) {
    sum += weight * (noise(p) - .5);
    p = mat3(0., 1.6, 1.2, -1.6, .72, -.96, -1.2, -.96, 1.28) * p * 1.04 + 3.1;
    weight *= .6;
  }
  return sum;
}

// Gradient noise and its slope, on a map that wraps after so many cells.
vec3 ripple(vec2 map, float cells) {
  vec2 p = map * vec2(1., 1.5) * cells / TURN;
  vec2 cell = floor(p), f = p - cell;
  vec4 ids = mod(cell.x + vec4(0., 1., 0., 1.) + .5, cells) + (cell.y + vec4(0., 0., 1., 1.)) * 157. + cells * 7. + seed * 31.;
  vec4 gx = hash4(ids) * 2. - 1., gy = hash4(ids + 71.3) * 2. - 1.;
  vec4 heights = gx * (f.x - vec4(0., 1., 0., 1.)) + gy * (f.y - vec4(0., 0., 1., 1.));
  vec2 u = f * f * (3. - 2. * f), du = 6. * f * (1. - f);
  vec4 wx = vec4(1. - u.x, u.x, 1. - u.x, u.x), wy = vec4(1. - u.y, 1. - u.y, u.y, u.y);
  return vec3(
    dot(gx, wx * wy) + du.x * dot(heights, wy * vec4(-1., 1., -1., 1.)),
    dot(gy, wx * wy) + du.y * dot(heights, wx * vec4(-1., -1., 1., 1.)),
    dot(heights, wx * wy));
}

vec3 shade(float place) {
  return textureLod(ramp, vec2(place, .5), 0.).rgb;
}
`;

const GAS = /* glsl */ `
const vec2 STORM = vec2(-.4, -.36), STORM_SIZE = vec2(.18, .105);

// Turns the map about an oval, most at its middle.
vec2 whirl(vec2 map, vec2 centre, vec2 size, float turn) {
  vec2 p = (map - centre) / size;
  float angle = turn * exp(-dot(p, p) * .55), c = cos(angle), s = sin(angle);
  return centre + mat2(c, s, -s, c) * p * size;
}

vec4 gas(vec2 map) {
  float turbulence = amounts.x, storm = amounts.y;
  vec2 size = STORM_SIZE * max(storm, .001), fromStorm = (map - STORM) / size;
  float stormDistance = length(fromStorm);
  // The bands part round the storm, and its wake is the roughest air.
  vec2 q = map;
  q.y -= fromStorm.y * size.y * .8 * exp(-stormDistance * stormDistance * .3);
  q = whirl(q, STORM, size * .72, 4.2);
  vec2 wake = (map - STORM - vec2(-.55, .12)) / vec2(.5, .1);
  float rough = .62 + .38 * sin(map.y * 17. + 3.4) + 1.3 * storm * exp(-dot(wake, wake));
  rough *= turbulence * smoothstep(1.55, 1.1, abs(map.y));

  // A string of small white storms.
  float column = floor(map.x * 13. / TURN);
  vec4 luck = hash4(column * 7. + seed + vec4(10., 21., 32., 43.));
  vec2 oval = vec2((column + .3 + .4 * luck.x) * TURN / 13., (luck.w < .72 ? -.66 : .63) + .05 * luck.y);
  vec2 ovalSize = vec2(.04, .024) * (.65 + .6 * luck.z);
  float ovalDistance = length((map - oval) / ovalSize) + 9. * step(storm, 0.);
  q = whirl(q, oval, ovalSize * 1.2, 3. * storm);

  // Carrying each point back along eddies of falling size folds the bands as a fluid would.
  // Those too small for this map are left out.
  float cells = 13.;
  while (cells < width / 7.) {
    float stride = rough * min(.62 / cells, .0105);
    for (int repeat = 0; repeat < 2; repeat++) {
      vec3 slope = ripple(q, cells);
      q += vec2(slope.y * 1.9, -slope.x) * stride;
    }
    cells = floor(cells * 1.62);
  }

  float streaks = ripple(vec2(q.x, q.y * 15.), 11.).z + .8 * ripple(vec2(q.x, q.y * 3.), 83.).z;
  if (width > 1024.) streaks += .5 * ripple(vec2(q.x, q.y * 4.), 190.).z;
  float patches = ripple(vec2(q.x, q.y * 3.), 17.).z;
  vec3 colour = shade(q.y / PI + .5 + .012 * patches * turbulence);
  colour *= 1. + streaks * vec3(.2, .25, .29) * min(turbulence + .2, 1.);
  float cloud = smoothstep(.12, .6, patches + .45 * streaks);
  colour = mix(colour, vec3(.97, .96, .93), amounts.z * cloud);

  // Inside the storm the same streaks are wound into a spiral.
  vec2 wound = whirl(fromStorm, vec2(0.), vec2(.62), 7.);
  float arms = ripple(wound * vec2(.5, 1.) + 2., 14.).z + .6 * streaks;
  float edge = stormDistance + .09 * arms;
  colour = mix(colour, shade(.375) * 1.03, .75 * smoothstep(1.25, 1.05, edge));
  vec3 eye = mark * (.86 + .16 * smoothstep(.1, .45, edge)) + (.16 * arms + .14 * smoothstep(.4, 1., edge)) * vec3(.9, 1., .85);
  colour = mix(colour, eye, smoothstep(1.04, .9, edge));
  colour *= 1. - .2 * smoothstep(1.7, 1.2, ovalDistance);
  colour = mix(colour, vec3(.95, .93, .88), smoothstep(1.15, .7, ovalDistance + .4 * streaks));

  float embers = smoothstep(.3, -.55, patches + .6 * streaks) * smoothstep(1.3, .2, abs(q.y));
  float curtain = (abs(map.y) - 1. + .12 * ripple(vec2(map.x, 0.), 9.).z + .4 * (abs(q.y) - abs(map.y))) / .06;
  float pleats = .66 + .5 * patches + .22 * ripple(vec2(map.x, map.y * .1), 90.).z;
  float aurora = exp(-curtain * curtain * (curtain > 0. ? .2 : 2.)) * pleats;
  return vec4(colour, mix(aurora, embers, amounts.w));
}
`;

const ROCK = /* glsl */ `
// The distance to the one spot in this cell of space, in its own radii, and a number of its own.
vec2 spot(vec3 p) {
  vec4 luck = hash4(dot(floor(p), vec3(1., 57., 113.)) + seed * 17. + vec4(0., 19.1, 47.3, 83.7));
  float radius = .13 + .15 * luck.w;
  return vec2(length(fract(p) - .5 - (luck.xyz - .5) * (1. - 3.4 * radius)) / radius, fract(luck.x * 37.));
}

vec4 rock(vec3 p) {
  float terrain = clouds(p * 2.1, 6), grain = clouds(p * 19., 3);
  vec3 colour = shade(.5 + (terrain - .5) * 1.7) * (.84 + .32 * grain);
  float height = .5 + (terrain - .5) * .25 + (grain - .5) * .07 * (.4 + amounts.x);
  float scale = 2.6;
  for (int size = 0; size < 5; size++) {
    p = mat3(0., .8, .6, -.8, .36, -.48, -.6, -.48, .64) * p;
    vec2 pit = spot(p * scale);
    float reach = pit.x + (grain - .5) * .5, within = smoothstep(1.7, 1.4, pit.x);
    float crater = step(pit.y, amounts.x) * within;
    float rim = exp(-(reach - 1.) * (reach - 1.) * 14.);
    height += crater * (.45 * rim - smoothstep(1., .45, reach)) * .55 / scale;
    float splash = smoothstep(1.6, .4, reach) * step(fract(pit.y * 9.), scale * .02);
    colour = mix(colour, mark, crater * amounts.w * (.2 * rim + splash * .7));

    float volcano = amounts.z * step(pit.y, 2.2 / scale) * within, plume = pit.x + (grain - .5) * 1.7;
    colour = mix(colour, mark, volcano * .75 * smoothstep(1.6, .5, plume));
    colour *= 1. - volcano * .8 * smoothstep(.52, .34, plume);

    // Cracks are contours of noise that is stretched one way, so that they run long.
    float contour = abs(noise(p * vec3(1.3, .14, .24) * scale + terrain * .16 + 9.) - .5);
    float crack = amounts.y * smoothstep(.011 + .0016 * scale, 0., contour) * (.35 + grain);
    colour = mix(colour, mark, crack * 1.5 / sqrt(scale));
    height += crack * .06 / scale;
    scale *= 1.75;
  }
  return vec4(colour, height);
}
`;

const STAR_AND_SKY = /* glsl */ `
vec4 star(vec3 p) {
  float granules = clouds(p * 21. + 4. * clouds(p * 9., 2), 3), regions = clouds(p * 4.3, 4);
  float spots = smoothstep(.76, .85, regions) * smoothstep(.7, .4, abs(p.y));
  float heat = .66 + (granules - .5) * .45 + (regions - .5) * .55 - spots * .75;
  return vec4(shade(heat), clouds(p * 2.7 + 7., 5));
}

vec4 sky(vec3 p) {
  float across = dot(p, GALAXY_POLE), wisps = clouds(p * 5., 6), dust = clouds(p * 9. + wisps * 1.5 + 11., 5);
  float band = exp(-across * across * 22.) * .55 + exp(-across * across * 4.) * .25;
  float lane = smoothstep(.35, .8, dust) * exp(-across * across * 60.);
  float light = band * (.1 + 1.55 * wisps) * (1. - .8 * lane);
  return vec4(shade(light) + mark * smoothstep(.5, .9, clouds(p * 1.5 + 5., 4)) * .55, 1.);
}
`;

/** The Milky Way lies square to this. */
export const GALAXY_POLE = [0.64, 0.72, -0.27] as const;

export const PAINT_VERTEX = /* glsl */ `
varying vec2 map;
void main() {
  map = position.xy * vec2(3.14159265, 1.57079633);
  gl_Position = vec4(position.xy, 0., 1.);
}`;

export const PAINT_FRAGMENT: string = /* glsl */ `
uniform float seed, width;
uniform vec4 amounts;
uniform vec3 mark;
uniform sampler2D ramp;
varying vec2 map;
const float PI = 3.14159265, TURN = 2. * PI;
const vec3 GALAXY_POLE = vec3(${GALAXY_POLE.join()});
${NOISE}
${GAS}
${ROCK}
${STAR_AND_SKY}
void main() {
  vec3 p = vec3(sin(map.x) * cos(map.y), sin(map.y), cos(map.x) * cos(map.y));
  #if KIND == 0
    gl_FragColor = gas(map);
  #elif KIND == 1
    gl_FragColor = rock(p);
  #elif KIND == 2
    gl_FragColor = star(p);
  #else
    gl_FragColor = sky(p);
  #endif
}`;
