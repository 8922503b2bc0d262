export interface Elements {
  root: HTMLElement;
  /** Everything that is drawn: the stage, and the bar under it. */
  cabinet: HTMLElement;
  stage: HTMLElement;
  /** Fills the stage, and belongs to the view. */
  picture: HTMLElement;
  /** The part of the stage that has the title's shape. */
  scene: HTMLElement;
  /** Hidden. It announces changes of the theme's colours by a transition, and of its font by size. */
  probe: HTMLElement;
}

/** Finds the parts of the cabinet that the shell has rendered inside a root. */
export function findElements(root: HTMLElement): Elements {
  function find(className: string): HTMLElement {
    const element = root.querySelector<HTMLElement>(`.${className}`);
    if (!element) throw new Error(`The game has no ${className} element.`);
    return element;
  }
  return {
    root,
    cabinet: find('pa'),
    stage: find('pa-stage'),
    picture: find('pa-picture'),
    scene: find('pa-scene'),
    probe: find('pa-probe'),
  };
}
