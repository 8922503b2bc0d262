// Model-translated.
import type { Locale } from '@pocket-arcade/stage';
import { shell } from '../../../../stage/src/locales/ja.ts';
import type { Text } from '../text.ts';

export const ja: Locale<Text> = {
  ...shell,
  name: 'Blindspot Pong',
  instructions:
    'Enterキーでスタート。WとS、矢印キー、またはドラッグで動かします。帯の中ではボールが見えません。Pで一時停止。',
  you: 'あなた',
  computer: 'CPU',
  leftPlayer: '左',
  rightPlayer: '右',
  leftUpright: '下',
  rightUpright: '上',
  opponent: '対戦相手',
  easy: 'よわい',
  normal: 'ふつう',
  hard: 'つよい',
  human: '2人',
  drag: 'ドラッグ',
  dragHint: 'ドラッグで動かす',
  keysHint: 'またはドラッグ',
  vanishes: 'ボールは帯の中で消える',
  catchFlake: 'キャッチ！',
  charged: '次の一打でこおらせる',
  frozen: 'こおった',
  goal: '{target}点先取',
  rally: 'ラリー {rally}',
  stake: '{stake}点',
  youWin: 'あなたの\u200b勝ち',
  wins: '{name}の\u200b勝ち',
  score: 'スコア {score}',
  longestRally: '最長ラリー {rally}',
  examiner: '視力検査：{name}',
  standing: '{leftName} {left}点、{rightName} {right}点',
};
