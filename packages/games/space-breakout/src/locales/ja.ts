// Model-translated.
import type { Locale } from '@pocket-arcade/stage';
import { shell } from '../../../../stage/src/locales/ja.ts';
import type { Text } from '../text.ts';

export const ja: Locale<Text> = {
  ...shell,
  name: 'Space Breakout',
  instructions:
    'Enterキーでスタート。AとD、または左右の矢印キーで機体を動かし、ボールを落とさないようにします。一度落とすと終了です。UFOで得点、赤いトゲは減点されてボールが速くなります。Pで一時停止。',
  rule: '落とすな。UFOをねらえ、トゲはよけろ。',
  move: '移動',
  drag: 'どこでもドラッグで移動',
  score: 'スコア',
  ufos: 'UFO',
  best: 'ベスト',
  kilometres: '{kilometres}\u00a0km',
  ground: '発射台',
  clouds: '雲の上',
  aurora: 'オーロラ',
  orbit: '軌道',
  deepSpace: '深宇宙',
  greetings: '旅先からのたより',
  usualCraft: '標準の機体',
  otherCraft: '幅{width}の機体',
  starring: '主演 {name}',
  from: '{name}より',
  look: '見てみる',
  standing: 'スコア{score}、UFO{ufos}機。{zone}。',
};
