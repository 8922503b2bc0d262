// Model-translated.
import type { WorldWords } from './english.ts';

export const world: WorldWords = {
  'world:The Supper Bell': 'La campana de la cena',
  'world:The supper bell has been silent for a year, and everyone is cross and hungry. Somebody ought to ring it.':
    'La campana de la cena lleva un año callada, y todos gruñen de hambre. Alguien debería tocarla.',
  'world:Supper': 'La cena',
  'world:You ring the bell, and everybody comes. There are just enough bowls. Gran asks if the sword was any use, and you cut the bread with it. Another child might have found it useful sooner.':
    'Tocas la campana y vienen todos. Hay justo un cuenco para cada uno. La abuela pregunta si sirvió la espada, y con ella cortas el pan. En otras manos, quizá habría servido antes.',
  'world:Empty Chairs': 'Sillas vacías',
  'world:You ring the bell, and most of them come. They keep looking at the door. Nobody blames you, and nobody sits beside you. There was a way round, every time. You could go back and find it.':
    'Tocas la campana y vienen casi todos. No dejan de mirar a la puerta. Nadie te culpa, y nadie se sienta a tu lado. Siempre hubo otro camino. Podrías volver y buscarlo.',
  'world:Silence': 'Silencio',
  'world:You ring the bell. It is a lovely sound, and it goes on for a long time. The soup gets cold. Down in the chapel someone is still weeping, and you never went to see who.':
    'Tocas la campana. Es un sonido precioso, y dura mucho tiempo. La sopa se enfría. Abajo, en la capilla, alguien sigue llorando. Nunca fuiste a ver quién.',
  'world:The Last Mourner': 'El último duelo',
  'world:You ring the bell. Now there is nobody to miss them but you. You lay thirty-seven bowls, and try to remember the names. If it were morning again, you might stand still long enough to ask.':
    'Tocas la campana. Ya solo quedas tú para echarlos de menos. Pones treinta y siete cuencos e intentas recordar los nombres. Si volviera a amanecer, quizá te pararías a preguntarlos.',
  'world:Home': 'Casa',
  'world:Sleepy Lane': 'Senda del Sueño',
  'world:Four Ways': 'Cuatro Caminos',
  'world:Hopper Hill': 'Loma Saltarina',
  'world:Hide and Seek': 'El escondite',
  'world:The Orchard': 'El huerto',
  'world:The Nursery': 'La guardería',
  'world:Picnic Spot': 'El merendero',
  'world:Reed Bank': 'El juncal',
  'world:The Boardwalk': 'La pasarela',
  'world:Lantern Isle': 'Isla del Farol',
  'world:Shy Hollow': 'Hoya Tímida',
  'world:Toadstool Ring': 'Corro de Setas',
  'world:Quiet Ground': 'Camposanto',
  'world:The Crossing': 'El vado',
  'world:The Drawbridge': 'El puente',
  'world:Great Hall': 'Gran Salón',
  'world:Drill Yard': 'Patio de Armas',
  'world:The Kitchen': 'La cocina',
  'world:Candle Gallery': 'Sala de Velas',
  'world:The Library': 'La biblioteca',
  'world:The Long Table': 'La mesa larga',
  'world:The Landing': 'El rellano',
  'world:The Chapel': 'La capilla',
  'world:The Belfry': 'El campanario',
  'world:Up the lane, over the marsh, top of the keep. Take the sword if you must. Love, Gran.':
    'Senda, pantano y a lo alto del castillo. Lleva la espada si te empeñas. Besos, la abuela.',
  'world:P.S. Everyone out there is somebody.': 'P. D.: Ahí fuera, todos son alguien.',
  'world:Slimes hug too hard. Stay near one, sword away, and it will calm down.':
    'Los limos abrazan muy fuerte. Quédate cerca, sin espada, y se calmarán.',
  'world:Oh! I thought you were a dream. I am Pudding. I was keeping the road warm.':
    '¡Oh! Creí que eras un sueño. Soy Flan. Estaba calentando el camino.',
  'world:Gate key borrowed by Sir Nod. Try the orchard, far to the south-east.':
    'La llave la tiene Don Cabezada. Prueba en el huerto, lejos, al sureste.',
  'world:North: the marsh. East: hoppers. South: hush, babies. Rest here to be remembered.':
    'Norte: pantano. Este: saltarines. Sur: chis, bebés. Descansa aquí y te recordarán.',
  'world:The birds have stopped. They will probably start again.':
    'Los pájaros han callado. Seguramente volverán a cantar.',
  'world:Did you see how high I went? Did you? I will do it again tomorrow.':
    '¿Has visto qué alto he llegado? ¿Lo has visto? Mañana lo repito.',
  'world:A hopper crouches before it leaps. Step aside, or dash: nothing can touch a dash.':
    'El saltarín se agacha antes de saltar. Apártate o toma impulso: así nada te toca.',
  'world:Skip is my brother. I let him think he goes higher.':
    'Brinco es mi hermano. Le dejo creer que salta más alto.',
  'world:What cannot see you cannot chase you. Bushes are good for that.':
    'Lo que no te ve no te persigue. Para eso están los arbustos.',
  'world:Found you! Now you count and I hide. Not too fast, I only know up to six.':
    '¡Te pillé! Ahora cuentas tú y yo me escondo. Despacio, que solo sé hasta seis.',
  'world:I have been hiding since spring. Did I win?': 'Llevo escondido desde la primavera. ¿He ganado?',
  'world:NONE SHALL PASS. (Please do not mention the gap in the back fence.)':
    'PROHIBIDO EL PASO. (Se ruega no mencionar el hueco de la valla de atrás.)',
  'world:I may not leave my post. But if you went round the back, I would be looking this way.':
    'No puedo dejar mi puesto. Pero si fueras por detrás, yo estaría mirando hacia aquí.',
  'world:Nap time. Tiptoes, please.': 'Hora de la siesta. De puntillas, por favor.',
  'world:When I am big I am going to be a puddle.': 'De mayor voy a ser un charco.',
  'world:Sorry, dear. One gets jumpy, with two so small.':
    'Perdona, cielo. Con dos tan pequeños, una salta por nada.',
  'world:Is that a sword? Can I lick it?': '¿Eso es una espada? ¿Puedo chuparla?',
  'world:Reserved for whoever finds it.': 'Reservado para quien lo encuentre.',
  'world:I lay two places every day, just in case. And look!':
    'Cada día pongo dos platos, por si acaso. ¡Y mira!',
  'world:They are seeds, you know. I am only trying to plant things.':
    'Son semillas, ¿sabes? Yo solo intento plantar cosas.',
  'world:Spitters puff up, then spit. They are terribly shy up close.':
    'Los escupidores se hinchan y escupen. De cerca son muy tímidos.',
  'world:Your boots feel heavier than they did this morning.': 'Las botas te pesan más que esta mañana.',
  'world:One of my seeds came up! It is the small one, by the plank. Mind your feet.':
    '¡Ha brotado una semilla mía! Es la pequeña, junto al tablón. No la pises.',
  'world:Nobody ever comes down my bit of the bridge. Stay as long as you like.':
    'Nadie pasa nunca por mi trozo de puente. Quédate cuanto quieras.',
  'world:I am not from the marsh. I came for a weekend and soaked in.':
    'No soy del pantano. Vine un fin de semana y me fui calando.',
  'world:I am in love with this lantern. I think it is going well.':
    'Me he enamorado de este farol. Creo que la cosa va bien.',
  'world:North: the old gate. West: its key. Moths sneeze in rings, so stand between the specks.':
    'Norte: el portón. Oeste: su llave. Las polillas estornudan en aros: ponte entre las motas.',
  'world:Achoo! Sorry. I am allergic to moths.': '¡Achís! Perdón. Tengo alergia a las polillas.',
  'world:You looked at me for ever so long, and nothing bad happened.':
    'Me has mirado muchísimo rato, y no ha pasado nada malo.',
  'world:Nighthoppers only move when your back is turned. It is not personal.':
    'Los saltanoches solo se mueven si les das la espalda. No es nada personal.',
  'world:I only creep up because I never know how to start a conversation.':
    'Me acerco a escondidas porque nunca sé cómo empezar una conversación.',
  'world:Short cut closed. Slime in it.': 'Atajo cerrado. Tiene un limo dentro.',
  'world:I was told to guard the key, but nobody said from whom. You seem all right.':
    'Me mandaron guardar la llave, pero no dijeron de quién. Tú pareces de fiar.',
  'world:I am stuck, and I have decided to like it. The long way round is very pretty.':
    'Estoy atascado, y he decidido que me gusta. El camino largo es muy bonito.',
  'world:Knights charge straight and stop badly. Lead one off, then circle back.':
    'Los caballeros cargan recto y frenan mal. Aleja a uno y vuelve dando un rodeo.',
  'world:Something behind you is trying to match your step.': 'Algo, detrás de ti, intenta seguirte el paso.',
  'world:Here lie some who got old, among friends. It is the usual way, round here.':
    'Aquí yacen quienes envejecieron entre amigos. Por aquí es la costumbre.',
  'world:I read the names out every night, so that they stay in use.':
    'Leo los nombres en voz alta cada noche, para que sigan en uso.',
  'world:Someone has been measuring out new plots. Small ones.':
    'Alguien ha estado midiendo tumbas nuevas. Pequeñas.',
  'world:From here I can see the bell. I like to be ready.':
    'Desde aquí veo la campana. Me gusta estar a punto.',
  'world:Island, island, island, splash. I am still working on the last one.':
    'Isla, isla, isla, chof. El último salto aún lo estoy ensayando.',
  'world:You can look away now. I will stay right here. Probably.':
    'Ya puedes mirar a otro lado. No me moveré de aquí. Creo.',
  'world:Ptoo. That means hello. It also means most other things.':
    'Ptú. Eso quiere decir hola. Y casi todo lo demás.',
  'world:They have heard about you. Someone inside is moving furniture against a door.':
    'Han oído hablar de ti. Dentro, alguien arrima muebles a una puerta.',
  'world:THE KEEP. Visitors welcome. The guards have not been told.':
    'EL CASTILLO. Se admiten visitas. Nadie ha avisado a los guardias.',
  'world:To the bell. Red key: ask Cook, east. Yellow key: returned to the library, west.':
    'A la campana. Llave roja: en la cocina, al este. Amarilla: en la biblioteca, al oeste.',
  'world:I do the floors. I just go about, really, and they get done.':
    'Yo friego los suelos. En realidad me paseo, y se friegan solos.',
  'world:A year we have been marching. Is it nearly supper?':
    'Un año llevamos desfilando. ¿Falta mucho para la cena?',
  'world:Drill: round and round until the bell. Do not stop before the bell.':
    'Instrucción: dar vueltas hasta que suene la campana. No parar antes.',
  'world:I have never caught up with Sir Left. I have so much to tell him.':
    'Nunca he alcanzado a Don Izquierdo. Tengo tanto que contarle.',
  'world:I have kept the soup warm all year. Thirty-seven bowls. One is yours.':
    'Llevo todo el año con la sopa al fuego. Treinta y siete cuencos. Uno es tuyo.',
  'world:I am not an ingredient. I checked.': 'No soy un ingrediente. Lo he comprobado.',
  'world:Out of my kitchen, unless you are hungry.': 'Fuera de mi cocina, salvo que tengas hambre.',
  'world:Some of the bowls have been put back on the shelf.': 'Algunos cuencos han vuelto al estante.',
  'world:Fourteen candles, and I have named every one of them Moon.':
    'Catorce velas, y a todas les he puesto Luna.',
  'world:If you stand very still, you can hear them being warm.': 'Si no te mueves nada, las oyes dar calor.',
  'world:The candles lean away as you pass.': 'Las velas se apartan a tu paso.',
  'world:I am halfway through a very long book. Do not tell me how it ends.':
    'Voy por la mitad de un libro larguísimo. No me cuentes el final.',
  'world:Shh. Keys are on the top shelf. Round by the poetry, dear.':
    'Chis. Las llaves, en el estante de arriba. Pasando la poesía, cielo.',
  'world:Quiet, please. Swords count as noise.': 'Silencio, por favor. Las espadas cuentan como ruido.',
  'world:An open book: "and the hero slew them all, and went home, and ate alone."':
    'Un libro abierto: «y el héroe los mató a todos, volvió a casa y cenó solo».',
  'world:I set the table every night. It seemed the sort of thing a captain should do.':
    'Pongo la mesa cada noche. Me pareció cosa de capitanes.',
  'world:I have saved you the seat next to mine!': '¡Te he guardado el sitio a mi lado!',
  'world:So many chairs.': 'Cuántas sillas.',
  'world:The bell is just above. Whoever can still hear it will come.':
    'La campana está justo arriba. Vendrá quien aún pueda oírla.',
  'world:The weeping stops. It knows your step.': 'El llanto cesa. Conoce tus pasos.',
  'world:Chapel. Nobody is in, so long as anybody is left.':
    'Capilla. No hay nadie dentro mientras quede alguien fuera.',
  'world:There is nobody left. So who is that, weeping, to the east?':
    'No queda nadie. Entonces, ¿quién llora, al este?',
  'world:Someone had to stay and miss them. I knew all their names. Did you?':
    'Alguien tenía que quedarse a llorarlos. Yo sabía todos sus nombres. ¿Y tú?',
};
