// The screens of a top ten, which load at the visitor's first press.
export { follow } from './follow.ts';
export { Signature } from './signature.tsx';
export { SCORES_CSS as css } from './styles.ts';
export { TopTenSheet } from './top-ten-sheet.tsx';
