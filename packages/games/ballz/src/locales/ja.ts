// Model-translated.
import type { Locale } from '@pocket-arcade/stage';
import { shell } from '../../../../stage/src/locales/ja.ts';
import type { Text } from '../text.ts';

export const ja: Locale<Text> = {
  ...shell,
  name: 'Ballz',
  instructions:
    'Enterキーでスタート。左右の矢印キーでねらってスペースキーで発射するか、引っぱってはなします。ブロックが床につく前にこわしましょう。リングを取るとボールが増え、ボールの数がスコアになります。Fで早送り、Rで回収、Pで一時停止。',
  difficulty: 'むずかしさ',
  easy: 'かんたん',
  normal: 'ふつう',
  hard: 'むずかしい',
  newGame: 'はじめから',
  continue: 'つづき',
  best: 'ベスト',
  turn: 'ターン',
  balls: 'ボール',
  pullHint: '引っぱって、はなそう',
  goal: 'ブロックをロープに近づけるな！',
  ringHint: 'リングでボールとスコアが増える。',
  padHint: 'スティックでねらう・Aで発射',
  aim: 'ねらう',
  shoot: '発射',
  fastForward: '早送り',
  recall: '回収',
  ballCount: '×{balls}',
  extraBall: '+1',
  clear: '全消し！',
  bravo: 'ブラボー',
  savedTurn: 'ターン{turn}',
  boardWithBalls: '{difficulty}・ボール{balls}個',
  presents: '{name} プレゼンツ',
  turnsPlayed: '{turns}ターン生きのびた',
  standing: 'ボール{balls}個。ターン{turn}。床まであと{dropsLeft}段。',
};
