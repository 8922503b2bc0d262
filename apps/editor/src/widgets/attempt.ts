import { messageOf } from '@pocket-arcade/levels';

/** What a dialog's fields would make, or else the sentence with which that is refused. */
export function attempt<Made>(make: () => Made): { made: Made | null; fault: string } {
  try {
    return { made: make(), fault: '' };
  } catch (thrown) {
    return { made: null, fault: messageOf(thrown) };
  }
}
