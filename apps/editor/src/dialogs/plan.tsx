import type { Level } from '@pocket-arcade/levels';
import type { ReactElement, ReactNode } from 'react';
import { Button } from 'react-aria-components';
import { NumberInput } from '../widgets/fields.tsx';
import { Thumbnail } from '../widgets/picture.tsx';

interface PlanProps {
  /** What the fields would give. */
  level: Level | null;
  caution: string;
  action: string;
  /** Null while it cannot be done. */
  onAccept: (() => void) | null;
  children: ReactNode;
}

/** Fields, with a preview that follows them as they are typed. Nothing is changed until it is accepted. */
export function Plan({ level, caution, action, onAccept, children }: PlanProps): ReactElement {
  return (
    <form
      className="plan"
      onSubmit={(event) => {
        event.preventDefault();
        onAccept?.();
      }}
    >
      {children}
      {level ? <Thumbnail level={level} /> : <div className="thumbnail" />}
      <p role="alert" className="caution">
        {caution}
      </p>
      <Button type="submit" className="button primary" isDisabled={!onAccept}>
        {action}
      </Button>
    </form>
  );
}

export const newSeed = (): number => Math.floor(Math.random() * 100_000);

export function SeedInput({
  value,
  onChange,
}: {
  value: number;
  onChange: (seed: number) => void;
}): ReactElement {
  return (
    <>
      <NumberInput label="Seed" value={value} lowest={0} highest={1e9} onChange={onChange} />
      <Button className="button outlined" onPress={() => onChange(newSeed())}>
        Another
      </Button>
    </>
  );
}
