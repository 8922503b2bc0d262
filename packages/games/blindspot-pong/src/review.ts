import type { Review } from '@pocket-arcade/tooling/test-kit';

export const review: Review = {
  quickOptions: { target: 2, opponent: 'easy' },
  busiestOptions: { opponent: 'hard', blindspot: 'moving' },
};
