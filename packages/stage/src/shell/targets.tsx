import {
  boundsOf,
  cornersOf,
  type Point,
  type Rectangle,
  type Target,
  type Types,
} from '@pocket-arcade/core';
import { useCallback, useLayoutEffect, useRef, useState, type CSSProperties, type ReactElement } from 'react';
import { focusQuietly } from '../page/focus.ts';
import { useShell } from './context.ts';

// These are styled in place, so that a title without targets carries none of it.
const TIP_STYLE: CSSProperties = {
  position: 'absolute',
  width: 'max-content',
  maxWidth: '60%',
  padding: '.25em .7em',
  borderRadius: 'var(--pa-radius)',
  background: 'var(--pa-background)',
  fontSize: 'max(12px, .8em)',
};

function percent(value: number, whole: number): string {
  return `${(100 * value) / whole}%`;
}

/** Places an element over a part of the scene. */
export function placeIn(scene: { width: number; height: number }, area: Rectangle): CSSProperties {
  return {
    position: 'absolute',
    left: percent(area.x, scene.width),
    top: percent(area.y, scene.height),
    width: percent(area.width, scene.width),
    height: percent(area.height, scene.height),
  };
}

/** The label of the target in hand, and its outline when the keyboard or a gamepad chose it. */
function Highlight({
  target,
  ringed,
  at,
}: {
  target: Target<Types>;
  ringed: boolean;
  at?: Point;
}): ReactElement {
  const { title, t } = useShell();
  const { width, height } = title.size;
  const box = boundsOf(target.outline);
  const points = target.outline.map(({ x, y }) => `${x},${y}`).join(' ');
  const across = percent(at?.x ?? box.x + box.width / 2, width);
  const above = box.y > height / 6;
  const top = percent(at?.y ?? (above ? box.y : Math.min(box.y + box.height, height * 0.8)), height);
  const translate = at ? '-50% -50%' : `-${across} ${above ? '-120%' : '20%'}`;
  return (
    <>
      {ringed && (
        <svg
          className="pa-layer"
          viewBox={`0 0 ${width} ${height}`}
          overflow="visible"
          fill="none"
          strokeLinejoin="round"
          aria-hidden
        >
          <polygon
            points={points}
            vectorEffect="non-scaling-stroke"
            stroke="var(--pa-background)"
            strokeWidth={6}
          />
          <polygon points={points} vectorEffect="non-scaling-stroke" stroke="var(--pa-ink)" strokeWidth={2} />
        </svg>
      )}
      {/* Shifting by as much as it is across keeps the label inside the scene at either edge. */}
      <span className="pa-tip" aria-hidden style={{ ...TIP_STYLE, left: across, top, translate }}>
        {t(target.label, target.values)}
      </span>
    </>
  );
}

interface Hold {
  target: Target<Types>;
  /** Whether the keyboard or a gamepad chose it, and not a pointer. */
  ringed: boolean;
  /** It has been clicked, so its label has done its work and would only hide what happens. */
  used?: boolean;
}

/**
 * Where the focus goes when its target has gone: back to the one that led here, or else to the
 * first. `trail` holds the ids of the targets that led here, and is kept up to date.
 */
function nextFocus(trail: string[], gone: string, targets: readonly Target<Types>[]): string | undefined {
  const place = trail.findLastIndex((id) => targets.some((target) => target.id === id));
  if (place >= 0) return trail.splice(place)[0];
  trail.push(gone);
  return targets[0]?.id;
}

export interface TargetsProps {
  /** Where a target is drawn, if that is not where the rules have it. */
  areaOf?: (target: Target<Types>) => Rectangle | undefined;
  /** The middle of a target's label, which is otherwise beside it. */
  labelAt?: (target: Target<Types>) => Point;
}

/** `Targets`, for a title that draws or labels them elsewhere. */
export function PlacedTargets({ areaOf, labelAt }: TargetsProps): ReactElement {
  const { title, session, elements, shown, t } = useShell();
  const { send } = session;
  const { root } = elements;
  const [inHand, setInHand] = useState<Hold | null>(null);
  // Two events can come between renders, so the handlers cannot go by what is shown.
  const held = useRef<Hold | null>(null);
  const focused = useRef<string | null>(null);
  const trail = useRef<string[]>([]);
  const targets = shown.targets.map((target) => {
    const area = areaOf?.(target);
    return area ? { ...target, outline: cornersOf(area) } : target;
  });
  const current = targets.find(({ id }) => id === inHand?.target.id);

  // A click moves the focus to where the pointer already is, which must not count as a second hover.
  const take = useCallback(
    (next: Hold | null): void => {
      const before = held.current?.target;
      held.current = next;
      setInHand(next);
      if (before?.id === next?.target.id) return;
      if (before?.leave) send(before.leave);
      if (next?.target.hover) send(next.target.hover);
    },
    [send],
  );

  // An element that is removed gets neither a blur nor a pointerleave.
  useLayoutEffect(() => () => take(null), [take]);
  useLayoutEffect(() => {
    const isGone = (id: string): boolean => !shown.targets.some((target) => target.id === id);
    if (held.current && isGone(held.current.target.id)) take(null);
    if (focused.current === null || !isGone(focused.current)) return;
    const id = nextFocus(trail.current, focused.current, shown.targets);
    const buttons = [...root.querySelectorAll<HTMLElement>('.pa-target')];
    const button = buttons.find(({ dataset }) => dataset.target === id);
    focused.current = null;
    if (button) focusQuietly(button);
  }, [shown.targets, root, take]);

  function onFocus(target: Target<Types>, button: HTMLElement): void {
    if (session.shown.getState().device !== 'gamepad' && !button.matches(':focus-visible')) return;
    focused.current = target.id;
    take({ target, ringed: true });
  }

  function activate(target: Target<Types>): void {
    if (held.current?.ringed === false) take({ ...held.current, used: true });
    send(target.activate);
  }

  function depart(target: Target<Types>, ringed: boolean): void {
    if (ringed) focused.current = null;
    if (held.current?.target.id === target.id && held.current.ringed === ringed) take(null);
  }

  return (
    <>
      {targets.map((target) => {
        const box = boundsOf(target.outline);
        const corners = target.outline.map(
          ({ x, y }) => `${percent(x - box.x, box.width)} ${percent(y - box.y, box.height)}`,
        );
        return (
          <button
            key={target.id}
            type="button"
            className="pa-target"
            data-target={target.id}
            aria-label={t(target.label, target.values)}
            style={{ ...placeIn(title.size, box), outline: 'none', clipPath: `polygon(${corners.join()})` }}
            onClick={() => activate(target)}
            onPointerEnter={({ pointerType }) => pointerType !== 'touch' && take({ target, ringed: false })}
            onPointerDownCapture={() => (focused.current = null)}
            onPointerLeave={() => depart(target, false)}
            onFocus={({ currentTarget }) => onFocus(target, currentTarget)}
            // Preact also tells of the blur that a removal causes. Any other that leads nowhere pauses the game.
            onBlur={({ relatedTarget }) => relatedTarget && depart(target, true)}
          />
        );
      })}
      {current && inHand && !inHand.used && (
        <Highlight target={current} ringed={inHand.ringed} at={labelAt?.(current)} />
      )}
    </>
  );
}

/** The rules' targets as real buttons, each clipped to its outline. It belongs in a title's Overlay. */
export function Targets(): ReactElement {
  return <PlacedTargets />;
}
