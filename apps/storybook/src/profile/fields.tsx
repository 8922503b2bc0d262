// The fields of the profile's form.
import { PROFILE_LIMITS, linkKind, withScheme } from '@pocket-arcade/core';
import type { ReactElement } from 'react';
import { FileButton } from '../parts/files.tsx';
import { DraftInput, RemoveButton } from '../parts/inputs.tsx';
import { Refusal, useRefusal } from '../parts/notices.tsx';
import { inlinePicture } from './picture.ts';

export interface FieldProps {
  label: string;
  value: string | undefined;
  placeholder?: string;
  onChange: (value: string) => void;
}

const ADDRESS = { inputMode: 'url', spellCheck: false, maxLength: 2000 } as const;

export function TextField({
  label,
  value = '',
  onChange,
  ...rest
}: FieldProps & { rows?: number }): ReactElement {
  const maxLength = rest.rows ? PROFILE_LIMITS.passage : PROFILE_LIMITS.line;
  return (
    <label className="field">
      <span>{label}</span>
      <DraftInput {...rest} value={value} maxLength={maxLength} onType={onChange} />
    </label>
  );
}

export function LinkField({ label, value = '', placeholder, onChange }: FieldProps): ReactElement {
  const isDead = value.trim() !== '' && linkKind(withScheme(value)) === null;
  return (
    <div>
      <label className="field">
        <span>{label}</span>
        <DraftInput {...ADDRESS} value={value} placeholder={placeholder} onType={onChange} />
      </label>
      <Refusal>{isDead ? 'Games link only to https:, http:, mailto:, tel: and paths.' : null}</Refusal>
    </div>
  );
}

export function PictureField({ label, value = '', onChange }: FieldProps): ReactElement {
  const [refusal, attempt] = useRefusal();
  return (
    <div className="field" role="group" aria-label={label}>
      <span>{label}</span>
      <div className="picture-field">
        {value && <img src={withScheme(value, 'picture')} alt="" />}
        {!value.startsWith('data:') && (
          // A half-typed address would be fetched.
          <DraftInput
            {...ADDRESS}
            aria-label="Address"
            placeholder="Its address"
            value={value}
            onDone={onChange}
          />
        )}
        <FileButton
          accept="image/*"
          onFiles={([file]) => attempt(async () => onChange(await inlinePicture(file)))}
        >
          Choose a picture
        </FileButton>
        {value && <RemoveButton label="Remove the picture" onClick={() => onChange('')} />}
      </div>
      <Refusal>{refusal}</Refusal>
    </div>
  );
}
