import { Pixels, hero, layered, remembered, type Layer } from '@pocket-arcade/adventure';
import type { Sprite } from '@pocket-arcade/stage';
import type { ReactElement } from 'react';
import { creature } from '../art/creatures.ts';
import { gran } from './gran.ts';

const SEAT_DOTS = 18;
const HEIGHT = 19;

/** The company, looking over the top of the guest list. */
export const onlookers: () => Sprite = remembered(() => {
  const company = [
    creature('hopper', 'glad', false, 1, 0),
    creature('slime', 'glad', false, 1, 0),
    hero('down', 0, 'walk'),
    gran(),
    creature('knight', 'glad', false, -1, 0),
  ];
  const seated = company.map((guest, seat): Layer => [
    guest,
    SEAT_DOTS * (seat + 0.5) + 1 - guest.width / 2,
    HEIGHT + 2 - guest.height,
  ]);
  return layered(SEAT_DOTS * company.length + 2, HEIGHT, ...seated);
});

export function Crest(): ReactElement {
  return <Pixels sprite={onlookers()} />;
}
