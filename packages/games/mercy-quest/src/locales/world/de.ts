// Model-translated.
import type { WorldWords } from './english.ts';

export const world: WorldWords = {
  'world:The Supper Bell': 'Die Abendglocke',
  'world:The supper bell has been silent for a year, and everyone is cross and hungry. Somebody ought to ring it.':
    'Seit einem Jahr schweigt die Abendglocke. Alle sind mürrisch und hungrig. Jemand sollte läuten.',
  'world:Supper': 'Abendbrot',
  'world:You ring the bell, and everybody comes. There are just enough bowls. Gran asks if the sword was any use, and you cut the bread with it. Another child might have found it useful sooner.':
    'Du läutest die Glocke, und alle kommen. Die Schüsseln reichen genau. Oma fragt, ob das Schwert nützlich war. Du schneidest damit das Brot. Ein anderes Kind hätte es vielleicht früher gebraucht.',
  'world:Empty Chairs': 'Leere Stühle',
  'world:You ring the bell, and most of them come. They keep looking at the door. Nobody blames you, and nobody sits beside you. There was a way round, every time. You could go back and find it.':
    'Du läutest die Glocke, und die meisten kommen. Sie sehen oft zur Tür. Niemand gibt dir die Schuld, und niemand setzt sich zu dir. Es gab jedes Mal einen Umweg. Du könntest zurückgehen und ihn suchen.',
  'world:Silence': 'Stille',
  'world:You ring the bell. It is a lovely sound, and it goes on for a long time. The soup gets cold. Down in the chapel someone is still weeping, and you never went to see who.':
    'Du läutest die Glocke. Sie klingt wunderschön, und sie klingt lange nach. Die Suppe wird kalt. Unten in der Kapelle weint noch jemand. Du hast nie nachgesehen, wer.',
  'world:The Last Mourner': 'Letzte Trauer',
  'world:You ring the bell. Now there is nobody to miss them but you. You lay thirty-seven bowls, and try to remember the names. If it were morning again, you might stand still long enough to ask.':
    'Du läutest die Glocke. Jetzt vermisst sie niemand mehr außer dir. Du deckst siebenunddreißig Schüsseln und suchst nach den Namen. Wäre es wieder Morgen, bliebst du vielleicht stehen, um zu fragen.',
  'world:Home': 'Zuhause',
  'world:Sleepy Lane': 'Schlummerweg',
  'world:Four Ways': 'Kreuzweg',
  'world:Hopper Hill': 'Hüpferhügel',
  'world:Hide and Seek': 'Versteckspiel',
  'world:The Orchard': 'Obstgarten',
  'world:The Nursery': 'Kinderstube',
  'world:Picnic Spot': 'Picknickplatz',
  'world:Reed Bank': 'Schilfufer',
  'world:The Boardwalk': 'Bohlenweg',
  'world:Lantern Isle': 'Laterneninsel',
  'world:Shy Hollow': 'Scheue Senke',
  'world:Toadstool Ring': 'Hexenring',
  'world:Quiet Ground': 'Stiller Grund',
  'world:The Crossing': 'Die Furt',
  'world:The Drawbridge': 'Zugbrücke',
  'world:Great Hall': 'Große Halle',
  'world:Drill Yard': 'Exerzierhof',
  'world:The Kitchen': 'Die Küche',
  'world:Candle Gallery': 'Kerzengang',
  'world:The Library': 'Bibliothek',
  'world:The Long Table': 'Lange Tafel',
  'world:The Landing': 'Treppenabsatz',
  'world:The Chapel': 'Die Kapelle',
  'world:The Belfry': 'Glockenturm',
  'world:Up the lane, over the marsh, top of the keep. Take the sword if you must. Love, Gran.':
    'Den Weg hinauf, übers Moor, hoch auf die Burg. Nimm das Schwert, wenn’s sein muss. Deine Oma.',
  'world:P.S. Everyone out there is somebody.': 'PS: Da draußen ist jeder ein Jemand.',
  'world:Slimes hug too hard. Stay near one, sword away, and it will calm down.':
    'Schleime drücken zu fest. Bleib ohne Schwert in der Nähe, dann beruhigen sie sich.',
  'world:Oh! I thought you were a dream. I am Pudding. I was keeping the road warm.':
    'Oh! Ich hielt dich für einen Traum. Ich bin Pudding. Ich halte den Weg warm.',
  'world:Gate key borrowed by Sir Nod. Try the orchard, far to the south-east.':
    'Torschlüssel an Ritter Nick verliehen. Siehe Obstgarten, weit im Südosten.',
  'world:North: the marsh. East: hoppers. South: hush, babies. Rest here to be remembered.':
    'Norden: Moor. Osten: Hüpfer. Süden: pst, Babys. Wer hier rastet, wird nicht vergessen.',
  'world:The birds have stopped. They will probably start again.':
    'Die Vögel sind verstummt. Sie fangen sicher wieder an.',
  'world:Did you see how high I went? Did you? I will do it again tomorrow.':
    'Hast du gesehen, wie hoch ich war? Ja? Morgen mach ich das wieder.',
  'world:A hopper crouches before it leaps. Step aside, or dash: nothing can touch a dash.':
    'Hüpfer ducken sich vor dem Sprung. Weich aus oder sprinte: Im Sprint trifft dich nichts.',
  'world:Skip is my brother. I let him think he goes higher.':
    'Hops ist mein Bruder. Ich lasse ihn glauben, dass er höher springt.',
  'world:What cannot see you cannot chase you. Bushes are good for that.':
    'Was dich nicht sieht, jagt dich nicht. Dafür sind Büsche gut.',
  'world:Found you! Now you count and I hide. Not too fast, I only know up to six.':
    'Gefunden! Jetzt zählst du, ich verstecke mich. Langsam, ich kann nur bis sechs.',
  'world:I have been hiding since spring. Did I win?':
    'Ich verstecke mich seit dem Frühling. Hab ich gewonnen?',
  'world:NONE SHALL PASS. (Please do not mention the gap in the back fence.)':
    'KEIN DURCHGANG. (Die Lücke hinten im Zaun bitte nicht erwähnen.)',
  'world:I may not leave my post. But if you went round the back, I would be looking this way.':
    'Ich darf meinen Posten nicht verlassen. Aber gingst du hintenrum, sähe ich nach vorn.',
  'world:Nap time. Tiptoes, please.': 'Mittagsschlaf. Bitte auf Zehenspitzen.',
  'world:When I am big I am going to be a puddle.': 'Wenn ich groß bin, werde ich eine Pfütze.',
  'world:Sorry, dear. One gets jumpy, with two so small.':
    'Verzeih, Liebes. Mit zwei so Kleinen wird man schreckhaft.',
  'world:Is that a sword? Can I lick it?': 'Ist das ein Schwert? Darf ich mal lecken?',
  'world:Reserved for whoever finds it.': 'Reserviert für alle, die es finden.',
  'world:I lay two places every day, just in case. And look!':
    'Ich decke jeden Tag für zwei, für alle Fälle. Und siehe da!',
  'world:They are seeds, you know. I am only trying to plant things.':
    'Das sind Samen, weißt du. Ich will doch nur etwas pflanzen.',
  'world:Spitters puff up, then spit. They are terribly shy up close.':
    'Spucker blähen sich auf und spucken. Aus der Nähe sind sie furchtbar scheu.',
  'world:Your boots feel heavier than they did this morning.':
    'Deine Stiefel sind schwerer als heute Morgen.',
  'world:One of my seeds came up! It is the small one, by the plank. Mind your feet.':
    'Ein Samen ist aufgegangen! Der kleine da, am Brett. Pass auf, wo du hintrittst.',
  'world:Nobody ever comes down my bit of the bridge. Stay as long as you like.':
    'Auf mein Stück Brücke kommt nie jemand. Bleib, so lange du magst.',
  'world:I am not from the marsh. I came for a weekend and soaked in.':
    'Ich bin nicht aus dem Moor. Ich kam für ein Wochenende und bin eingesickert.',
  'world:I am in love with this lantern. I think it is going well.':
    'Ich bin in diese Laterne verliebt. Ich glaube, es läuft gut.',
  'world:North: the old gate. West: its key. Moths sneeze in rings, so stand between the specks.':
    'Norden: altes Tor. Westen: sein Schlüssel. Motten niesen Ringe: Stell dich in die Lücken.',
  'world:Achoo! Sorry. I am allergic to moths.': 'Hatschi! Verzeihung. Ich bin gegen Motten allergisch.',
  'world:You looked at me for ever so long, and nothing bad happened.':
    'Du hast mich so lange angesehen, und nichts Schlimmes ist passiert.',
  'world:Nighthoppers only move when your back is turned. It is not personal.':
    'Nachthüpfer rühren sich nur hinter deinem Rücken. Nimm es nicht persönlich.',
  'world:I only creep up because I never know how to start a conversation.':
    'Ich schleiche mich nur an, weil ich nie weiß, wie man ein Gespräch anfängt.',
  'world:Short cut closed. Slime in it.': 'Abkürzung gesperrt. Schleim drin.',
  'world:I was told to guard the key, but nobody said from whom. You seem all right.':
    'Ich soll den Schlüssel bewachen, aber keiner sagte, vor wem. Du scheinst in Ordnung.',
  'world:I am stuck, and I have decided to like it. The long way round is very pretty.':
    'Ich stecke fest und habe beschlossen, es zu mögen. Der Umweg ist sehr hübsch.',
  'world:Knights charge straight and stop badly. Lead one off, then circle back.':
    'Ritter stürmen geradeaus und bremsen schlecht. Lock sie weg und schlag einen Bogen.',
  'world:Something behind you is trying to match your step.':
    'Etwas hinter dir versucht, mit dir Schritt zu halten.',
  'world:Here lie some who got old, among friends. It is the usual way, round here.':
    'Hier ruhen einige, die unter Freunden alt wurden. So ist es hier üblich.',
  'world:I read the names out every night, so that they stay in use.':
    'Ich lese jede Nacht die Namen vor, damit sie in Gebrauch bleiben.',
  'world:Someone has been measuring out new plots. Small ones.': 'Jemand hat neue Gräber abgesteckt. Kleine.',
  'world:From here I can see the bell. I like to be ready.':
    'Von hier sehe ich die Glocke. Ich bin gern bereit.',
  'world:Island, island, island, splash. I am still working on the last one.':
    'Insel, Insel, Insel, platsch. Am letzten übe ich noch.',
  'world:You can look away now. I will stay right here. Probably.':
    'Du kannst jetzt wegsehen. Ich bleibe genau hier. Vermutlich.',
  'world:Ptoo. That means hello. It also means most other things.':
    'Ptui. Das heißt hallo. Und auch fast alles andere.',
  'world:They have heard about you. Someone inside is moving furniture against a door.':
    'Sie haben von dir gehört. Drinnen schiebt jemand Möbel vor eine Tür.',
  'world:THE KEEP. Visitors welcome. The guards have not been told.':
    'DIE BURG. Besuch willkommen. Die Wachen wissen nichts davon.',
  'world:To the bell. Red key: ask Cook, east. Yellow key: returned to the library, west.':
    'Zur Glocke. Roter Schlüssel: Küche, im Osten. Gelber: zurück in der Bibliothek, im Westen.',
  'world:I do the floors. I just go about, really, and they get done.':
    'Ich mache die Böden. Eigentlich laufe ich nur herum, und sie werden sauber.',
  'world:A year we have been marching. Is it nearly supper?':
    'Ein Jahr marschieren wir schon. Gibt es bald Abendbrot?',
  'world:Drill: round and round until the bell. Do not stop before the bell.':
    'Übung: im Kreis, bis die Glocke läutet. Nicht vorher anhalten.',
  'world:I have never caught up with Sir Left. I have so much to tell him.':
    'Ich habe Ritter Links nie eingeholt. Ich habe ihm so viel zu erzählen.',
  'world:I have kept the soup warm all year. Thirty-seven bowls. One is yours.':
    'Das ganze Jahr halte ich die Suppe warm. Siebenunddreißig Schüsseln. Eine ist deine.',
  'world:I am not an ingredient. I checked.': 'Ich bin keine Zutat. Ich habe nachgesehen.',
  'world:Out of my kitchen, unless you are hungry.': 'Raus aus meiner Küche, außer du hast Hunger.',
  'world:Some of the bowls have been put back on the shelf.': 'Einige Schüsseln stehen wieder im Regal.',
  'world:Fourteen candles, and I have named every one of them Moon.':
    'Vierzehn Kerzen, und ich habe jede Mond genannt.',
  'world:If you stand very still, you can hear them being warm.':
    'Wenn du ganz still stehst, hörst du, wie sie warm sind.',
  'world:The candles lean away as you pass.': 'Die Kerzen weichen zurück, wenn du vorbeigehst.',
  'world:I am halfway through a very long book. Do not tell me how it ends.':
    'Ich bin mitten in einem sehr langen Buch. Verrate mir nicht das Ende.',
  'world:Shh. Keys are on the top shelf. Round by the poetry, dear.':
    'Pst. Schlüssel stehen im obersten Regal. Hinten bei der Lyrik, Liebes.',
  'world:Quiet, please. Swords count as noise.': 'Ruhe, bitte. Schwerter gelten als Lärm.',
  'world:An open book: "and the hero slew them all, and went home, and ate alone."':
    'Ein offenes Buch: „Und der Held erschlug sie alle, ging heim und aß allein.“',
  'world:I set the table every night. It seemed the sort of thing a captain should do.':
    'Ich decke jeden Abend den Tisch. Das gehört sich wohl für einen Hauptmann.',
  'world:I have saved you the seat next to mine!': 'Ich habe dir den Platz neben mir freigehalten!',
  'world:So many chairs.': 'So viele Stühle.',
  'world:The bell is just above. Whoever can still hear it will come.':
    'Die Glocke ist gleich oben. Wer sie noch hören kann, wird kommen.',
  'world:The weeping stops. It knows your step.': 'Das Weinen hört auf. Es kennt deinen Schritt.',
  'world:Chapel. Nobody is in, so long as anybody is left.':
    'Kapelle. Niemand ist da, solange noch jemand übrig ist.',
  'world:There is nobody left. So who is that, weeping, to the east?':
    'Niemand ist mehr übrig. Wer also weint da, im Osten?',
  'world:Someone had to stay and miss them. I knew all their names. Did you?':
    'Jemand musste bleiben und sie vermissen. Ich kannte alle ihre Namen. Und du?',
};
