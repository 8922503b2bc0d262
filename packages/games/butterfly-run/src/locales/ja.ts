// Model-translated.
import type { Locale } from '@pocket-arcade/stage';
import { shell } from '../../../../stage/src/locales/ja.ts';
import type { Text } from '../text.ts';

export const ja: Locale<Text> = {
  ...shell,
  name: 'Butterfly Run',
  instructions:
    'Enterキーでスタート。スペースキーでジャンプし、長押しで高く跳びます。地面のものは跳びこえ、飛ぶものはくぐり、ハートで回復しましょう。お話の場面ではスペースキーで進み、Sでスキップ。Pで一時停止。',
  tagline: '迷子のチョウを\u200bおうちへ',
  window: 'ある夜、窓から\u200bなにかが\u200bひらひら\u200b入ってきました。',
  lost: 'この街に\u200b花はありません。\u200b「おうちに\u200b連れていくね」',
  edge: '街をぬけるころ、朝日がのぼりました。',
  firstFlower: 'はじめての花！おうちは\u200bきっと\u200b森のむこう。',
  field: '見わたすかぎりの花畑。',
  family: 'みんなが待っていました。',
  city: 'ネオンの街',
  forest: '森と野原',
  jump: 'ジャンプ',
  tapToJump: 'タップでジャンプ',
  padToJump: 'Aでジャンプ',
  hold: '長押しで高く',
  advice: '飛ぶものはくぐろう。ハートで回復。',
  goOn: 'つぎへ',
  tapToGoOn: 'タップでつぎへ',
  padToGoOn: 'Aでつぎへ',
  skip: 'スキップ',
  fallen: 'さあ立って！のこり{retries}回',
  won: 'ただいま！',
  congratulations: 'おめでとう！スコア {score}',
  beaten: 'もう走れない',
  score: 'スコア {score}',
  fullCourse: 'おうちまでの道のり',
  course: 'ハート{hearts}、やりなおし{retries}、障害物{obstacles}',
  standing: '{level}。ハート{hearts}個。',
};
