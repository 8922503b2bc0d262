// The visitor's own profile, which every page of the catalog shows.
import type { Profile } from '@pocket-arcade/core';
import { useMemo } from 'react';
import { useStore } from 'zustand';
import { createKept, type Kept } from '../parts/kept.ts';
import { FORM, profileOf } from './form.ts';

export const keptForm: Kept<Profile> = createKept('profile', FORM);

export function useOwnProfile(): Profile | null {
  const form = useStore(keptForm, ({ data }) => data);
  return useMemo(() => form && profileOf(form), [form]);
}
