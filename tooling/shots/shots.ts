// Writes contact sheets to shots/<slug>/: `npm run shots -- blindspot-pong`, or no name for every title.
// With no name, shots/side-by-side/ also compares the titles, frame for frame.
// `--lang de,ja`, or `all`, shows them in the narrowest frame, with a row for each language.
import { mkdir, writeFile } from 'node:fs/promises';
import { pathToFileURL } from 'node:url';
import { parseArgs } from 'node:util';
import type { Soundtrack } from '@pocket-arcade/audio';
import type { Types } from '@pocket-arcade/core';
import { PROFILES } from '../test-kit/profiles.ts';
import { loadReview, type Review } from '../test-kit/review.ts';
import { Robot } from '../test-kit/robot.ts';
import { openSite, type Site } from '../test-kit/site.ts';
import { root, slugs } from '../workspace.ts';
import { NARROWEST_PIXELS, rememberProps, switchText, tablesNamed, type Table } from './languages.ts';
import {
  languageMomentsOf,
  mainMomentsOf,
  momentsOf,
  ownerMomentsOf,
  showcasesOf,
  type Moments,
  type Playable,
} from './moments.ts';
import { writeSheet, writeSoundSheet, type Row, type Shot } from './sheet.ts';
import { writeSideBySide } from './side-by-side.ts';

const { values: flags, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    only: { type: 'string' },
    sound: { type: 'boolean' },
    phone: { type: 'boolean' },
    profile: { type: 'string' },
    lang: { type: 'string' },
  },
});

interface Screen {
  name: string;
  width: number;
  height: number;
  /** Touch, and two device pixels to one. */
  phone?: boolean;
  props?: object;
}

const DESK: Screen = { name: '960', width: 960, height: 1000 };
const PHONE: Screen = { name: '360', width: 360, height: 640, phone: true };
const NARROWEST: Screen = { name: '280', width: NARROWEST_PIXELS, height: 700, phone: true };
const SIDEWAYS: Screen = { name: '844x390', width: 844, height: 390, phone: true };
const FULL_SCREEN: Screen = {
  name: 'full',
  width: 390,
  height: 844,
  phone: true,
  props: { style: { height: '100svh' } },
};

function wanted(moments: Moments): [string, Moments[string]][] {
  return Object.entries(moments).filter(([name]) => flags.only?.split(',').includes(name) ?? true);
}

async function capture(robot: Robot, name: string): Promise<Shot> {
  await robot.settle();
  await robot.pictures();
  return { name, png: await robot.root.screenshot({ animations: 'disabled' }) };
}

async function visit(site: Site, { width, height, phone, props }: Screen): Promise<Robot> {
  const robot = await Robot.visit(
    { ...site, baseProps: { ...site.baseProps, ...props } },
    { width, height, touch: phone, deviceScaleFactor: phone ? 2 : 1 },
  );
  await robot.page.evaluate(() => (document.body.className = 'bare'));
  return robot;
}

async function shoot(
  site: Site,
  screen: Screen,
  [name, moment]: [string, Moments[string]],
  strip?: Shot[],
): Promise<Shot> {
  await using robot = await visit(site, screen);
  await moment(robot);
  const shot = await capture(robot, `${name}-${screen.name}`);
  for (let frame = 0; frame < 8 && strip && name === 'busy'; frame++) {
    await robot.ticks(3);
    strip.push(await capture(robot, `+${3 * (frame + 1)} ticks`));
  }
  for (const complaint of [...robot.complaints, ...(await robot.log()).errors])
    if (!complaint.includes('404')) console.warn(`${shot.name}: ${complaint}`);
  return shot;
}

async function shootAll(
  site: Site,
  screen: Screen,
  moments: [string, Moments[string]][],
  strip?: Shot[],
): Promise<Shot[]> {
  const shots: Shot[] = [];
  for (const moment of moments) shots.push(await shoot(site, screen, moment, strip));
  return shots;
}

