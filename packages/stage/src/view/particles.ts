import { TURN, createRandom, type Point } from '@pocket-arcade/core';

export interface Particle<Look> extends Point {
  look: Look;
  /** Falls from 1 to 0. */
  life: number;
  /** A number from 0 to 1 of its own, for variety in size or spin. */
  variety: number;
}

export interface Burst<Look> extends Point {
  look: Look;
  count: number;
  speed: number;
  ticks: number;
  /** The middle of the fan, in radians. */
  angle?: number;
  /** The width of the fan. The default is all round. */
  spread?: number;
  gravity?: number;
  /** The share of its speed that a particle keeps each tick. */
  drag?: number;
}

export interface Particles<Look> {
  burst(burst: Burst<Look>): void;
  tick(): void;
  each(blend: number, draw: (particle: Particle<Look>) => void): void;
}

const MOST_PARTICLES = 400;

/** Sparks, dust and confetti. They have their own generator, and none fly under reduced motion. */
export function createParticles<Look>(surface: { reducedMotion: boolean }): Particles<Look> {
  const random = createRandom(1);
  let flying: (Particle<Look> & Record<'vx' | 'vy' | 'fade' | 'gravity' | 'drag', number>)[] = [];
  return {
    burst({ x, y, look, count, speed, ticks, angle = 0, spread = TURN, gravity = 0, drag = 0.94 }) {
      if (surface.reducedMotion) return;
      for (let made = 0; made < count && flying.length < MOST_PARTICLES; made++) {
        const heading = angle + random.between(-0.5, 0.5) * spread;
        const pace = speed * random.between(0.35, 1);
        const fade = 1 / (ticks * random.between(0.6, 1));
        const velocity = { vx: Math.cos(heading) * pace, vy: Math.sin(heading) * pace };
        flying.push({ x, y, ...velocity, look, life: 1, variety: random.next(), fade, gravity, drag });
      }
    },
    tick() {
      for (const particle of flying) {
        particle.x += particle.vx;
        particle.y += particle.vy;
        particle.vx *= particle.drag;
        particle.vy = particle.vy * particle.drag + particle.gravity;
        particle.life -= particle.fade;
      }
      flying = flying.filter(({ life }) => life > 0);
    },
    each(blend, draw) {
      for (const { x, y, vx, vy, look, life, variety } of flying) {
        draw({ x: x + vx * blend, y: y + vy * blend, look, life, variety });
      }
    },
  };
}
