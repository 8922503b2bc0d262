// A title in a host's colours, in a translator's hands, and as a backdrop.
import { expect } from 'vitest';
import { Robot } from '../robot.ts';
import { eachPhase, quickProps, type GuestChecks } from './guest.ts';
import { contrastsOf } from './legibility.ts';

const THEMES = {
  'its own': undefined,
  'cream and yellow': { background: '#fdf6e3', ink: '#3b2f1e', accent: '#f5c518', font: 'serif' },
  'dark on dark': { background: '#202028', ink: '#404040', accent: 'oklch(0.35 0.1 280)' },
};

/** Runs in the page: does to every text node what Chrome's translator does, and goes on doing it. */
function translate(): void {
  const observer = new MutationObserver(() => setTimeout(translateAll));
  function translateAll(): void {
    const elements = host.probes.findAll('*', document.body);
    for (const tree of [document.body, ...elements.flatMap(({ shadowRoot }) => shadowRoot ?? [])])
      observer.observe(tree, { childList: true, characterData: true, subtree: true });
    const nodes = elements.flatMap(({ childNodes }) =>
      [...childNodes].filter(({ nodeName }) => nodeName === '#text'),
    );
    for (const node of nodes.filter(
      (each) => each.nodeValue?.trim() && !each.parentElement?.closest('font, svg'),
    ))
      node.parentNode?.replaceChild(
        Object.assign(document.createElement('font'), { textContent: node.nodeValue }),
        node,
      );
  }
  translateAll();
}

export const LOOKS_CHECKS: GuestChecks = {
  async "keeps its words at 4.5:1 under any theme, and does not squeeze a host's font"(guest) {
    await using robot = await Robot.visit(guest.site, {
      width: 600,
      deviceScaleFactor: 1,
      reducedMotion: 'reduce',
    });
    const faults: string[] = [];
    await eachPhase(guest, robot, async (phase) => {
      for (const [name, theme] of Object.entries(THEMES)) {
        await robot.render({ ...quickProps(guest), theme });
        const contrasts = await contrastsOf(robot);
        expect(contrasts).not.toEqual([]);
        for (const { text, contrast } of contrasts)
          if (contrast < 4.5) faults.push(`${phase}, ${name}: "${text}" is ${contrast}`);
        const squeezed = await robot.root
          .locator('.pa :is(p, button, span, kbd, li)')
          .evaluateAll((elements) =>
            elements.flatMap((element) => {
              const { fontFamily, letterSpacing, wordSpacing } = getComputedStyle(element);
              return fontFamily === 'serif' && `${letterSpacing} ${wordSpacing}`.includes('-')
                ? element.textContent
                : [];
            }),
          );
        faults.push(...squeezed.map((text) => `${phase}, ${name}: "${text}" is squeezed`));
      }
    });
    expect(faults).toEqual([]);
  },

  async 'covers a box of any shape as a backdrop, and plays with no words and one button'({ site }) {
    await using robot = await Robot.visit(site, { width: 632 });
    await robot.page.evaluate(() => {
      CanvasRenderingContext2D.prototype.fillText = (text) => {
        if (/\p{L}{2}/u.test(text)) host.log.errors.push(text);
      };
    });
    for (const box of [
      { width: 632, height: 210 },
      { width: 200, height: 400 },
    ]) {
      await robot.page.evaluate(({ width, height }) => {
        Object.assign(host.container.style, { width: `${width}px`, height: `${height}px` });
      }, box);
      await robot.mount({ backdrop: true });
      expect(await robot.root.locator('canvas').boundingBox()).toMatchObject(box);
      const before = await robot.picture();
      await robot.ticks(150);
      expect((await robot.picture()) === before).toBe(false);
      expect([await robot.root.innerText(), await robot.root.getByRole('button').count()]).toEqual(['', 1]);
    }
    expect([...(await robot.log()).errors, ...robot.complaints]).toEqual([]);
  },
};

export const TRANSLATOR_CHECKS: GuestChecks = {
  async 'plays on in a page that is being translated, and shows the same words'(guest) {
    const transcripts: (string | null)[][] = [];
    for (const isTranslated of [false, true]) {
      await using robot = await Robot.visit(guest.site, { reducedMotion: 'reduce' });
      if (isTranslated) await robot.page.evaluate(translate);
      const transcript: (string | null)[] = [];
      await eachPhase(guest, robot, async (phase) => {
        for (const choice of phase === 'ready'
          ? await robot.root.locator('.pa-start button:not(.pa-primary, .pa-restart)').all()
          : [])
          await choice.click();
        await robot.settle();
        transcript.push(
          await robot.phase(),
          ...(await robot.root.locator('.pa-stage, .pa-hints').allTextContents()),
        );
      });
      expect([(await robot.root.locator('font').count()) > 0, robot.complaints]).toEqual([isTranslated, []]);
      transcripts.push(transcript);
    }
    expect(transcripts[1]).toEqual(transcripts[0]);
  },
};
