import { boundsOf, type Rectangle, type Target, type Types } from '@pocket-arcade/core';
import { useState, type CSSProperties, type ReactElement } from 'react';
import { useShell } from './context.ts';

// These are styled in place, so that a title without targets carries none of it.
const TIP_STYLE: CSSProperties = {
  position: 'absolute',
  width: 'max-content',
  maxWidth: '60%',
  padding: '.25em .7em',
  borderRadius: 'var(--pa-radius)',
  background: 'var(--pa-background)',
  fontSize: 'max(11px, .8em)',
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
function Highlight({ target, ringed }: { target: Target<Types>; ringed: boolean }): ReactElement {
  const { title, t } = useShell();
  const { width, height } = title.size;
  const box = boundsOf(target.outline);
  const points = target.outline.map(({ x, y }) => `${x},${y}`).join(' ');
  const across = percent(box.x + box.width / 2, width);
  const above = box.y > height / 6;
  const top = percent(above ? box.y : Math.min(box.y + box.height, height * 0.8), height);
  return (
    <>
      {ringed && (
        <svg
          className="pa-layer"
          viewBox={`0 0 ${width} ${height}`}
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
      <span
        className="pa-tip"
        aria-hidden
        style={{ ...TIP_STYLE, left: across, top, translate: `-${across} ${above ? '-120%' : '20%'}` }}
      >
        {t(target.label, target.values)}
      </span>
    </>
  );
}

/** The rules' targets as real buttons, each clipped to its outline. It belongs in a title's Overlay. */
export function Targets(): ReactElement {
  const { title, state, ui, t } = useShell();
  const [inHand, setInHand] = useState<{ id: string; ringed: boolean } | null>(null);
  const current = ui.targets.find(({ id }) => id === inHand?.id);

  // A click moves the focus to where the pointer already is, which must not count as a second hover.
  function arrive(target: Target<Types>, ringed: boolean): void {
    setInHand({ id: target.id, ringed });
    if (target === current) return;
    if (current?.leave) state.send(current.leave);
    if (target.hover) state.send(target.hover);
  }

  function depart(target: Target<Types>): void {
    if (target !== current) return;
    setInHand(null);
    if (target.leave) state.send(target.leave);
  }

  return (
    <>
      {ui.targets.map((target) => {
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
            onClick={() => state.send(target.activate)}
            onPointerEnter={({ pointerType }) => pointerType !== 'touch' && arrive(target, false)}
            onPointerLeave={() => depart(target)}
            onFocus={({ currentTarget }) =>
              (ui.device === 'gamepad' || currentTarget.matches(':focus-visible')) && arrive(target, true)
            }
            onBlur={() => inHand?.ringed && depart(target)}
          />
        );
      })}
      {current && inHand && <Highlight target={current} ringed={inHand.ringed} />}
    </>
  );
}
