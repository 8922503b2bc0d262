// Model-translated.
import type { Locale } from '@pocket-arcade/stage';
import { shell } from '../../../../stage/src/locales/ja.ts';
import type { Text } from '../text.ts';

export const ja: Locale<Text> = {
  ...shell,
  name: 'Bubbles',
  instructions:
    'Enterキーでスタート。ポインターか矢印キーで、すべての泡にできるだけ早くさわりましょう。Pで一時停止。',
  count: '泡の数',
  mode: 'モード',
  touch: 'タッチ',
  steer: 'およぐ',
  touchHint: '泡にさわって、サンゴ礁を\u200b起こそう',
  steerHint: '泡まで泳いで、サンゴ礁を起こそう',
  steerByTouchHint: '指を置いたまま、魚をみちびこう',
  round: 'ラウンド {round}/{rounds}',
  touched: '{touched} / {count}',
  time: '{seconds}秒',
  best: 'ベスト {seconds}秒',
  won: 'クリア！',
  outcome: '{score}個の泡でサンゴ礁が目ざめた',
  record: '新記録！',
  board: '{mode}・泡{count}個',
  standing: 'ラウンド{round}：{count}個中{touched}個',
};
