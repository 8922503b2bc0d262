// What the lines of a script are made of, and the link and the work that a page may have.
import {
  LONGEST_MESSAGE,
  STORY_LIMITS,
  linkKind,
  withScheme,
  type Page,
  type Quest,
} from '@pocket-arcade/core';
import { ArrowDown, ArrowUp, Ellipsis, Frame, Link, Trash2, X } from 'lucide-react';
import type { ComponentProps, KeyboardEvent, ReactElement } from 'react';
import { flushSync } from 'react-dom';
import { moved } from '../document/lists.ts';
import { Actions, type Option } from '../widgets/chooser.tsx';
import { IconButton } from '../widgets/icon-button.tsx';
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
    <div className="aside">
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
