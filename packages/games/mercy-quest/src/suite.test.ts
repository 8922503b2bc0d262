import { describeTitle } from '@pocket-arcade/tooling/test-kit';

// The shell's own checks run here too, on a title with touch controls and a save.
describeTitle(import.meta.dirname, { shell: true });
