import { describeTitle } from '@pocket-arcade/tooling/test-kit';

// The shell's own checks run here too, on a title with WebGL and a lazy script.
// An emulated GPU pays for every pixel.
describeTitle(import.meta.dirname, { shell: true, pixelRatio: 0.5 });
