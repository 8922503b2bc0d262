// Model-translated.
import type { Locale } from '@pocket-arcade/stage';
import { shell } from '../../../../stage/src/locales/ja.ts';
import type { Text } from '../text.ts';

export const ja: Locale<Text> = {
  ...shell,
  name: '三びきのこぶた',
  instructions:
    'Enterキーでスタート。あなたはオオカミです。ポインター、左右の矢印キー、またはAとDで動き、リンゴを家に打ちこみます。息がたまったら、スペースキーかクリックでふきとばせます。Pで一時停止。',
  invitation: 'オオカミになって、家をふきとばせ！',
  move: '移動',
  drag: 'ドラッグで移動',
  lane: 'ここを指でなぞろう',
  puff: 'フーッ',
  reset: 'やりなおす',
  straw: 'わらの家がありました。',
  sticks: '木の家がありました。',
  brick: 'レンガの家がありました。',
  huffing: '「フーッと、ふきとばすぞ…」',
  loose: 'かべがぐらぐらゆれて…',
  dropped: '「ぜったい入れてあげないよ！」',
  fallen: '…家はふきとんでしまいました！',
  house: '{house}軒目（全{houses}軒）',
  wolfWins: '家は\u200bバラバラ！',
  wolfMoral: 'パイが\u200bほしかった\u200bだけなのに。',
  pigsWin: 'リンゴ切れ！',
  pigsMoral: 'オオカミは\u200bなべに\u200bドボン。',
  theEnd: 'おしまい',
  homeOf: '{name}の家にて',
  board: '{houses}・{rows}×{columns}',
  strawHouse: 'わら',
  sticksHouse: '木',
  brickHouse: 'レンガ',
  housesDown: 'ふきとばした家：{houses}軒中{down}軒',
  score: 'スコア {score}',
  standing: '{houses}軒中{house}軒目。リンゴはのこり{lives}個。',
};
