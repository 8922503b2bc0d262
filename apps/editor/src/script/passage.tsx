// What a branch and a choice both have: pages, then effects, and the means to add more.
import {
  LONGEST_MESSAGE,
  STORY_LIMITS,
  type Effect,
  type Page,
  type Passage,
  type Quest,
} from '@pocket-arcade/core';
import { Flag, Frame, Link, Plus, Route } from 'lucide-react';
import type { KeyboardEvent, ReactElement, ReactNode } from 'react';
import { Button } from 'react-aria-components';
import { refuse } from '../state/remarks.ts';
import { Actions, type Option } from '../widgets/chooser.tsx';
import { TokenChooser } from '../widgets/tokens.tsx';
import { BLANK_PAGE, inPages } from './draft.ts';
import { EFFECT_ICONS, EffectWords } from './effect.tsx';
import { LineMenu, LinkLine, NEW_LINK, Words, WorkLine, andTypeIn, isEnter, type Change } from './lines.tsx';
import type { Scene, Spot } from './rehearsal.ts';

/** What every part of a script is given. */
export interface Desk {
  quest: Quest;
  /** What the preview shows. */
  scene: Scene;
  /** Makes the preview show a page, or what follows the last. */
  show: (spot: Spot, page: number) => void;
}

export function lineOf({ branch, choice }: Spot, part: string | number): string {
  return [branch, choice ?? '-', part].join('.');
}

interface Props {
  desk: Desk;
  spot: Spot;
  passage: Passage;
  /** What the first page says while it is blank. */
  prompt: string;
  onChange: Change<Partial<Passage>>;
}

function trimmings(line: string, page: Page, onChange: Change<Page>): Option[] {
  return [
    {
      label: 'Add a link',
      icon: Link,
      isDisabled: page.link !== undefined,
      choose: () => andTypeIn(`${line}.link`, () => onChange({ ...page, link: NEW_LINK })),
    },
    {
      label: 'Show a work',
      icon: Frame,
      isDisabled: page.work !== undefined,
      choose: () => onChange({ ...page, work: '' }),
    },
  ];
}

function PageLine({
  desk: { quest, scene, show },
  spot,
  passage: { pages },
  prompt,
  onChange,
  index,
}: Props & { index: number }): ReactElement {
  const page = pages[index] ?? BLANK_PAGE;
  const line = lineOf(spot, index);
  const change: Change<Page> = (next, typed) => onChange({ pages: pages.with(index, next) }, typed);

  /** The page becomes several. Its link and its work stay with the first. */
  function split([first = '', ...rest]: readonly string[], caret: number): void {
    if (pages.length + rest.length > STORY_LIMITS.pages)
      return refuse(
        'That is too many pages',
        `One after another there may be ${STORY_LIMITS.pages}, of ${LONGEST_MESSAGE} characters each.`,
      );
    const next = pages.toSpliced(index, 1, { ...page, text: first }, ...rest.map((text) => ({ text })));
    andTypeIn(lineOf(spot, index + rest.length), () => onChange({ pages: next }), caret);
  }

  function type(text: string): void {
    const parts = inPages(text);
    if (parts.length > 1) split(parts, parts.at(-1)?.length ?? 0);
    else change({ ...page, text }, line);
  }

  function onKeyDown(event: KeyboardEvent<HTMLTextAreaElement>): void {
    const { selectionStart, selectionEnd } = event.currentTarget;
    const before = pages[index - 1];
    if (isEnter(event)) {
      event.preventDefault();
      split([page.text.slice(0, selectionStart).trimEnd(), page.text.slice(selectionEnd).trimStart()], 0);
    } else if (event.key === 'Backspace' && selectionEnd === 0 && before && !page.link && !page.work) {
      const text = [before.text, page.text].filter(Boolean).join(' ');
      if (text.length > LONGEST_MESSAGE) return;
      event.preventDefault();
      andTypeIn(
        lineOf(spot, index - 1),
        () => onChange({ pages: pages.toSpliced(index - 1, 2, { ...before, text }) }),
        text.length - page.text.length,
      );
    }
  }

  const isShown =
    scene.spot?.branch === spot.branch && scene.spot.choice === spot.choice && scene.shown?.index === index;
  return (
    <div className="page" data-shown={isShown} onFocus={() => show(spot, index)}>
      <div className="line">
        <Words
          aria-label={`Page ${index + 1}`}
          placeholder={index === 0 ? prompt : 'And then…'}
          enterKeyHint="next"
          data-line={line}
          value={page.text}
          onChange={({ target }) => type(target.value)}
          onKeyDown={onKeyDown}
        />
        <LineMenu
          name={`page ${index + 1}`}
          items={pages}
          index={index}
          others={trimmings(line, page, change)}
          onChange={(next) => onChange({ pages: next })}
        />
      </div>
      {page.link && <LinkLine line={line} page={page} onChange={change} />}
      {page.work !== undefined && <WorkLine quest={quest} page={page} onChange={change} />}
    </div>
  );
}

