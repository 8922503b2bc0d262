// Model-translated.
import type { Locale } from '@pocket-arcade/stage';
import { story } from '../../../../adventure/src/locales/ja.ts';
import { shell } from '../../../../stage/src/locales/ja.ts';
import type { Text } from '../text.ts';
import type { WorldWords } from './world/english.ts';
import { world } from './world/ja.ts';

export const ja: Locale<Text> & WorldWords = {
  ...shell,
  ...story,
  name: 'Mercy Quest',
  instructions:
    'Enterキーで始めます。W、A、S、Dか矢印キーで歩き、Eでダッシュ、スペースキーで剣をふります。カギは同じ色の扉を開けます。生きものを殺す必要はありません。人がいる世界では、スペースキーで話し、Qで地図を開きます。Pで一時停止します。',
  motto: 'だれも\u200b死ななくていい',
  carryOn: 'つづきから',
  sword: '剣',
  drag: 'なぞって歩く',
  padHint: 'A ダッシュ · X 剣',
  talkPadHint: 'A ダッシュ · X 話す',
  status: '{room} ハート：{most}のうち{hearts}。カギ：{keys}。友だち：{friends}。殺した数：{kills}。{speech}',
  tally: '友だち {friends} · 殺した数 {kills}/{creatures} · {time}',
  peacefulTally: '出会い {met}/{count} · {time}',
  points: 'スコア {score}',
  guestOf: '{name}さんのお客さま',
  mercyTitle: '慈悲',
  mercyText: 'みんな生きて、みんな夕ごはんに来た。剣はほとんど役に立たなかった。もし、役に立っていたら？',
  regretTitle: '後悔',
  regretText: '家に帰ると、空いたいすがいくつかある。まわり道があったのかもしれない。',
  silenceTitle: '静寂',
  silenceText: 'もう何も、きみを傷つけない。もう何も、動かない。こんなに静かでなくてもよかったのに。',
  reckoningTitle: '報い',
  reckoningText:
    'みんなを悼む最後のひとりも消えた。こんどはきみの番だ。別の日なら、ただ通りすぎたかもしれない。',
  ...world,
};
