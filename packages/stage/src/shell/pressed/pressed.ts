// The shell's screens that only a game in play shows. Without them, the bar still pauses and resumes it.
export { Announcer } from './announcer.tsx';
export { GiveUpSheet, PauseScreen } from './pause.tsx';
