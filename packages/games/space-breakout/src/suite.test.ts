import { describeTitle } from '@pocket-arcade/tooling/test-kit';

// The five skies, the cast, the lettering and the music come to more than the 30 KB of the plainer ball games.
describeTitle(import.meta.dirname, { budgetKb: 39 });
