// All that the titles with a world share of its view, its screens and its sound.
export { barrel, candles, cauldron } from './art/furniture.ts';
export { fallenHero, hero } from './art/hero.ts';
export { BEAT_TICKS, lookOf, showsAt, variantAt } from './art/land.ts';
export { marker } from './art/markers.ts';
export {
  FLAMES,
  LAMPLIGHT,
  brazier,
  bush,
  glow,
  grass,
  grave,
  mushrooms,
  nest,
  statue,
  stump,
  tree,
} from './art/props.ts';
export {
  doubled,
  inked,
  layered,
  outIn,
  oval,
  plain,
  reinked,
  remembered,
  shaded,
  symmetric,
  type Ink,
  type Layer,
  type Swaps,
} from './art/sprites.ts';
export { bell, door, heart, key, lamp, sign } from './art/things.ts';
export { flowers } from './art/wayside.ts';
export { WALKING, WALKING_BINDINGS } from './controls.ts';
export {
  TILED_SIZE,
  paintDrawing,
  paintLook,
  paintPlaced,
  paintRoom,
  paintTiled,
  sizeOfDrawing,
  standing,
  type Placed,
} from './painters.ts';
export * from './palette.ts';
export { areaOf } from './scene/area.ts';
export { FEET_PIXELS, STAR, hover, isInView, paintHero, placeAt, stand } from './scene/cast.ts';
export { createEffects, type Flourish, type FlourishOf } from './scene/effects.ts';
export { type Moment, type Pose, type SceneLayer } from './scene/layer.ts';
export { HEADROOM, TALL, UPRIGHT, even, fitted, makingWay, panOf, type Lens } from './scene/lens.ts';
export { paintLight } from './scene/light.ts';
export { createPanes, type Panes } from './scene/panes.ts';
export { createScenery } from './scene/scenery.ts';
export { pagesOf } from './screens/captions.ts';
export { Hint } from './screens/hint.tsx';
export { Link, useFollowing } from './screens/links.tsx';
export { MapButton } from './screens/map.tsx';
export { notched, overStill } from './screens/measures.ts';
export { NIGHTFALL, ON_PAPER } from './screens/paper.ts';
export { Pixels } from './screens/pixels.tsx';
export { slotOf } from './screens/slot.tsx';
export { PassingWords } from './screens/speech.tsx';
export { STORY_CSS } from './screens/story-styles.ts';
export { StoryHud, StoryOverlay } from './screens/story.tsx';
export { PIXEL_CSS } from './screens/styles.ts';
export { useStory } from './screens/use-story.ts';
export { WORDS_CSS } from './screens/word-styles.ts';
export { Thumbnail } from './screens/work.tsx';
export { EFFECTS, cueOf } from './sounds.ts';
export { EASEL_CANVAS } from './story/art/fittings.ts';
export { floorboards, mat, tiling } from './story/art/floors.ts';
export { armchair, crates, posy, pottedPlant, pottedTree, standardLamp } from './story/art/furnishings.ts';
export { paintSketch, sketchOf } from './story/art/sketches.ts';
export { wallFace } from './story/art/walls.ts';
export { dressOf } from './story/dress.ts';
export { createEasels } from './story/easels.ts';
export { flourishesOf } from './story/flourishes.ts';
export { canSpeak, coverOf } from './story/folk.ts';
export { exitsOf, reachOf } from './story/goals.ts';
export { guideOf } from './story/guide.ts';
export { createStory, storyAhead } from './story/layer.ts';
export {
  drawingOf,
  ownDrawingOf,
  pictureOf,
  pictureOfEntity,
  pose,
  type Posed,
  type Posture,
  type Role,
} from './story/looks.ts';
export { gameColours, type NamedColour } from './story/palette.ts';
export { STOCK_LOOKS, stockDrawing, type StockLook } from './story/stock.ts';
export { joiningTemplate } from './story/template.ts';
export { tilesetOf } from './story/tileset.ts';
export { describeVisit, tellSurroundings } from './story/wording.ts';
export { STORY_TEXT, type StoryText, type WorldKey } from './text.ts';
export { backdropLens, worldView, type Director, type Shot } from './view.ts';
export { BASS, BELL, BRIGHT, BRUSH, CHIRP, FLUTE, GUST, HARP, HORN, METAL, TAP } from './voices.ts';
export { clockOf, inWords } from './words.ts';
