// Stationery for the screens, as CSS declarations.
import { CREAM, RED, TEAL } from '../palette.ts';

export const AIRMAIL_BORDER: string = `
  border: max(6px, 0.45em) solid;
  border-radius: 0;
  border-image: repeating-linear-gradient(-45deg, ${RED} 0 14px, ${CREAM} 0 24px, ${TEAL} 0 38px, ${CREAM} 0 48px) 10 round;
`;

const CORNERS = ['0 0', '100% 0', '0 100%', '100% 100%'];

/** A stamp of one ink, whose edge has holes through which the theme's paper shows. */
export function perforated(ink: string): string {
  const holes = CORNERS.map(
    (corner) =>
      `radial-gradient(circle at ${corner}, var(--pa-background) 2.4px, transparent 3px) 0 0 / 9px 9px round`,
  );
  return `
    border-radius: 0;
    background: linear-gradient(${ink} 0 0) center / calc(100% - 8px) calc(100% - 8px) no-repeat, ${holes.join()}, ${ink};
  `;
}
