import type { Point } from '@pocket-arcade/core';
import { CELL_PIXELS, type Chase, type Event, type Round, type Side } from '@pocket-arcade/core/granny-maze';
import { createParticles, drawSprite, type Context, type Surface } from '@pocket-arcade/stage';
import { PAW_PRINT } from '../art/landmarks.ts';
import { paintSign, type Sign } from '../art/signs.ts';
import { LEAF_GREEN, PAW_PRINTS } from '../palette.ts';

const MOST_PRINTS = 240;
const ALARM_TICKS = 50;
const SPARKLE_TICKS = 28;
const HALF_CELL = CELL_PIXELS / 2;

/** What a round leaves behind it and throws into the air. It is all painted in the maze's own pixels. */
export interface Effects {
  event(event: Event, round: Round): void;
  tick(): void;
  /** `isLit` keeps the prints out of the dark. */
  paintGround(context: Context, isLit: (place: Point) => boolean): void;
  paintAir(context: Context, places: Record<Side, Point>, blend: number): void;
}

export function createEffects(surface: Surface<Chase>): Effects {
  const particles = createParticles<Sign | 'leaf'>(surface);
  const prints: (Point & { side: Side })[] = [];
  const ticksLeft = { alarm: 0, glint: 0 };

  function throwUp({ x, y }: Point, look: Sign | 'leaf', count: number, speed: number): void {
    particles.burst({
      x: x + HALF_CELL,
      y,
      look,
      count,
      speed,
      ticks: 24 * speed,
      gravity: look === 'leaf' ? 0.06 : -0.01,
    });
  }

  return {
    event(event, round) {
      if (event.type === 'step') prints.push({ ...event.place, side: event.side });
      if (prints.length > MOST_PRINTS) prints.shift();
      if (event.type === 'bump') throwUp(round[event.side], 'leaf', 7, 1.5);
      if (event.type === 'spotted') ticksLeft.alarm = ALARM_TICKS;
      if (event.type === 'wake') throwUp(round.bear, 'dot', 6, 1.5);
      if (event.type === 'glint') ticksLeft.glint = SPARKLE_TICKS;
      if (event.type === 'round') ticksLeft.alarm = 0;
      if (event.type === 'round')
        throwUp(round.kitty, event.winner === 'kitty' ? 'smallHeart' : 'star', 12, 3.2);
    },

    tick() {
      particles.tick();
      ticksLeft.alarm -= 1;
      ticksLeft.glint -= 1;
    },

    paintGround(context, isLit) {
      for (const print of prints.filter(isLit)) {
        // Left and right paws take turns from cell to cell.
        const offset = 4 + 4 * (Math.floor((print.x + print.y) / CELL_PIXELS) % 2);
        drawSprite(context, PAW_PRINT, PAW_PRINTS[print.side], print.x + offset, print.y + offset);
      }
    },

    paintAir(context, places, blend) {
      const { x, y } = places.kitty;
      if (ticksLeft.glint > 0)
        paintSign(context, ticksLeft.glint > 8 ? 'star' : 'dot', { x: x + HALF_CELL + 4, y: y - 16 });
      if (ticksLeft.alarm > 0) {
        for (const place of Object.values(places))
          paintSign(context, 'alarm', { x: place.x + HALF_CELL, y: place.y - 25 });
      }
      context.fillStyle = LEAF_GREEN;
      particles.each(blend, (particle) => {
        if (particle.look === 'leaf')
          context.fillRect(Math.round(particle.x), Math.round(particle.y), 2, 1 + Math.round(particle.life));
        else paintSign(context, particle.life > 0.2 ? particle.look : 'dot', particle);
      });
    },
  };
}