export function PassageLines(props: Props): ReactElement {
  const {
    desk,
    spot,
    passage: { pages, effects },
    onChange,
  } = props;
  return (
    <>
      {pages.map((_, index) => (
        <PageLine key={index} {...props} index={index} />
      ))}
      {effects.map((effect, index) => {
        const Icon = EFFECT_ICONS[effect.type];
        return (
          <div
            key={index}
            className="line"
            role="group"
            aria-label={`Effect ${index + 1}`}
            onFocus={() => desk.show(spot, pages.length)}
          >
            <Icon aria-hidden />
            <EffectWords
              quest={desk.quest}
              line={lineOf(spot, `effect${index}`)}
              effect={effect}
              onChange={(next, typed) => onChange({ effects: effects.with(index, next) }, typed)}
            />
            <LineMenu
              name={`effect ${index + 1}`}
              items={effects}
              index={index}
              onChange={(next) => onChange({ effects: next })}
            />
          </div>
        );
      })}
    </>
  );
}

export function Adder({ children, onPress }: { children: string; onPress: () => void }): ReactElement {
  return (
    <Button className="adder" onPress={onPress}>
      <Plus aria-hidden />
      {children}
    </Button>
  );
}

/** `children` are more buttons. */
export function Adders({
  desk: { quest, show },
  spot,
  passage: { pages, effects },
  onChange,
  children,
}: Omit<Props, 'prompt'> & { children?: ReactNode }): ReactElement {
  const last = pages.length - 1;
  const isFull = effects.length >= STORY_LIMITS.effects;
  // Nothing that comes after the end would happen.
  const place = effects.at(-1)?.type === 'end' ? effects.length - 1 : effects.length;
  function add(effect: Effect): void {
    onChange({ effects: effects.toSpliced(place, 0, effect) });
    show(spot, pages.length);
  }
  const others: Option[] = [
    ...trimmings(lineOf(spot, last), pages[last] ?? BLANK_PAGE, (page) =>
      onChange({ pages: pages.with(last, page) }),
    ),
    {
      label: 'Send the player somewhere',
      icon: Route,
      isDisabled: isFull,
      choose: () => add({ type: 'warp', to: '' }),
    },
    {
      label: 'End the game',
      icon: Flag,
      isDisabled: isFull || place < effects.length,
      choose: () =>
        andTypeIn(lineOf(spot, `effect${place}`), () => add({ type: 'end', title: '', text: '' })),
    },
  ];
  return (
    <div className="adders">
      {pages.length < STORY_LIMITS.pages && (
        <Adder
          onPress={() =>
            andTypeIn(lineOf(spot, pages.length), () => onChange({ pages: [...pages, BLANK_PAGE] }))
          }
        >
          Page
        </Adder>
      )}
      {!isFull &&
        (['give', 'take'] as const).map((type) => (
          <TokenChooser
            key={type}
            quest={quest}
            className="adder"
            name={type === 'give' ? 'Give' : 'Take'}
            onChoose={(token) => add({ type, token, count: 1 })}
          >
            <Plus aria-hidden />
            {type === 'give' ? 'Give' : 'Take'}
          </TokenChooser>
        ))}
      {children}
      <Actions className="adder" name="More" options={others}>
        <Plus aria-hidden />
        More
      </Actions>
    </div>
  );
}
