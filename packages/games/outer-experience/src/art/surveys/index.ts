import type { Place } from '@pocket-arcade/core/outer-experience';
import { aurelia, cinder, halcyon, sun, vesper } from './beyond.ts';
import { callisto, europa, ganymede, io, jupiter, moons } from './jovian.ts';
import type { Survey } from './survey.ts';

export const SURVEYS: Record<Place, Survey> = {
  jupiter,
  io,
  europa,
  ganymede,
  callisto,
  moons,
  aurelia,
  vesper,
  halcyon,
  cinder,
  sun,
};
