// The owner in the sky: at each place a probe that carries a work, and a constellation named after a skill.
import { createRandom, type Rectangle, type Work } from '@pocket-arcade/core';
import { SCENE, type Outer } from '@pocket-arcade/core/outer-experience';
import {
  bake,
  createPen,
  exhibitsOf,
  paintWords,
  seedOf,
  type Baked,
  type Context,
  type Layout,
  type Owner,
  type Pen,
  type Surface,
} from '@pocket-arcade/stage';
import { EARTH, NIGHT } from '../art/paints.ts';
import type { Berth } from '../scene/layer.ts';
import { MOORINGS, workAt } from './moorings.ts';
import { PROBE_AREA, PROBE_WIDTH, paintProbe } from './probe.ts';

const PRINT_PIXELS = 512;
const MOST_SCALE = 2.5;
const STARS_AREA: Rectangle = { x: -80, y: -30, width: 160, height: 76 };

export interface Fleet {
  /** Gives what it has covered. */
  paint(pen: Pen, owner: Owner, berths: Berth[], layout: Layout, seconds: number): Rectangle[];
  /** Fetches the picture for a call. */
  foresee(owner: Owner, number: number): void;
  release(): void;
}

function paintConstellation(context: Context, skill: string, font: string, size: number): void {
  const pen = createPen(context);
  const random = createRandom(seedOf(skill));
  const stars = [-44, -22, 0, 22, 44].map((x, index) => ({
    x: x + random.between(-7, 7),
    y: (index % 2 ? -14 : 4) + random.between(-8, 8),
  }));
  pen.faint(0.6, () => pen.line(EARTH.air, 0.8, `M${stars.map(({ x, y }) => `${x} ${y}`).join('L')}`));
  for (const star of stars)
    pen.at({ ...star, scale: random.between(0.6, 1.1) }, () => {
      pen.glow(EARTH.air, 0, 0, 8, 0.8);
      pen.fill(NIGHT.star, 'M0-5Q0 0 5 0Q0 0 0 5Q0 0-5 0Q0 0 0-5');
    });
  Object.assign(context, { fillStyle: EARTH.air, strokeStyle: NIGHT.deep, lineWidth: 4 });
  paintWords(
    context,
    skill,
    { x: -76, y: 16, width: 152, height: 24 },
    { font, weight: 500, size, outlined: true },
  );
}

/** With no works, a probe carries the owner's name and portrait. */
function cargoAt(owner: Owner, number: number): Work {
  return workAt(owner, number) ?? { title: owner.name, picture: owner.portrait };
}

export function createFleet(surface: Surface<Outer>): Fleet {
  const exhibits = exhibitsOf(surface, SCENE, PRINT_PIXELS);
  let kept = new Map<string, Baked>();

  function release(): void {
    for (const baked of kept.values()) baked.release();
    kept.clear();
  }

  function paint(pen: Pen, owner: Owner, berths: Berth[], layout: Layout, seconds: number): Rectangle[] {
    const { theme } = surface;
    const { sail, stars } = MOORINGS[layout.tall ? 'tall' : 'wide'];
    const least = Math.max(12, (12 * layout.density) / layout.scale);
    // A drawn cover has the work's title on it already.
    const credit = owner.works.length > 0 ? owner.name : (owner.headline ?? surface.t('probe'));
    const used = new Map<string, Baked>();
    const covered: Rectangle[] = [];

    function draw(subject: unknown, area: Rectangle, paintIt: (context: Context) => void): void {
      const key = JSON.stringify([subject, layout.scale, least, theme]);
      const baked = kept.get(key) ?? bake(area, Math.min(MOST_SCALE, 1.1 * layout.scale), paintIt);
      kept.delete(key);
      used.set(key, baked);
      baked(pen.context);
    }

    for (const berth of berths) {
      const { x, y, nearness } = berth;
      const work = cargoAt(owner, berth.number);
      const print = exhibits.print(work.picture);
      const caption = print ? work.title : credit;
      const skill = owner.skills[berth.number % owner.skills.length];
      const sway = surface.reducedMotion ? 0 : Math.sin(seconds / 2) / (berth.place === 'moons' ? 8 : 1);
      const corner = { x: x + sail.x * nearness, y: y + (sail.y + 3 * sway) * nearness };
      pen.faint(Math.min(6 * nearness - 1.8, 5 - 3.5 * nearness), () => {
        const middle = { x: x + stars.x * nearness, y: y + stars.y * nearness };
        if (skill)
          pen.at(middle, () =>
            draw(skill, STARS_AREA, (context) => paintConstellation(context, skill, theme.font, least)),
          );
        const scale = (nearness * sail.width) / PROBE_WIDTH;
        pen.at({ ...corner, scale, angle: 0.008 * sway - 0.035 }, () =>
          draw([work.title, work.picture, caption, !print], PROBE_AREA, (context) =>
            paintProbe(context, { work, print, caption, theme, least }),
          ),
        );
        covered.push({ ...corner, width: 1.3 * sail.width * nearness, height: sail.height * nearness });
        if (skill) covered.push({ ...STARS_AREA, x: middle.x + STARS_AREA.x, y: middle.y + STARS_AREA.y });
      });
    }
    release();
    kept = used;
    return covered;
  }

  function foresee(owner: Owner, number: number): void {
    exhibits.print(cargoAt(owner, number).picture);
  }

  return { paint, foresee, release };
}
