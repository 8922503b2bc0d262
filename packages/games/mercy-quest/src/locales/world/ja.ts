// Model-translated.
import type { WorldWords } from './english.ts';

export const world: WorldWords = {
  'world:The Supper Bell': '夕ごはんの鐘',
  'world:The supper bell has been silent for a year, and everyone is cross and hungry. Somebody ought to ring it.':
    '夕ごはんの鐘が鳴らなくなって一年。みんな腹ぺこで、ふきげんだ。だれかが鳴らさなくては。',
  'world:Supper': '夕ごはん',
  'world:You ring the bell, and everybody comes. There are just enough bowls. Gran asks if the sword was any use, and you cut the bread with it. Another child might have found it useful sooner.':
    '鐘を鳴らすと、みんながやって来た。おわんの数はぴったり。剣は役に立ったかい、とおばあちゃん。きみはその剣でパンを切る。ほかの子なら、もっと早く使っていたかもしれない。',
  'world:Empty Chairs': '空いたいす',
  'world:You ring the bell, and most of them come. They keep looking at the door. Nobody blames you, and nobody sits beside you. There was a way round, every time. You could go back and find it.':
    '鐘を鳴らすと、ほとんどが来た。みんな何度も戸口を見る。だれもきみを責めない。だれもとなりに座らない。まわり道は、いつもあった。もどって探すこともできる。',
  'world:Silence': '静寂',
  'world:You ring the bell. It is a lovely sound, and it goes on for a long time. The soup gets cold. Down in the chapel someone is still weeping, and you never went to see who.':
    '鐘を鳴らす。きれいな音が、いつまでもひびく。スープが冷めていく。下の礼拝堂で、まだだれかが泣いている。それがだれなのか、きみは見に行かなかった。',
  'world:The Last Mourner': '最後に悼む者',
  'world:You ring the bell. Now there is nobody to miss them but you. You lay thirty-seven bowls, and try to remember the names. If it were morning again, you might stand still long enough to ask.':
    '鐘を鳴らす。みんなを悼むのは、もうきみしかいない。おわんを三十七ならべて、名前を思い出そうとする。もう一度朝が来たら、立ち止まって名前をきけるだろうか。',
  'world:Home': 'わが家',
  'world:Sleepy Lane': 'いねむり小道',
  'world:Four Ways': '四つ辻',
  'world:Hopper Hill': 'ハネコの丘',
  'world:Hide and Seek': 'かくれんぼ',
  'world:The Orchard': '果樹園',
  'world:The Nursery': 'こども部屋',
  'world:Picnic Spot': 'ピクニック場',
  'world:Reed Bank': 'アシの岸辺',
  'world:The Boardwalk': '板の道',
  'world:Lantern Isle': 'ランタン島',
  'world:Shy Hollow': 'はにかみ谷',
  'world:Toadstool Ring': 'キノコの輪',
  'world:Quiet Ground': 'やすらぎの地',
  'world:The Crossing': '渡し場',
  'world:The Drawbridge': 'はね橋',
  'world:Great Hall': '大広間',
  'world:Drill Yard': '訓練場',
  'world:The Kitchen': '台所',
  'world:Candle Gallery': 'ろうそく回廊',
  'world:The Library': '図書室',
  'world:The Long Table': '長いテーブル',
  'world:The Landing': 'おどり場',
  'world:The Chapel': '礼拝堂',
  'world:The Belfry': '鐘つき堂',
  'world:Up the lane, over the marsh, top of the keep. Take the sword if you must. Love, Gran.':
    '小道をぬけ、沼をこえ、お城のてっぺんへ。どうしてもなら剣をお持ち。おばあちゃんより',
  'world:P.S. Everyone out there is somebody.': '追伸\u3000外にいるのはみんな、大切なだれかだよ。',
  'world:Slimes hug too hard. Stay near one, sword away, and it will calm down.':
    'スライムはぎゅっとしすぎる。剣をしまってそばにいれば、おちつきます。',
  'world:Oh! I thought you were a dream. I am Pudding. I was keeping the road warm.':
    'わっ！夢かと思った。ぼく、プリン。道をあたためてたんだ。',
  'world:Gate key borrowed by Sir Nod. Try the orchard, far to the south-east.':
    '門のカギはコックリ卿に貸し出し中。ずっと南東の果樹園へどうぞ。',
  'world:North: the marsh. East: hoppers. South: hush, babies. Rest here to be remembered.':
    '北は沼。東はハネコ。南は赤ちゃん、お静かに。ここで休めば、おぼえておきます。',
  'world:The birds have stopped. They will probably start again.':
    '鳥の声がやんだ。たぶん、また鳴きだすだろう。',
  'world:Did you see how high I went? Did you? I will do it again tomorrow.':
    'いまの高さ、見た？ねえ、見た？あしたもまたやるんだ。',
  'world:A hopper crouches before it leaps. Step aside, or dash: nothing can touch a dash.':
    'ハネコはとぶ前にしゃがむ。よけるか、ダッシュを。ダッシュ中は何も当たりません。',
  'world:Skip is my brother. I let him think he goes higher.':
    'ピョンはわたしの弟。自分のほうが高くとべるって、思わせてあげてるの。',
  'world:What cannot see you cannot chase you. Bushes are good for that.':
    '見つからなければ、追われません。しげみが便利です。',
  'world:Found you! Now you count and I hide. Not too fast, I only know up to six.':
    'みーつけた！こんどはきみが数えて。ゆっくりね、六までしか知らないから。',
  'world:I have been hiding since spring. Did I win?': '春からずっとかくれてるんだ。ぼくの勝ち？',
  'world:NONE SHALL PASS. (Please do not mention the gap in the back fence.)':
    '何人も通るべからず。（うらの柵のすきまのことは、ご内密に）',
  'world:I may not leave my post. But if you went round the back, I would be looking this way.':
    '持ち場ははなれられぬ。だが、うらへ回られても、わしはこちらを見ておるだろうな。',
  'world:Nap time. Tiptoes, please.': 'おひるね中。ぬき足さし足でおねがいします。',
  'world:When I am big I am going to be a puddle.': 'おおきくなったら、みずたまりになるの。',
  'world:Sorry, dear. One gets jumpy, with two so small.':
    'ごめんなさいね。小さいのがふたりもいると、気が立っちゃって。',
  'world:Is that a sword? Can I lick it?': 'それ、けん？なめてもいい？',
  'world:Reserved for whoever finds it.': '見つけた方のご予約席。',
  'world:I lay two places every day, just in case. And look!':
    '毎日ふたり分ならべてるの、もしかしたらって。そしたら、ほら！',
  'world:They are seeds, you know. I am only trying to plant things.':
    'これ、タネなんだよ。植えようとしてるだけなんだ。',
  'world:Spitters puff up, then spit. They are terribly shy up close.':
    'タネフキは、ふくらんでから吹く。近よると、とてもはずかしがります。',
  'world:Your boots feel heavier than they did this morning.': 'くつが、けさより重い。',
  'world:One of my seeds came up! It is the small one, by the plank. Mind your feet.':
    'タネがひとつ芽を出したの！板のそばの小さいの。ふまないでね。',
  'world:Nobody ever comes down my bit of the bridge. Stay as long as you like.':
    '橋のこっち側には、だれも来ないんだ。好きなだけいてよ。',
  'world:I am not from the marsh. I came for a weekend and soaked in.':
    '沼の生まれじゃないよ。週末だけのつもりが、しみこんじゃって。',
  'world:I am in love with this lantern. I think it is going well.':
    'このランタンに恋してるんだ。うまくいってると思う。',
  'world:North: the old gate. West: its key. Moths sneeze in rings, so stand between the specks.':
    '北は古い門。西にそのカギ。ガのくしゃみは輪になるので、粉のすきまに立つこと。',
  'world:Achoo! Sorry. I am allergic to moths.': 'はくしょん！ごめん。わたし、ガのアレルギーなの。',
  'world:You looked at me for ever so long, and nothing bad happened.':
    'あんなに長く見つめられたのに、こわいことは何もなかった。',
  'world:Nighthoppers only move when your back is turned. It is not personal.':
    'ヨルハネコは、背を向けたときだけ動きます。悪気はありません。',
  'world:I only creep up because I never know how to start a conversation.':
    'こっそり近づくのは、なんて話しかけたらいいか、わからないから。',
  'world:Short cut closed. Slime in it.': '近道は通行止め。スライムづまり。',
  'world:I was told to guard the key, but nobody said from whom. You seem all right.':
    'カギを守れと言われたが、だれからとは聞いておらん。おぬしなら、よかろう。',
  'world:I am stuck, and I have decided to like it. The long way round is very pretty.':
    'はまっちゃったから、気に入ることにしたんだ。遠まわりの道、きれいだよ。',
  'world:Knights charge straight and stop badly. Lead one off, then circle back.':
    '騎士はまっすぐ突進し、止まるのが苦手。おびき出して、回りこもう。',
  'world:Something behind you is trying to match your step.': 'うしろの何かが、足音を合わせようとしている。',
  'world:Here lie some who got old, among friends. It is the usual way, round here.':
    '友にかこまれ、年老いた者たち、ここに眠る。このあたりでは、それがふつう。',
  'world:I read the names out every night, so that they stay in use.':
    '毎晩、名前を読みあげるの。使われない名前にならないように。',
  'world:Someone has been measuring out new plots. Small ones.':
    'だれかが新しいお墓の寸法をとっている。小さいのを。',
  'world:From here I can see the bell. I like to be ready.':
    'ここからだと鐘が見えるんだ。いつでも行けるようにね。',
  'world:Island, island, island, splash. I am still working on the last one.':
    '島、島、島、ぼちゃん。最後のは、まだ練習中。',
  'world:You can look away now. I will stay right here. Probably.':
    'もう目をそらしていいよ。ここから動かないから。たぶん。',
  'world:Ptoo. That means hello. It also means most other things.':
    'ぺっ。こんにちはって意味。ほかのことも、だいたいこれ。',
  'world:They have heard about you. Someone inside is moving furniture against a door.':
    'うわさは届いている。中でだれかが、扉の前に家具を積んでいる。',
  'world:THE KEEP. Visitors welcome. The guards have not been told.':
    'お城。見学歓迎。ただし、衛兵には伝えてありません。',
  'world:To the bell. Red key: ask Cook, east. Yellow key: returned to the library, west.':
    '鐘はこの先。赤いカギは東の料理長へ。黄色いカギは西の図書室に返却ずみ。',
  'world:I do the floors. I just go about, really, and they get done.':
    '床そうじ係です。うろうろしてるだけで、きれいになるんだけどね。',
  'world:A year we have been marching. Is it nearly supper?':
    '行進して、はや一年。夕ごはんはまだであろうか。',
  'world:Drill: round and round until the bell. Do not stop before the bell.':
    '訓練：鐘が鳴るまでぐるぐる回ること。鳴る前に止まらぬこと。',
  'world:I have never caught up with Sir Left. I have so much to tell him.':
    'ヒダリ卿に追いつけたためしがない。話したいことが山ほどあるのだが。',
  'world:I have kept the soup warm all year. Thirty-seven bowls. One is yours.':
    '一年じゅう、スープをあたためてたよ。三十七杯。ひとつはあんたのさ。',
  'world:I am not an ingredient. I checked.': 'ぼくは具じゃないよ。ちゃんとたしかめた。',
  'world:Out of my kitchen, unless you are hungry.': '台所に入るべからず。腹ぺこの者はのぞく。',
  'world:Some of the bowls have been put back on the shelf.': 'おわんがいくつか、棚にもどされている。',
  'world:Fourteen candles, and I have named every one of them Moon.':
    'ろうそくが十四本。ぜんぶに「お月さま」って名前をつけたの。',
  'world:If you stand very still, you can hear them being warm.':
    'じっとしてると、あったかい音が聞こえるよ。',
  'world:The candles lean away as you pass.': '通りすぎると、ろうそくの火が身をそらす。',
  'world:I am halfway through a very long book. Do not tell me how it ends.':
    'とても長い本の、いま半分。結末は言わないでね。',
  'world:Shh. Keys are on the top shelf. Round by the poetry, dear.':
    'しーっ。カギはいちばん上の棚。詩集のほうから回ってね。',
  'world:Quiet, please. Swords count as noise.': 'お静かに。剣も騒音にふくみます。',
  'world:An open book: "and the hero slew them all, and went home, and ate alone."':
    '開いた本：「勇者はみなをたおし、家に帰り、ひとりでごはんを食べました」',
  'world:I set the table every night. It seemed the sort of thing a captain should do.':
    '毎晩、食卓をととのえておる。隊長とは、そういうものかと思ってな。',
  'world:I have saved you the seat next to mine!': 'となりの席、とっておいたよ！',
  'world:So many chairs.': 'こんなにたくさんの、いす。',
  'world:The bell is just above. Whoever can still hear it will come.':
    '鐘はすぐ上。まだ聞こえる者は、みなやって来ます。',
  'world:The weeping stops. It knows your step.': '泣き声がやんだ。きみの足音を知っている。',
  'world:Chapel. Nobody is in, so long as anybody is left.':
    '礼拝堂。だれかが残っているかぎり、ここにはだれもいません。',
  'world:There is nobody left. So who is that, weeping, to the east?':
    'もうだれもいない。では、東で泣いているのはだれ？',
  'world:Someone had to stay and miss them. I knew all their names. Did you?':
    'だれかが残って、悼まなければ。わたしはみんなの名前を知っていた。あなたは？',
};
