// The shell's screens that only a game in play shows. Without them, a pause has only a button to resume.
export { Announcer } from './announcer.tsx';
export { GiveUpSheet, PauseScreen } from './pause.tsx';
