import type { Rectangle } from '@pocket-arcade/core';
import type { Breakout, State } from '@pocket-arcade/core/space-breakout';
import type { Layout, Owner, Pen, Surface } from '@pocket-arcade/stage';
import { AQUA, NAVY } from '../palette.ts';
import type { Frame } from '../scene/frame.ts';
import { paintBilling, paintCaptive } from './billing.ts';
import { advanceParade, paintParade, type Progress } from './parade.ts';
import { paintSnapshots } from './snapshots.ts';
import { createStudio } from './studio.ts';

/** Every place in the picture where the owner shows. It only ever reads the rules' state. */
export interface Gallery {
  tick(state: State, frame: Frame): void;
  paintCaptive(pen: Pen, time: number): void;
  paintBilling(pen: Pen, frame: Frame): void;
  paintParade(pen: Pen, frame: Frame, blend: number): void;
  /** On the dashboard, once the lesson has made way. */
  paintNameplate(pen: Pen): void;
  /** Says whether there were any works to show. */
  paintSnapshots(pen: Pen): boolean;
  paintLikeness(pen: Pen, box: Rectangle): void;
  paintSender(pen: Pen): void;
  release(): void;
}

const NAMEPLATE: Rectangle = { x: 60, y: 22, width: 640, height: 44 };
const SENDER: Rectangle = { x: -230, y: -15, width: 460, height: 30 };

const progresses = new WeakMap<object, Progress>();

export function createGallery(surface: Surface<Breakout>, owner: Owner, layout: Layout): Gallery {
  const studio = createStudio(surface, owner, layout);
  const progress: Progress = progresses.get(surface) ?? { ticks: 0, turns: new Map(), favourite: 0 };
  progresses.set(surface, progress);
  let endedTicks = 0;

  return {
    tick(state, frame) {
      if (surface.phase() === 'ended') endedTicks += 1;
      else if (!surface.showsCover()) advanceParade(studio, progress, frame, state);
    },
    paintCaptive: (pen, time) => paintCaptive(pen, studio, time),
    paintBilling: (pen, frame) => paintBilling(pen, studio, frame),
    paintParade: (pen, frame, blend) => paintParade(pen, studio, progress, frame, progress.ticks + blend),
    paintNameplate(pen) {
      if (!surface.hasActed() && surface.pilot() === 'person') return;
      studio.words(pen, AQUA, surface.t('starring', { name: owner.name }), NAMEPLATE, 27);
    },
    paintSnapshots(pen) {
      if (owner.works.length === 0) return false;
      paintSnapshots(pen, studio, progress.favourite, surface.reducedMotion ? 0 : endedTicks);
      return true;
    },
    paintLikeness(pen, box) {
      studio.likeness(pen, box);
      studio.spot(pen, undefined, box);
    },
    paintSender: (pen) => studio.words(pen, NAVY, surface.t('from', { name: owner.name }), SENDER, 20),
    release: () => studio.release(),
  };
}
