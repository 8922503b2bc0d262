import type { LucideIcon } from 'lucide-react';
import { useState, type ReactElement, type ReactNode } from 'react';
import {
  Autocomplete,
  Button,
  Dialog,
  DialogTrigger,
  Input,
  Menu,
  MenuItem,
  MenuTrigger,
  Popover,
  TextField,
  useFilter,
} from 'react-aria-components';
import { Picture } from './picture.tsx';

export interface Option {
  label: string;
  detail?: string;
  /** Asked for only if the option is shown. */
  picture?: () => HTMLCanvasElement;
  icon?: LucideIcon;
  isDisabled?: boolean;
  choose: () => void;
}

/** The rest wait behind the search. */
const MOST_SHOWN = 60;

function Options({
  label,
  options,
  onChosen,
}: {
  label: string;
  options: Option[];
  onChosen?: () => void;
}): ReactElement {
  return (
    <Menu className="menu options" aria-label={label} renderEmptyState={() => 'Nothing has that name.'}>
      {options.map(({ label: text, detail, picture, icon: Icon, isDisabled, choose }, index) => (
        <MenuItem
          key={index}
          id={index}
          textValue={text}
          className={picture ? 'pictured' : ''}
          isDisabled={isDisabled}
          onAction={() => {
            onChosen?.();
            choose();
          }}
        >
          {picture && <Picture source={picture()} className="look" />}
          {Icon && <Icon aria-hidden />}
          <span>{text}</span>
          {detail && <small>{detail}</small>}
        </MenuItem>
      ))}
    </Menu>
  );
}

interface Listing {
  label: string;
  placeholder?: string;
  longest?: number;
  isGrid?: boolean;
  /** Whether something is likelier to be typed than picked. */
  invitesTyping?: boolean;
  options: () => Option[];
  /** What else can be done, perhaps with what has been typed. */
  more?: (typed: string) => Option[];
}

function Search({
  label,
  placeholder = 'Find',
  longest,
  invitesTyping,
  options,
  more,
  onChosen,
}: Listing & { onChosen: () => void }): ReactElement {
  const [text, setText] = useState('');
  const { contains } = useFilter({ sensitivity: 'base' });
  const typed = text.trim();
  const isExact = (option: Option): number => Number(option.label === typed);
  const found = options()
    .filter((option) => contains(`${option.label} ${option.detail ?? ''}`, typed))
    .toSorted((a, b) => isExact(b) - isExact(a));
  // A phone's keyboard would cover the list.
  const wantsKeys = invitesTyping || !matchMedia('(pointer: coarse)').matches;
  return (
    <Autocomplete inputValue={text} onInputChange={setText}>
      <TextField aria-label={placeholder} autoFocus={wantsKeys} maxLength={longest}>
        <Input className="input" placeholder={placeholder} autoCapitalize="none" />
      </TextField>
      <Options
        label={label}
        options={[...found.slice(0, MOST_SHOWN), ...(more?.(typed) ?? [])]}
        onChosen={onChosen}
      />
      {found.length > MOST_SHOWN && <p className="quiet">Type to find {found.length - MOST_SHOWN} more.</p>}
    </Autocomplete>
  );
}

interface Face {
  className?: string;
  /** Its name for those who cannot see it. */
  name: string;
  children: ReactNode;
}

/** A button that opens a list, which can be searched. */
export function Chooser({
  id,
  className = 'chosen',
  name,
  children,
  ...listing
}: Listing & Face & { id?: string }): ReactElement {
  const [isOpen, setOpen] = useState(false);
  return (
    <DialogTrigger isOpen={isOpen} onOpenChange={setOpen}>
      <Button id={id} className={className} aria-label={name}>
        {children}
      </Button>
      <Popover className="popover" placement="bottom start" offset={4} containerPadding={6}>
        <Dialog className={listing.isGrid ? 'chooser grid' : 'chooser'} aria-label={listing.label}>
          <Search {...listing} onChosen={() => setOpen(false)} />
        </Dialog>
      </Popover>
    </DialogTrigger>
  );
}

/** A button that opens a few things to do. */
export function Actions({
  className = 'button icon',
  name,
  children,
  options,
}: Face & { options: Option[] }): ReactElement {
  return (
    <MenuTrigger>
      <Button className={className} aria-label={name}>
        {children}
      </Button>
      <Popover className="popover" placement="bottom end" offset={4} containerPadding={6}>
        <Options label={name} options={options} />
      </Popover>
    </MenuTrigger>
  );
}
