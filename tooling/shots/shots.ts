// Writes contact sheets to shots/<slug>/: `npm run shots -- blindspot-pong`, or no name for every title.
// With no name, shots/side-by-side/ also compares the titles, frame for frame.
import { mkdir, writeFile } from 'node:fs/promises';
import { pathToFileURL } from 'node:url';
import { parseArgs } from 'node:util';
import type { Soundtrack } from '@pocket-arcade/audio';
import type { Types } from '@pocket-arcade/core';
import { loadReview, type Review } from '../test-kit/review.ts';
import { Robot } from '../test-kit/robot.ts';
import { openSite, type Site } from '../test-kit/site.ts';
import { root, slugs } from '../workspace.ts';
import { begin, busiestTick, playTo, type Playable } from './moments.ts';
import { writeSheet, writeSoundSheet, type Shot } from './sheet.ts';
import { writeSideBySide } from './side-by-side.ts';

const { values: flags, positionals } = parseArgs({
  allowPositionals: true,
  options: { only: { type: 'string' }, sound: { type: 'boolean' } },
});

type Moment = (robot: Robot) => Promise<void>;

function momentsOf(game: Playable, review: Review): Record<string, Moment> {
  const ends = !game.rules.endless;
  const moments: Record<string, Moment> = {
    start: (robot) => robot.mount().then(() => robot.ticks(20)),
    play: (robot) => playTo(robot, {}, 300),
    busy: (robot) => playTo(robot, review.busiestOptions ?? {}, busiestTick(game, review)),
    end: async (robot) => {
      await playTo(robot, { ...review.quickOptions }, ends ? 0 : 3600);
      if (!ends) return;
      await robot.finish();
      await robot.ticks(120);
    },
  };
  moments['narrow'] = async (robot) => {
    await robot.page.setViewportSize({ width: 280, height: 1000 });
    await moments[ends ? 'end' : 'start']?.(robot);
  };
  for (const [name, moment] of Object.entries(review.moments ?? {})) {
    moments[name] = async (robot) => {
      await robot.mount({ ...moment.props });
      await begin(robot);
      await moment.play(robot);
    };
  }
  return Object.fromEntries(
    Object.entries(moments).filter(([name]) => flags.only?.split(',').includes(name) ?? true),
  );
}

async function capture(robot: Robot, name: string): Promise<Shot> {
  await robot.settle();
  await robot.frames(1, 0);
  return { name, png: await robot.root.screenshot({ animations: 'disabled' }) };
}

/** Narrow shots are of a phone: touch, and two device pixels to one. */
async function shoot(site: Site, width: number, name: string, moment: Moment, strip: Shot[]): Promise<Shot> {
  const phone = width < 500;
  await using robot = await Robot.visit(site, {
    width,
    height: 1000,
    touch: phone,
    deviceScaleFactor: phone ? 2 : 1,
  });
  await robot.page.evaluate(() => (document.body.className = 'bare'));
  await moment(robot);
  const shot = await capture(robot, `${name}-${width}`);
  for (let frame = 0; frame < 8 && phone && name === 'busy'; frame++) {
    await robot.ticks(3);
    strip.push(await capture(robot, `+${3 * (frame + 1)} ticks`));
  }
  for (const complaint of [...robot.complaints, ...(await robot.log()).errors])
    console.warn(`${shot.name}: ${complaint}`);
  return shot;
}

async function shootTitle(slug: string): Promise<void> {
  if (!slugs().includes(slug))
    throw new Error(`There is no title "${slug}". There are: ${slugs().join(', ')}.`);
  const folder = `${root}/packages/games/${slug}/src`;
  const out = `${root}/shots/${slug}`;
  const game = (await import(`@pocket-arcade/core/${slug}`)) as Playable;
  const site = await openSite(folder);
  try {
    await mkdir(out, { recursive: true });
    const [wide, narrow, strip]: [Shot[], Shot[], Shot[]] = [[], [], []];
    for (const [name, moment] of Object.entries(momentsOf(game, await loadReview(folder)))) {
      wide.push(await shoot(site, 960, name, moment, strip));
      narrow.push(await shoot(site, 360, name, moment, strip));
    }
    for (const { name, png } of [...wide, ...narrow]) await writeFile(`${out}/${name}.png`, png);
    await writeSheet(site.browser, `${out}/sheet.png`, [
      { shots: wide, style: 'width: 470px' },
      { shots: narrow, style: 'width: 360px' },
    ]);
    await writeSheet(site.browser, `${out}/checks.png`, [
      { shots: wide, style: 'width: 470px; filter: grayscale(1)' },
      { shots: wide, style: 'width: 470px; filter: blur(5px)' },
      { shots: strip, style: 'width: 470px' },
    ]);
    if (flags.sound) {
      const { soundtrack } = (await import(pathToFileURL(`${folder}/sounds.ts`).href)) as {
        soundtrack: Soundtrack<Types>;
      };
      await writeSoundSheet(site.browser, `${out}/sounds.png`, soundtrack);
    }
    console.log(`shots/${slug}/sheet.png`);
  } finally {
    await site.close();
  }
}

for (const slug of positionals.length > 0 ? positionals : slugs()) await shootTitle(slug);
if (positionals.length === 0) await writeSideBySide();
