import { STORY_TEXT, type StoryText } from '@pocket-arcade/adventure';
import { ABOUT } from '@pocket-arcade/core/mercy-quest';

const OWN = {
  name: ABOUT.name as string,
  instructions:
    'Press Enter to start. Walk with W, A, S and D or the arrows, dash with E, and swing the sword with Space. Keys open the doors that match them. No creature has to be killed. Where there are people, Space talks and Q opens a map. P pauses.',
  motto: 'Nobody has to die',
  carryOn: 'Continue',
  sword: 'Sword',
  drag: 'Drag to walk',
  padHint: 'A dash · X sword',
  talkPadHint: 'A dash · X talk',
  status: '{room} Hearts: {hearts} of {most}. Keys: {keys}. Friends: {friends}. Kills: {kills}. {speech}',
  tally: 'Friends {friends} · Killed {kills} of {creatures} · {time}',
  peacefulTally: 'Met {met} of {count} · {time}',
  points: 'Score {score}',
  guestOf: 'A guest of {name}',
  mercyTitle: 'Mercy',
  mercyText:
    'Everybody lived, and everybody came to supper. The sword never was much use. What if it had been?',
  regretTitle: 'Regret',
  regretText: 'You are home, and some of the chairs are empty. Perhaps there was a way round.',
  silenceTitle: 'Silence',
  silenceText: 'Nothing can hurt you now. Nothing can do anything. It need not have been so quiet.',
  reckoningTitle: 'Reckoning',
  reckoningText:
    'The last one who missed them is gone, so it falls to you. Another day, you might walk past.',
} as const;

export type Text = typeof OWN & StoryText;

export const TEXT: Text = { ...STORY_TEXT, ...OWN };
