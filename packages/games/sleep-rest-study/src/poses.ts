import { startRun } from '@pocket-arcade/core';
import { rules, type Ending } from '@pocket-arcade/core/sleep-rest-study';
import { drawn, type Cast, type Pose } from '@pocket-arcade/tooling/cast';
import { paintArti, type Posture } from './art/arti.ts';
import { EXPRESSIONS, paintHead, type Face } from './art/face.ts';
import { BARS, paintEmblem } from './art/gauges.ts';
import { paintCat, paintLamp, paintOpenBook } from './art/room.ts';
import { paintEraser } from './art/ruler.ts';
import { paintThing } from './art/things.ts';
import { GLASS, outsideLayers, paintWeather } from './art/window.ts';
import { paintFarewell } from './ending/figures.ts';
import { PAPER, SEASONS, THEME } from './palette.ts';

const ENDINGS: readonly Ending[] = ['passed', 'exhausted', 'miserable'];
const FRESH: Face = { slump: 0, gloom: 0, gaze: 0, expression: null };
const WAITING: Posture = { ...FRESH, run: 0, stride: 0, dip: 0, time: 0 };

/** A run with two things of a host's own, which are drawn as badges. */
const { state } = startRun(rules, {
  seed: 1,
  options: {
    things: [
      { id: 'treat', name: 'Tea', caught: { joy: 10 } },
      { id: 'trap', name: 'Gossip', caught: { joy: -60 } },
    ],
  },
});

function arti(name: string, posture: Partial<Posture>): Pose {
  return drawn(name, (pen) => paintArti(pen, { ...WAITING, ...posture }));
}

function face(name: string, changes: Partial<Face>): Pose {
  return drawn(name, (pen) => paintHead(pen, { ...FRESH, ...changes }));
}

export const CAST: Cast = {
  theme: THEME,
  ground: PAPER.wall,
  groups: [
    {
      name: 'Arti',
      zoom: 0.9,
      poses: [
        arti('waiting', {}),
        arti('running left', { run: -1, stride: 2.6, gaze: -1 }),
        arti('running right', { run: 1, stride: 0.6, gaze: 1 }),
        arti('catching', { dip: 1, expression: 'glad' }),
        arti('worn out', { slump: 1 }),
        arti('low', { gloom: 1 }),
        ...ENDINGS.map((ending) => drawn(ending, (pen) => paintFarewell(pen, ending, 0))),
      ],
    },
    {
      name: 'Her face',
      zoom: 0.8,
      poses: [
        face('fresh', {}),
        face('flagging', { slump: 0.4, gloom: 0.3 }),
        face('yawning', { slump: 0.8 }),
        face('wretched', { gloom: 1 }),
        ...EXPRESSIONS.map((expression) => face(expression, { expression })),
      ],
    },
    {
      name: 'What falls',
      ground: PAPER.white,
      poses: state.table.map((thing, row) => drawn(thing.id, (pen) => paintThing(pen, thing, row))),
    },
    {
      name: 'Her room',
      zoom: 1.3,
      poses: [
        drawn('cat asleep', (pen) => paintCat(pen, false)),
        drawn('cat awake', (pen) => paintCat(pen, true)),
        drawn('lamp', paintLamp),
        drawn('book', paintOpenBook),
        drawn('eraser', paintEraser),
      ],
    },
    {
      name: 'Emblems',
      zoom: 2,
      ground: PAPER.white,
      poses: BARS.map((bar) => drawn(bar, (pen) => paintEmblem(pen, bar))),
    },
    {
      name: 'Seasons',
      zoom: 0.4,
      poses: Object.entries(SEASONS).map(([name, season]) =>
        drawn(
          name,
          (pen) => {
            for (const layer of outsideLayers(season)) layer(pen);
            paintWeather(pen, season, 0);
          },
          GLASS,
        ),
      ),
    },
  ],
};