/** A row for each table. A moment is reached once, in English, and then shown in each. */
async function shootLanguages(
  site: Site,
  moments: [string, Moments[string]][],
  tables: Table[],
): Promise<Row[]> {
  const rows = tables.map((): Row => ({ shots: [], style: 'width: 310px' }));
  for (const [name, moment] of moments) {
    await using robot = await visit(site, NARROWEST);
    await rememberProps(robot);
    await moment(robot);
    for (const [row, table] of tables.entries()) {
      await switchText(robot, table);
      rows[row]?.shots.push(await capture(robot, `${name}-${table['lang']}`));
    }
  }
  return rows;
}

/** The rows of each sheet that the flags ask for, by its name. */
async function sheetsOf(site: Site, game: Playable, review: Review): Promise<Record<string, Row[]>> {
  async function rowsOf(
    from: Site,
    moments: [string, Moments[string]][],
    strip?: Shot[],
  ): Promise<[Row, Row]> {
    return [
      { shots: await shootAll(from, DESK, moments), style: 'width: 470px' },
      { shots: await shootAll(from, PHONE, moments, strip), style: 'width: 310px' },
    ];
  }

  const tables = flags.lang && (await tablesNamed(flags.lang, site.folder));
  if (flags.profile === 'all') return { profiles: await rowsOf(site, wanted(showcasesOf(review))) };
  if (flags.profile) {
    const profile: unknown = Reflect.get(PROFILES, flags.profile);
    if (!profile)
      throw new Error(
        `There is no profile "${flags.profile}". There are: ${Object.keys(PROFILES).join(', ')}.`,
      );
    const owned = { ...site, baseProps: { profile } };
    if (tables)
      return { languages: await shootLanguages(owned, wanted(ownerMomentsOf(game, review)), tables) };
    return { [`profile-${flags.profile}`]: await rowsOf(owned, wanted(ownerMomentsOf(game, review))) };
  }
  if (tables) {
    const moments = { ...(flags.only && momentsOf(game, review)), ...languageMomentsOf(game, review) };
    return { languages: await shootLanguages(site, wanted(moments), tables) };
  }
  if (flags.phone) {
    const moments = wanted(mainMomentsOf(game, review));
    const rows = [
      { shots: await shootAll(site, FULL_SCREEN, moments), style: 'width: 310px' },
      { shots: await shootAll(site, SIDEWAYS, moments), style: 'width: 630px' },
    ];
    return { phone: rows };
  }
  const strip: Shot[] = [];
  const sheet = await rowsOf(site, wanted(momentsOf(game, review)), strip);
  const checks = ['grayscale(1)', 'blur(5px)'].map((filter) => ({
    shots: sheet[0].shots,
    style: `width: 470px; filter: ${filter}`,
  }));
  return { sheet, checks: [...checks, { shots: strip, style: 'width: 230px' }] };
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
    for (const [sheet, rows] of Object.entries(await sheetsOf(site, game, await loadReview(folder)))) {
      const prefix = flags.profile ? `${sheet}-` : '';
      for (const { name, png } of sheet === 'checks' ? [] : rows.flatMap(({ shots }) => shots))
        await writeFile(`${out}/${prefix}${name}.png`, png);
      await writeSheet(site.browser, `${out}/${sheet}.png`, rows);
      console.log(`shots/${slug}/${sheet}.png`);
    }
    if (flags.sound) {
      const { soundtrack } = (await import(pathToFileURL(`${folder}/sounds.ts`).href)) as {
        soundtrack: Soundtrack<Types>;
      };
      await writeSoundSheet(site.browser, `${out}/sounds.png`, soundtrack);
    }
  } finally {
    await site.close();
  }
}

for (const slug of positionals.length > 0 ? positionals : slugs()) await shootTitle(slug);
if (positionals.length === 0 && !flags.profile && !flags.phone && !flags.lang) await writeSideBySide();
