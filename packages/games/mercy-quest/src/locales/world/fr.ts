// Model-translated.
import type { WorldWords } from './english.ts';

export const world: WorldWords = {
  'world:The Supper Bell': 'La cloche du souper',
  'world:The supper bell has been silent for a year, and everyone is cross and hungry. Somebody ought to ring it.':
    'La cloche du souper se tait depuis un an, et tous ont faim et grognent. Il faudrait la sonner.',
  'world:Supper': 'Le souper',
  'world:You ring the bell, and everybody comes. There are just enough bowls. Gran asks if the sword was any use, and you cut the bread with it. Another child might have found it useful sooner.':
    'Tu sonnes la cloche, et tout le monde vient. Il y a juste assez de bols. Mamie demande si l’épée a servi, et tu coupes le pain avec. Un autre enfant lui aurait peut-être trouvé un usage plus tôt.',
  'world:Empty Chairs': 'Chaises vides',
  'world:You ring the bell, and most of them come. They keep looking at the door. Nobody blames you, and nobody sits beside you. There was a way round, every time. You could go back and find it.':
    'Tu sonnes la cloche, et presque tous viennent. Ils guettent la porte. Personne ne t’accuse, et personne ne s’assoit près de toi. Il y avait un détour, chaque fois. Tu pourrais retourner le chercher.',
  'world:Silence': 'Silence',
  'world:You ring the bell. It is a lovely sound, and it goes on for a long time. The soup gets cold. Down in the chapel someone is still weeping, and you never went to see who.':
    'Tu sonnes la cloche. C’est un très beau son, et il dure longtemps. La soupe refroidit. En bas, dans la chapelle, quelqu’un pleure encore. Tu n’as jamais cherché à savoir qui.',
  'world:The Last Mourner': 'Le dernier deuil',
  'world:You ring the bell. Now there is nobody to miss them but you. You lay thirty-seven bowls, and try to remember the names. If it were morning again, you might stand still long enough to ask.':
    'Tu sonnes la cloche. Il n’y a plus que toi pour les pleurer. Tu poses trente-sept bols, et tu cherches à retrouver les noms. Si le matin revenait, tu prendrais peut-être le temps de les demander.',
  'world:Home': 'La maison',
  'world:Sleepy Lane': 'Chemin Dodo',
  'world:Four Ways': 'Quatre-Chemins',
  'world:Hopper Hill': 'Mont Sauteur',
  'world:Hide and Seek': 'Cache-cache',
  'world:The Orchard': 'Le verger',
  'world:The Nursery': 'La crèche',
  'world:Picnic Spot': 'Pique-nique',
  'world:Reed Bank': 'Les roseaux',
  'world:The Boardwalk': 'La passerelle',
  'world:Lantern Isle': 'Île du Fanal',
  'world:Shy Hollow': 'Creux Timide',
  'world:Toadstool Ring': 'Rond des Fées',
  'world:Quiet Ground': 'Champ du Repos',
  'world:The Crossing': 'Le gué',
  'world:The Drawbridge': 'Le pont-levis',
  'world:Great Hall': 'Grande Salle',
  'world:Drill Yard': 'Place d’Armes',
  'world:The Kitchen': 'La cuisine',
  'world:Candle Gallery': 'Les Chandelles',
  'world:The Library': 'Bibliothèque',
  'world:The Long Table': 'Grande Table',
  'world:The Landing': 'Le palier',
  'world:The Chapel': 'La chapelle',
  'world:The Belfry': 'Le clocher',
  'world:Up the lane, over the marsh, top of the keep. Take the sword if you must. Love, Gran.':
    'Le chemin, le marais, puis le haut du donjon. Prends l’épée s’il le faut. Bises, Mamie.',
  'world:P.S. Everyone out there is somebody.': 'P.-S. Dehors, chacun est quelqu’un.',
  'world:Slimes hug too hard. Stay near one, sword away, and it will calm down.':
    'Les gluants serrent trop fort. Reste près d’eux, sans épée, et ils se calment.',
  'world:Oh! I thought you were a dream. I am Pudding. I was keeping the road warm.':
    'Oh\u00a0! Je t’ai pris pour un rêve. Je suis Flan. Je tenais la route au chaud.',
  'world:Gate key borrowed by Sir Nod. Try the orchard, far to the south-east.':
    'Clé empruntée par Sire Roupillon. Voir au verger, loin au sud-est.',
  'world:North: the marsh. East: hoppers. South: hush, babies. Rest here to be remembered.':
    'Nord\u00a0: marais. Est\u00a0: sauteurs. Sud\u00a0: chut, bébés. Repose-toi ici, on s’en souviendra.',
  'world:The birds have stopped. They will probably start again.':
    'Les oiseaux se sont tus. Ils vont sans doute reprendre.',
  'world:Did you see how high I went? Did you? I will do it again tomorrow.':
    'Tu as vu comme j’ai sauté haut\u00a0? Tu as vu\u00a0? Je recommence demain.',
  'world:A hopper crouches before it leaps. Step aside, or dash: nothing can touch a dash.':
    'Un sauteur se tasse avant de bondir. Écarte-toi, ou fonce\u00a0: rien ne touche qui fonce.',
  'world:Skip is my brother. I let him think he goes higher.':
    'Hop est mon frère. Je lui laisse croire qu’il saute plus haut.',
  'world:What cannot see you cannot chase you. Bushes are good for that.':
    'Qui ne te voit pas ne te poursuit pas. Les buissons sont là pour ça.',
  'world:Found you! Now you count and I hide. Not too fast, I only know up to six.':
    'Trouvé\u00a0! À toi de compter, je me cache. Pas trop vite, je ne sais que jusqu’à six.',
  'world:I have been hiding since spring. Did I win?': 'Je me cache depuis le printemps. J’ai gagné\u00a0?',
  'world:NONE SHALL PASS. (Please do not mention the gap in the back fence.)':
    'ON NE PASSE PAS. (Prière de ne pas parler du trou dans la clôture du fond.)',
  'world:I may not leave my post. But if you went round the back, I would be looking this way.':
    'Je ne peux quitter mon poste. Mais si tu passais derrière, je regarderais par ici.',
  'world:Nap time. Tiptoes, please.': 'C’est la sieste. Sur la pointe des pieds, merci.',
  'world:When I am big I am going to be a puddle.': 'Quand je serai grand, je serai une flaque.',
  'world:Sorry, dear. One gets jumpy, with two so small.':
    'Pardon, mon chou. Avec deux si petits, on s’affole vite.',
  'world:Is that a sword? Can I lick it?': 'C’est une épée\u00a0? Je peux la lécher\u00a0?',
  'world:Reserved for whoever finds it.': 'Réservé à qui le trouvera.',
  'world:I lay two places every day, just in case. And look!':
    'Je mets deux couverts chaque jour, au cas où. Et te voilà\u00a0!',
  'world:They are seeds, you know. I am only trying to plant things.':
    'Ce sont des graines, tu sais. J’essaie juste de jardiner.',
  'world:Spitters puff up, then spit. They are terribly shy up close.':
    'Les cracheurs gonflent, puis crachent. De près, ils sont très timides.',
  'world:Your boots feel heavier than they did this morning.': 'Tes bottes sont plus lourdes que ce matin.',
  'world:One of my seeds came up! It is the small one, by the plank. Mind your feet.':
    'Une de mes graines a levé\u00a0! La petite, près de la planche. Attention aux pieds.',
  'world:Nobody ever comes down my bit of the bridge. Stay as long as you like.':
    'Personne ne passe sur mon bout de pont. Reste tant que tu veux.',
  'world:I am not from the marsh. I came for a weekend and soaked in.':
    'Je ne suis pas du marais. Venu pour un week-end, je me suis infiltré.',
  'world:I am in love with this lantern. I think it is going well.':
    'Je suis amoureux de ce fanal. Je crois que c’est bien parti.',
  'world:North: the old gate. West: its key. Moths sneeze in rings, so stand between the specks.':
    'Nord\u00a0: le portail. Ouest\u00a0: sa clé. Les mites éternuent en rond\u00a0: reste entre les grains.',
  'world:Achoo! Sorry. I am allergic to moths.': 'Atchoum\u00a0! Pardon. Je suis allergique aux mites.',
  'world:You looked at me for ever so long, and nothing bad happened.':
    'Tu m’as regardé si longtemps, et rien de mal n’est arrivé.',
  'world:Nighthoppers only move when your back is turned. It is not personal.':
    'Les saute-nuit ne bougent que dans ton dos. Rien de personnel.',
  'world:I only creep up because I never know how to start a conversation.':
    'Si j’approche en douce, c’est que je ne sais jamais comment dire bonjour.',
  'world:Short cut closed. Slime in it.': 'Raccourci fermé. Gluant dedans.',
  'world:I was told to guard the key, but nobody said from whom. You seem all right.':
    'Je dois garder la clé, mais on ne m’a pas dit contre qui. Toi, tu as l’air bien.',
  'world:I am stuck, and I have decided to like it. The long way round is very pretty.':
    'Je suis coincé, et j’ai décidé d’aimer ça. Le grand tour est très joli.',
  'world:Knights charge straight and stop badly. Lead one off, then circle back.':
    'Les chevaliers chargent droit et freinent mal. Attire-les, puis fais le tour.',
  'world:Something behind you is trying to match your step.':
    'Derrière toi, quelque chose essaie de marcher à ton pas.',
  'world:Here lie some who got old, among friends. It is the usual way, round here.':
    'Ici reposent ceux qui ont vieilli entre amis. C’est l’usage, par chez nous.',
  'world:I read the names out every night, so that they stay in use.':
    'Je lis les noms tout haut chaque soir, pour qu’ils servent encore.',
  'world:Someone has been measuring out new plots. Small ones.':
    'Quelqu’un a mesuré de nouvelles tombes. Des petites.',
  'world:From here I can see the bell. I like to be ready.':
    'D’ici, je vois la cloche. J’aime me tenir prêt.',
  'world:Island, island, island, splash. I am still working on the last one.':
    'Île, île, île, plouf. Je travaille encore le dernier.',
  'world:You can look away now. I will stay right here. Probably.':
    'Tu peux regarder ailleurs. Je reste ici. Sans doute.',
  'world:Ptoo. That means hello. It also means most other things.':
    'Ptou. Ça veut dire bonjour. Et presque tout le reste.',
  'world:They have heard about you. Someone inside is moving furniture against a door.':
    'On a entendu parler de toi. Dedans, quelqu’un pousse des meubles contre une porte.',
  'world:THE KEEP. Visitors welcome. The guards have not been told.':
    'LE DONJON. Visiteurs bienvenus. Les gardes ne sont pas au courant.',
  'world:To the bell. Red key: ask Cook, east. Yellow key: returned to the library, west.':
    'Vers la cloche. Clé rouge\u00a0: en cuisine, à l’est. Jaune\u00a0: à la bibliothèque, à l’ouest.',
  'world:I do the floors. I just go about, really, and they get done.':
    'Je fais les sols. En vrai, je me promène, et ils se font.',
  'world:A year we have been marching. Is it nearly supper?':
    'Un an que nous marchons au pas. C’est bientôt le souper\u00a0?',
  'world:Drill: round and round until the bell. Do not stop before the bell.':
    'Exercice\u00a0: tourner en rond jusqu’à la cloche. Ne pas s’arrêter avant.',
  'world:I have never caught up with Sir Left. I have so much to tell him.':
    'Je n’ai jamais rattrapé Sire Gauche. J’ai tant à lui dire.',
  'world:I have kept the soup warm all year. Thirty-seven bowls. One is yours.':
    'J’ai tenu la soupe au chaud toute l’année. Trente-sept bols. Il y a le tien.',
  'world:I am not an ingredient. I checked.': 'Je ne suis pas un ingrédient. J’ai vérifié.',
  'world:Out of my kitchen, unless you are hungry.': 'Hors de ma cuisine, sauf si tu as faim.',
  'world:Some of the bowls have been put back on the shelf.': 'Quelques bols ont été remis sur l’étagère.',
  'world:Fourteen candles, and I have named every one of them Moon.':
    'Quatorze chandelles, et je les ai toutes appelées Lune.',
  'world:If you stand very still, you can hear them being warm.':
    'Si tu ne bouges plus, tu les entends être chaudes.',
  'world:The candles lean away as you pass.': 'Les flammes s’écartent sur ton passage.',
  'world:I am halfway through a very long book. Do not tell me how it ends.':
    'J’en suis à la moitié d’un très long livre. Ne me dis pas la fin.',
  'world:Shh. Keys are on the top shelf. Round by the poetry, dear.':
    'Chut. Les clés sont au rayon du haut. Fais le tour par la poésie, mon chou.',
  'world:Quiet, please. Swords count as noise.':
    'Silence, s’il vous plaît. Les épées comptent comme du bruit.',
  'world:An open book: "and the hero slew them all, and went home, and ate alone."':
    'Un livre ouvert\u00a0: «\u00a0et le héros les tua tous, rentra chez lui, et mangea seul.\u00a0»',
  'world:I set the table every night. It seemed the sort of thing a captain should do.':
    'Je mets la table chaque soir. Cela m’a paru digne d’un capitaine.',
  'world:I have saved you the seat next to mine!': 'Je t’ai gardé la place à côté de moi\u00a0!',
  'world:So many chairs.': 'Tant de chaises.',
  'world:The bell is just above. Whoever can still hear it will come.':
    'La cloche est juste au-dessus. Qui peut encore l’entendre viendra.',
  'world:The weeping stops. It knows your step.': 'Les pleurs cessent. On connaît ton pas.',
  'world:Chapel. Nobody is in, so long as anybody is left.':
    'Chapelle. Il n’y a personne, tant qu’il reste quelqu’un.',
  'world:There is nobody left. So who is that, weeping, to the east?':
    'Il ne reste personne. Alors qui pleure, à l’est\u00a0?',
  'world:Someone had to stay and miss them. I knew all their names. Did you?':
    'Il fallait que quelqu’un reste les pleurer. Je savais tous leurs noms. Et toi\u00a0?',
};
