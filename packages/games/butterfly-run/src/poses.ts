import { drawSprite, shade, type Palette, type Sprite } from '@pocket-arcade/stage';
import type { Cast, Pose } from '@pocket-arcade/tooling/cast';
import { ACTORS, BACKLIT, INK, MIDNIGHT, MORNING, THEME } from './palette.ts';
import { ENDING_KIT } from './ending/kit.ts';
import { KIT } from './scene/kit.ts';

/** A pose for each sprite, and for each frame of an animation. */
function posesOf(sprites: Record<string, Sprite | Sprite[]>, palette: Palette = ACTORS): Pose[] {
  return Object.entries(sprites).flatMap(([name, frames]) =>
    [frames].flat().map((sprite, frame, all): Pose => ({
      name: all.length > 1 ? `${name} ${frame}` : name,
      paint: (context) => drawSprite(context, sprite, palette, 0, 0),
    })),
  );
}

export const CAST: Cast = {
  theme: THEME,
  isPixelArt: true,
  zoom: 3,
  ground: MIDNIGHT[shade(INK.paving, 0.3)],
  groups: [
    { name: 'The girl', poses: posesOf(KIT.girl()) },
    { name: 'The girl, close by', zoom: 2, poses: posesOf(KIT.portrait()) },
    {
      name: 'The cover',
      zoom: 2,
      poses: [
        ...posesOf({ leap: KIT.cover().girl }, BACKLIT),
        ...posesOf({ butterfly: KIT.cover().butterfly }),
      ],
    },
    {
      name: 'Butterflies',
      poses: posesOf({ companion: KIT.companion(), flying: KIT.butterfly(), small: KIT.smallButterfly() }),
    },
    { name: 'What she meets', poses: posesOf(KIT.things()) },
    { name: 'Gauges', poses: posesOf({ ...KIT.hearts(), flower: KIT.flower(), numeral: KIT.numerals() }) },
    {
      name: 'The endings',
      zoom: 2,
      poses: [
        ...posesOf({
          asleep: ENDING_KIT.sleeper(),
          bench: ENDING_KIT.bench(),
          signpost: ENDING_KIT.signpost(),
        }),
        ...posesOf({ dream: ENDING_KIT.dream() }, MORNING),
      ],
    },
  ],
};
