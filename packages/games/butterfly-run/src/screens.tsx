import { isInstructing, isLevel, type Runner } from '@pocket-arcade/core/butterfly-run';
import { Button, Keys, PlayButton, useDevice, type EndProps, type SlotProps } from '@pocket-arcade/stage';
import { useEffect, useMemo, useState, type ReactElement } from 'react';
import { LETTERING, pathsOf } from './art/lettering.ts';
import { LETTERS } from './palette.ts';
import { describe } from './wording.ts';
import { TEXT, type Text } from './text.ts';

type Props = SlotProps<Runner, Text>;

const PROMPTS = {
  jump: { touch: 'tapToJump', gamepad: 'padToJump' },
  goOn: { touch: 'tapToGoOn', gamepad: 'padToGoOn' },
} as const;

/** What the one button does, in the words of the device in hand. */
function Prompt({ t, to }: Pick<Props, 't'> & { to: keyof typeof PROMPTS }): ReactElement {
  const device = useDevice();
  if (device === 'touch' || device === 'gamepad') return <span>{t(PROMPTS[to][device])}</span>;
  return (
    <span className="pa-row">
      <Keys actions={['jump']} />
      {t(to)}
    </span>
  );
}

function Drawn({ word }: { word: keyof typeof LETTERING }): ReactElement | null {
  // Mounting is a long task already, so the name gets one of its own. It still comes before the picture.
  const [isDue, setDue] = useState(word !== 'name');
  useEffect(() => {
    const timer = setTimeout(setDue, 0, true);
    return () => clearTimeout(timer);
  }, []);
  const sprite = isDue ? LETTERING[word]() : null;
  const paths = useMemo(() => (sprite ? Object.entries(pathsOf(sprite)) : []), [sprite]);
  if (!sprite) return null;
  return (
    <svg viewBox={`0 0 ${sprite.width} ${sprite.height}`} shapeRendering="crispEdges" aria-hidden="true">
      {paths.map(([ink, path]) => (
        <path key={ink} fill={LETTERS[ink]} d={path} />
      ))}
    </svg>
  );
}

/** Our own words are drawn, and a host's are set in type. */
function Lettered({ word, t }: { word: keyof typeof LETTERING } & Pick<Props, 't'>): ReactElement {
  const isOurs = t(word) === TEXT[word];
  return (
    <p className="pa-heading lettered edged">
      {isOurs && <Drawn word={word} />}
      <span className={isOurs ? 'pa-hidden' : undefined}>{t(word)}</span>
    </p>
  );
}

export function Start({ t }: Props): ReactElement {
  return (
    <div className="cover">
      <Lettered word="name" t={t} />
      <p className="tagline edged">{t('tagline')}</p>
      <PlayButton />
    </div>
  );
}

export function Hud({ snapshot, t }: Props): ReactElement {
  const { scene, hearts, retries, score } = snapshot;
  if (isInstructing(snapshot)) {
    return (
      <div className="caption lesson">
        <p className="pa-row">
          <Prompt t={t} to="jump" />·<span>{t('hold')}</span>
        </p>
        <p>{t('advice')}</p>
      </div>
    );
  }
  return (
    <>
      {isLevel(scene) && <p className="score edged">{score}</p>}
      {isLevel(scene) && hearts > 0 ? (
        <p key={scene + retries} className="banner edged">
          {t(scene)}
        </p>
      ) : (
        <p className="caption">{describe(snapshot, t)}</p>
      )}
    </>
  );
}

export function Bar({ snapshot, t, send }: Props): ReactElement {
  const isTelling = !isLevel(snapshot.scene);
  return (
    <>
      {isTelling && (
        <Button className="skip" onPress={() => send({ type: 'skip' })}>
          {t('skip')}
        </Button>
      )}
      <span className="prompt">
        <Prompt t={t} to={isTelling || snapshot.hearts === 0 ? 'goOn' : 'jump'} />
      </span>
    </>
  );
}

export function End({ result: { won, score }, t }: EndProps<Runner, Text>): ReactElement {
  return (
    <div className={won ? 'outcome won' : 'outcome beaten'}>
      {won ? <Lettered word="won" t={t} /> : <p className="pa-heading">{t('beaten')}</p>}
      <p>{t(won ? 'congratulations' : 'score', { score })}</p>
    </div>
  );
}
