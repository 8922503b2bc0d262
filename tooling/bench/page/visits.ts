// A visitor who plays a title from its cover to its ending, with the default options.
import { Robot, type VisitSettings } from '../../test-kit/robot.ts';
import type { Site } from '../../test-kit/site.ts';
import { canvasMegabytes, countCanvases } from '../../browser/canvases.ts';
import { STAGE_MARK, traceTasks, type Task } from './trace.ts';

export const PHONE = { width: 390, height: 844, deviceScaleFactor: 3, touch: true } as const;
export const FOUR_K = { width: 1920, height: 1080, deviceScaleFactor: 2 } as const;

/** The autopilot plays this many ticks in each frame, which only makes the frames dearer than a person's. */
const HURRY = 4;
/** How long a title with no ending is played: the autopilot has been everywhere by then. */
const ENDLESS_TICKS = 4800;
const LOOK_MILLISECONDS = 1000;

function isDone(robot: Robot, hurry: number): Promise<boolean> {
  return robot.page.evaluate(
    (most) =>
      host.title.rules.endless ? host.ticks >= most : !document.querySelector('[data-phase=playing]'),
    ENDLESS_TICKS / hurry,
  );
}

async function checkEnded(robot: Robot): Promise<void> {
  const phase = await robot.phase();
  const endless = await robot.page.evaluate(() => host.title.rules.endless);
  if (phase !== (endless ? 'playing' : 'ended'))
    throw new Error(`${robot.site.folder} was ${phase} at the end.`);
}

/** Every task from mounting, through Play and the first sound, to the ending, on the browser's own clock. */
export async function tasksOfAVisit(site: Site): Promise<Task[]> {
  await using robot = await Robot.visit(site, { ...PHONE, realClock: true });
  const { page } = robot;
  const mark = (stage: string): Promise<void> =>
    page.evaluate((name) => void performance.mark(name), STAGE_MARK + stage);
  // Playwright's own scripts are put into the page before the trace begins.
  await page.locator('#before').boundingBox();
  const tasks = await traceTasks(site.browser, page, async () => {
    await mark('mount');
    await page.evaluate((props) => host.render({ seed: 1, ...props }), site.baseProps);
    await page.waitForTimeout(LOOK_MILLISECONDS);
    const box = await robot.root.locator('.pa-primary').first().boundingBox();
    await mark('start');
    if (box) await page.touchscreen.tap(box.x + box.width / 2, box.y + box.height / 2);
    await page.waitForTimeout(LOOK_MILLISECONDS / 2);
    await mark('play');
    await page.evaluate((hurry) => void Object.assign(host, { autopilot: true, hurry }), HURRY);
    while (!(await isDone(robot, HURRY))) await page.waitForTimeout(LOOK_MILLISECONDS / 4);
    await mark('ending');
    await page.waitForTimeout(LOOK_MILLISECONDS);
  });
  await checkEnded(robot);
  if ((await page.evaluate(() => host.probes.soundsStarted)) === 0)
    throw new Error(`${site.folder} made no sound.`);
  return tasks;
}

/** The most canvas memory that is held at any time in such a visit. */
export async function mostCanvasMegabytes(
  site: Site,
  screen: VisitSettings,
  fullScreen: boolean,
): Promise<number> {
  const hurry = 8;
  await using robot = await Robot.visit(site, { ...screen, before: countCanvases });
  let most = 0;
  async function look(): Promise<void> {
    await robot.frames(10, 5000 / 60);
    await robot.settle();
    await robot.pictures();
    most = Math.max(most, await canvasMegabytes(robot.page, await robot.session()));
  }

  await robot.mount();
  if (fullScreen) {
    await robot.button('Full screen').click();
    await robot.button('Leave full screen').waitFor();
  }
  await look();
  await robot.start();
  await robot.page.evaluate((ticks) => void Object.assign(host, { autopilot: true, hurry: ticks }), hurry);
  while (!(await isDone(robot, hurry))) await look();
  await look();
  await checkEnded(robot);
  return most;
}
