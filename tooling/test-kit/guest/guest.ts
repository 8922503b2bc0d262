import type { Types } from '@pocket-arcade/core';
import type { Title } from '@pocket-arcade/stage';
import type { ComponentType } from 'react';
import type { Props } from '../page/host.tsx';
import type { Review } from '../review.ts';
import type { Robot } from '../robot.ts';
import type { Site } from '../site.ts';

/** A title under examination. */
export interface Guest {
  site: Site;
  title: Title<Types>;
  Component: ComponentType<Props>;
  review: Review;
}

export type GuestChecks = Record<string, (guest: Guest) => Promise<void>>;

/** Props with which `robot.finish()` is soon done. */
export function quickProps({ review }: Guest): Props {
  return { ...review.quickOptions };
}

export function focusOf({ page }: Robot): Promise<string | undefined> {
  return page.evaluate(() => document.activeElement?.id);
}

/** Takes a newly opened page through each phase that the title has, and calls `visit` in each. */
export async function eachPhase(
  guest: Guest,
  robot: Robot,
  visit: (phase: string) => Promise<void>,
): Promise<void> {
  await robot.mount(quickProps(guest));
  await visit('ready');
  await robot.start();
  await robot.frames(1);
  await robot.settle();
  await visit('playing');
  await robot.page.evaluate(() => host.handles[0]?.store.getState().pause());
  await visit('paused');
  if (guest.title.rules.endless) return;
  await robot.start();
  await robot.finish();
  await visit('ended');
}

/** The first binding that holds a button or, failing that, any binding. */
export function someBinding({ title }: Guest): { action: string; code: string; button?: string } | undefined {
  const bindings = Object.entries(title.controls.bindings).map(([action, { keys, button }]) => ({
    action,
    code: keys[0] ?? '',
    button,
  }));
  return bindings.find(({ button }) => button) ?? bindings[0];
}

/** Whether the rules hear a real key press. A title without bindings is used through its targets. */
export async function hearsKeys(guest: Guest, { page }: Robot, frame = page.mainFrame()): Promise<boolean> {
  const binding = someBinding(guest);
  await frame.evaluate(() => (host.inputs = []));
  for (const key of binding ? [binding.code] : ['ArrowRight', 'Enter']) await page.keyboard.press(key);
  return frame.evaluate(() => {
    host.frames(3);
    return host.inputs.some(
      ({ seats, commands }) => commands.length > 0 || seats.some(({ pressed }) => pressed.length > 0),
    );
  });
}
