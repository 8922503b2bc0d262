import type { Drawing } from '@pocket-arcade/core';
import { gameColours } from '@pocket-arcade/mercy-quest/painters';
import type { CSSProperties, ReactElement } from 'react';
import { Button, Toolbar } from 'react-aria-components';

const GAME_COLOURS = gameColours();
export const FIRST_COLOUR = GAME_COLOURS[0]?.colour ?? '#000000';

interface Props {
  inks: Drawing['inks'];
  value: string;
  onChange: (colour: string) => void;
}

export function Colours({ inks, value, onChange }: Props): ReactElement {
  const used = new Set(Object.values(inks).map((colour) => colour.toLowerCase()));
  const own = [...used].filter((colour) => !GAME_COLOURS.some((each) => each.colour === colour));
  const all = [...GAME_COLOURS, ...own.map((colour) => ({ colour, name: colour }))];
  return (
    <div className="colours">
      <label className="any-colour">
        <input type="color" value={value.slice(0, 7)} onChange={({ target }) => onChange(target.value)} />
        <span>Any colour</span>
      </label>
      <Toolbar className="wells" aria-label="Colours">
        {all.map(({ name, colour }) => (
          <Button
            key={name}
            className="well"
            style={{ '--colour': colour } as CSSProperties}
            aria-label={name}
            aria-pressed={colour === value}
            data-used={used.has(colour)}
            onPress={() => onChange(colour)}
          />
        ))}
      </Toolbar>
    </div>
  );
}
