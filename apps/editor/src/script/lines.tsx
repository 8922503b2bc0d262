// The lines of a script: its pages and its effects.
import {
  LONGEST_MESSAGE,
  STORY_LIMITS,
  linkKind,
  withScheme,
  type Effect,
  type Page,
  type Quest,
} from '@pocket-arcade/core';
import {
  ArrowDown,
  ArrowUp,
  Crosshair,
  Ellipsis,
  Flag,
  Frame,
  Gift,
  HandCoins,
  Link,
  Route,
  Trash2,
  X,
  type LucideIcon,
} from 'lucide-react';
import type { ComponentProps, KeyboardEvent, ReactElement } from 'react';
import { flushSync } from 'react-dom';
import { askForDestination } from '../commands/warps.ts';
import { moved } from '../document/lists.ts';
import { edit, inOneStep } from '../state/document.ts';
import { setView, useView } from '../state/view.ts';
import { Actions, type Option } from '../widgets/chooser.tsx';
import { AmountInput } from '../widgets/conditions.tsx';
import { IconButton } from '../widgets/icon-button.tsx';
import { TargetChooser } from '../widgets/targets.tsx';
import { WorkChooser } from '../widgets/works.tsx';

/** `typed` names a field, as what is typed into one in one go is one undo step. */
export type Change<Value> = (value: Value, typed?: string) => void;

/** Makes a change, and puts the caret in one of the lines that there then are. */
export function andTypeIn(line: string, change: () => void, caret = 0): void {
  flushSync(change);
  function focus(): boolean {
    const field = document.querySelector<HTMLTextAreaElement>(`[data-line="${line}"]`);
    field?.focus();
    field?.setSelectionRange(caret, caret);
    return document.activeElement === field;
  }
  // A list that is closing holds the focus for a frame more.
  if (!focus()) requestAnimationFrame(focus);
}

/** A text area with no frame, which is as tall as its text. */
export function Words({ value, ...props }: ComponentProps<'textarea'> & { value: string }): ReactElement {
  return (
    <div className="words" data-text={value || props.placeholder}>
      <textarea rows={1} dir="auto" value={value} {...props} />
    </div>
  );
}

export function isEnter({ key, shiftKey, nativeEvent }: KeyboardEvent): boolean {
  return key === 'Enter' && !shiftKey && !nativeEvent.isComposing;
}

interface MenuProps<Item> {
  name: string;
  items: readonly Item[];
  index: number;
  others?: Option[];
  onChange: (items: Item[]) => void;
}

/** Moves or deletes one of a list. */
export function LineMenu<Item>({ name, items, index, others = [], onChange }: MenuProps<Item>): ReactElement {
  const options: Option[] = [
    ...others,
    {
      label: 'Move up',
      icon: ArrowUp,
      isDisabled: index === 0,
      choose: () => onChange(moved(items, index, index - 1)),
    },
    {
      label: 'Move down',
      icon: ArrowDown,
      isDisabled: index === items.length - 1,
      choose: () => onChange(moved(items, index, index + 1)),
    },
    { label: 'Delete', icon: Trash2, choose: () => onChange(items.toSpliced(index, 1)) },
  ];
  return (
    <Actions className="button icon line-menu" name={`More for ${name}`} options={options}>
      <Ellipsis aria-hidden />
    </Actions>
  );
}

export const NEW_LINK = { url: '', label: '' };

export function LinkLine({
  line,
  page,
  onChange,
}: {
  line: string;
  page: Page;
  onChange: Change<Page>;
}): ReactElement {
  const { link = NEW_LINK, ...bare } = page;
  const { url, label } = link;
  const isWrong = url.trim() !== '' && !linkKind(url);
  return (
    <div className="aside link">
      <Link aria-hidden />
      <div>
        <input
          className="input"
          aria-label="Address"
          placeholder="example.com/page"
          inputMode="url"
          autoCapitalize="none"
          maxLength={STORY_LIMITS.address}
          data-line={`${line}.link`}
          aria-invalid={isWrong}
          value={url}
          onChange={({ target }) => onChange({ ...page, link: { url: target.value, label } }, `${line} url`)}
          onBlur={() =>
            onChange(
              { ...page, link: { url: withScheme(url).slice(0, STORY_LIMITS.address), label } },
              `${line} url`,
            )
          }
        />
        <input
          className="input"
          aria-label="Words of the link"
          placeholder="Its words"
          maxLength={LONGEST_MESSAGE}
          value={label}
          onChange={({ target }) =>
            onChange({ ...page, link: { url, label: target.value } }, `${line} label`)
          }
        />
        {isWrong && <p className="missing">A link leads to a page, to mailto: or to tel:.</p>}
      </div>
      <IconButton icon={X} label="Remove the link" onPress={() => onChange(bare)} />
    </div>
  );
}

export function WorkLine({
  quest,
  page,
  onChange,
}: {
  quest: Quest;
  page: Page;
  onChange: Change<Page>;
}): ReactElement {
  const { work = '', ...bare } = page;
  return (
    <div className="aside">
      <Frame aria-hidden />
      <div>
        <span className="chip">
          <WorkChooser
            quest={quest}
            value={work}
            onChoose={(id) => onChange(id ? { ...page, work: id } : bare)}
          />
        </span>
      </div>
      <IconButton icon={X} label="Remove the work" onPress={() => onChange(bare)} />
    </div>
  );
}

export const EFFECT_ICONS: Record<Effect['type'], LucideIcon> = {
  give: Gift,
  take: HandCoins,
  warp: Route,
  end: Flag,
};
const VERBS = [
  ['give', 'Give'],
  ['take', 'Take'],
] as const;

/** The script steps aside while a place is picked, and then comes back. */
function pickPlace(onPicked: (id: string) => void): void {
  const { dialog } = useView.getState();
  setView({ dialog: null });
  askForDestination('', ({ quest, id }) => {
    inOneStep(() => {
      edit(quest);
      onPicked(id);
    });
    setView({ dialog });
  });
}

export function EffectWords({
  quest,
  line,
  effect,
  onChange,
}: {
  quest: Quest;
  line: string;
  effect: Effect;
  onChange: Change<Effect>;
}): ReactElement {
  if (effect.type === 'warp') {
    const leadTo = (to: string): void => onChange({ ...effect, to });
    return (
      <div className="clause">
        Send the player to
        <span className="chip">
          <TargetChooser
            quest={quest}
            value={effect.to}
            onChoose={leadTo}
            others={[{ label: 'Pick a place', icon: Crosshair, choose: () => pickPlace(leadTo) }]}
          />
        </span>
      </div>
    );
  }
  if (effect.type !== 'end') {
    return (
      <div className="clause">
        <span className="chip">
          <AmountInput
            quest={quest}
            value={effect}
            verbs={VERBS}
            onChange={(next, isTyped) => onChange(next, isTyped ? line : undefined)}
          />
        </span>
      </div>
    );
  }
  return (
    <div className="the-end">
      <label>
        The end
        <input
          className="input"
          placeholder="Its title"
          maxLength={LONGEST_MESSAGE}
          data-line={line}
          value={effect.title}
          onChange={({ target }) => onChange({ ...effect, title: target.value }, `${line} title`)}
        />
      </label>
      <Words
        aria-label="Last words"
        placeholder="Its last words"
        maxLength={LONGEST_MESSAGE}
        value={effect.text}
        onChange={({ target }) => onChange({ ...effect, text: target.value }, `${line} text`)}
      />
    </div>
  );
}
