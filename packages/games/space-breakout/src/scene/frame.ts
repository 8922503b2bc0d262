import type { Rectangle } from '@pocket-arcade/core';
import { FIELD } from '@pocket-arcade/core/space-breakout';
import type { Layout, Pose } from '@pocket-arcade/stage';
import { SHEET, STRIP_HEIGHT } from '../art/paper.ts';

/** What an upright frame shows. It shares its middle with the sheet. */
export const TALL: Rectangle = { x: 0, y: -260, width: SHEET.width, height: 1120 };
export const TALL_STRIP_HEIGHT = 100;
/** The least height of the dashboard, which lies under the field in an upright frame. */
export const DASHBOARD_HEIGHT = 140;
/** Any more, and the ball would turn back visibly short of what it hits. */
export const TALLEST_FIELD = 1050;
const TALL_ZOOM = 1.45;

/** Where the field lies in the picture. Upright, its heights are spread out and its pieces are drawn larger. */
export interface Frame {
  visible: Rectangle;
  tall: boolean;
  /** The top of the field, in the scene. */
  top: number;
  /** The height of the field as it is drawn. */
  height: number;
  stretch: number;
  zoom: number;
}

export function frameOf({ visible, tall }: Pick<Layout, 'visible' | 'tall'>): Frame {
  if (!tall) return { visible, tall, top: STRIP_HEIGHT, height: FIELD.height, stretch: 1, zoom: 1 };
  const room = visible.height - TALL_STRIP_HEIGHT - DASHBOARD_HEIGHT;
  const height = Math.min(room, TALLEST_FIELD);
  const top = visible.y + TALL_STRIP_HEIGHT;
  return { visible, tall, top, height, stretch: height / FIELD.height, zoom: TALL_ZOOM };
}

/** Where a piece is drawn, from its pose in the rules. Nothing moves sideways, so a finger needs no aiming. */
export function project({ stretch, zoom }: Frame, pose: Pose): Pose {
  return { ...pose, y: stretch * pose.y, scale: zoom * (pose.scale ?? 1) };
}
