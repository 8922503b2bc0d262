import { lerp } from '@pocket-arcade/core';
import { channelsOf, colourOf, mixColours, rampOf, type Material, type Palette } from '@pocket-arcade/stage';
import { DAYLIGHTS, GLOW, INK, LAMP, MATERIALS, NIGHT, SPRAY } from '../palette.ts';

/** One palette for each distance from a lantern. By day they are all alike. */
export interface Light {
  minute: number;
  dark: number;
  open: Palette;
  near: Palette;
  bright: Palette;
  lamp: Palette;
}

/** The colour a share of the way along a list of colours. */
function along(colours: string, share: number): string {
  const stops = colours.split(' ');
  const place = share * (stops.length - 1);
  return mixColours(stops[Math.floor(place)] ?? '', stops[Math.ceil(place)] ?? '', place % 1);
}

function mixLists(from: string, to: string, share: number): string {
  const goals = to.split(' ');
  return from
    .split(' ')
    .map((colour, index) => mixColours(colour, goals[index] ?? colour, share))
    .join(' ');
}

function spread(material: Material | string, colours: string): [string, string][] {
  const inks = rampOf(material);
  return inks.split('').map((ink, index) => [ink, along(colours, index / Math.max(1, inks.length - 1))]);
}

/** Shadows take the tint's first colour and highlights its last, so that a sunset is violet and gold. */
function tinted(colour: string, tint: string): string {
  const channels = channelsOf(colour);
  const filter = channelsOf(along(tint, (channels[1] ?? 0) / 255));
  return colourOf(channels.map((channel, index) => (channel * (filter[index] ?? 0)) / 255));
}

export function lightAt(minute: number): Light {
  const hour = minute / 60;
  const before = DAYLIGHTS.findLast((each) => each.hour <= hour) ?? NIGHT;
  const after = DAYLIGHTS.find((each) => each.hour > hour) ?? NIGHT;
  const share = (hour - before.hour) / (after.hour - before.hour);
  const dark = lerp(before.dark, after.dark, share);
  const sky = mixLists(before.sky, after.sky, share);

  function paletteWith(lamplight: number): Palette {
    const tint = mixLists(mixLists(before.tint, after.tint, share), LAMP.tint, lamplight * dark);
    return Object.fromEntries([
      ...MATERIALS.flatMap(([inks, colours, haze = 0]) =>
        spread(inks, colours).map(([ink, colour]): [string, string] => [
          ink,
          mixColours(tinted(colour, tint), along(sky, 0.85), haze),
        ]),
      ),
      ...spread(INK.sky, sky),
      ...spread(INK.cloud, mixLists(before.cloud, after.cloud, share)),
      ...spread(INK.flame, dark > 0.15 ? LAMP.flame : LAMP.unlit),
      ...spread(SPRAY, GLOW.spray),
      [INK.star, mixColours(GLOW.clear, GLOW.star, dark ** 3)],
      [INK.halo, GLOW.halo],
      [INK.orb, GLOW.star],
      [INK.firefly, GLOW.firefly],
    ]);
  }

  return {
    minute,
    dark,
    open: paletteWith(0),
    near: paletteWith(0.3),
    bright: paletteWith(0.62),
    lamp: paletteWith(0.95),
  };
}
