import { describeTitle } from '@pocket-arcade/tooling/test-kit';

describeTitle(import.meta.dirname);
