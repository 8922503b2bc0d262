import type { Robot } from '../robot.ts';

/** Whatever does not fit the frame: a control under 44 px or outside it, words under 12 px, a screen that scrolls. */
export function misfitsOf({ root }: Robot): Promise<string[]> {
  return root.evaluate((element) => {
    const frame = element.getBoundingClientRect();
    const all = (selector: string): Element[] => [...element.querySelectorAll(selector)];
    const controls = all('button:not(.pa-target), input').filter((control) => {
      const { left, right, top, bottom, width, height } = control.getBoundingClientRect();
      const isInside =
        left >= frame.left - 0.5 &&
        right <= frame.right + 0.5 &&
        top >= frame.top - 0.5 &&
        bottom <= frame.bottom + 0.5;
      return width > 0 && (width < 43.9 || height < 43.9 || !(isInside || control.closest('.pa-scroller')));
    });
    const words = all('.pa :not(svg *, .pa-hidden, .pa-hidden *)').filter(
      (each) =>
        [...each.childNodes].some((node) => node.nodeName === '#text' && node.textContent?.trim()) &&
        each.checkVisibility() &&
        Number.parseFloat(getComputedStyle(each).fontSize) < 11.9,
    );
    const screens = all('.pa-screen').filter((screen) => screen.scrollHeight > screen.clientHeight + 1);
    return [
      ...controls.map((each) => `control ${each.outerHTML}`),
      ...words.map((each) => `small words ${each.outerHTML}`),
      ...screens.map((each) => `scrolls ${each.outerHTML}`),
    ].map((misfit) => misfit.slice(0, 140));
  });
}
