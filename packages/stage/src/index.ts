// All that our own packages share. What users may import is in public.ts.
export { FIRST_PICTURE_MILLISECONDS } from './cabinet/cabinet.ts';
export { useStore as useArcadeStore } from 'zustand';
export { css } from './css.ts';
export * from './fonts/accents.ts';
export type { Font } from './fonts/font.ts';
export * from './fonts/families.ts';
export * from './fonts/fredoka.ts';
export * from './fonts/fredoka-accents.ts';
export * from './fonts/silkscreen.ts';
export * from './fonts/silkscreen-accents.ts';
export { PAD, SHELL_KEYS, nameKey, type Binding, type Controls } from './input/controls.ts';
export { SHELL_TEXT, type Locale } from './locales/english.ts';
export { faultsOf } from './locales/faults.ts';
export type { Worded } from './locales/worded.ts';
export { focusQuietly } from './page/focus.ts';
export { watchNearness } from './page/nearness.ts';
export { finishInTasks, nextTask } from './page/tasks.ts';
export { part, type Part } from './part.ts';
export * from './pixel/brushes.ts';
export type { Foresee, Foreseen } from './pixel/foresight.ts';
export * from './pixel/ghostly.ts';
export * from './pixel/kept.ts';
export * from './pixel/outline.ts';
export * from './pixel/palette.ts';
export * from './pixel/pixel-view.ts';
export * from './pixel/sprite.ts';
export * from './pixel/type.ts';
export type * from './props.ts';
export { closeSheet, openSheet } from './session/sheets.ts';
export { hostedScores } from './scores.ts';
export { Button, Choice, PlayButton, PrimaryButton, Tool } from './shell/buttons.tsx';
export { useShell, type Shell } from './shell/context.ts';
export { createComponentWithoutSaves, type GameComponent } from './shell/create-component.tsx';
export * from './shell/icons.tsx';
export * from './shell/keys.tsx';
export * from './shell/lesson.tsx';
export * from './shell/top-ten.tsx';
export { RestartButton } from './shell/restart-button.tsx';
export { SavePicture } from './shell/save-picture.tsx';
export { linkTo } from './shell/plain-profile.tsx';
export * from './shell/pointer-lock.tsx';
export { SHEET_ICONS } from './shell/sheet-icons.ts';
export { frameHeight, wantedHeight, type Shape } from './shell/shape.ts';
export * from './shell/thumbstick.tsx';
export * from './shell/touch-controls.tsx';
export * from './shell/with-saves.ts';
export { PlacedTargets, Targets, placeIn } from './shell/targets.tsx';
export { useSheet } from './shell/use-sheet.ts';
export type { Board, HostedScores, Score, ScoreKeeper } from './storage/scores.ts';
export {
  createArcadeStore,
  type ArcadeState,
  type ArcadeStore,
  type Phase,
  type StoreHook,
} from './store.ts';
export type { Figure, TitleText, Translate } from './text.ts';
export type * from './title.ts';
export * from './vector/lettering.tsx';
export * from './vector/pen.ts';
export * from './vector/stills.ts';
export * from './view/ahead.ts';
export * from './view/bake.ts';
export * from './view/blink.ts';
export * from './view/canvas.ts';
export * from './view/canvas-view.ts';
export * from './view/exhibits.ts';
export * from './view/particles.ts';
export * from './view/scenery-view.ts';
export { makeInSlice, type Steps } from './view/slices.ts';
export type { Theme } from './view/theme.ts';
export * from './view/tween.ts';
export type * from './view/view.ts';
export * from './view/words.ts';
