// What loads for a world of version 2.
export {
  MapButton,
  StoryHud,
  StoryOverlay,
  createStory,
  describeVisit,
  dressOf,
  flourishesOf,
  guideOf,
  tellSurroundings,
} from '@pocket-arcade/adventure';
export { Finis, Masthead } from './screens.tsx';
export { STORIED_CSS as css } from './styles.ts';
