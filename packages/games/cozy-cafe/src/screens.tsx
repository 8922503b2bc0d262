import { SIZE, type Cafe } from '@pocket-arcade/core/cozy-cafe';
import {
  Keys,
  Lesson,
  PlayButton,
  PlacedTargets,
  Tool,
  placeIn,
  useDevice,
  type SlotProps,
} from '@pocket-arcade/stage';
import type { ReactElement, ReactNode } from 'react';
import { WHOLE } from './art/easel.ts';
import { cameraOf, inPicture, movedIn } from './scene/framing.ts';
import { played } from './parts.ts';
import { hintOf } from './wording.ts';
import type { Text } from './text.ts';

type Props = SlotProps<Cafe, Text>;

const MENU_ICON = 'M5 2.5h10v15H5zM8 7h4M8 10h4M8 13h2';

/** On the street, the shop's sign is the title. */
export function Start({ snapshot, t }: Props): ReactElement {
  return (
    <>
      {snapshot.scene !== 'street' && <p className="pa-heading sign">{t('name')}</p>}
      <PlayButton>{t('start')}</PlayButton>
    </>
  );
}

/** Lies over the scene, wherever its camera has put it. */
function Framed({ snapshot: { scene }, tall, children }: Props & { children: ReactNode }): ReactElement {
  return (
    <div data-scene={scene} style={placeIn(SIZE, inPicture(cameraOf(scene, tall), WHOLE))}>
      {children}
    </div>
  );
}

/** A hand points at the door, and then at the coffee machine, until the visitor has tried something. */
function Pointer({ snapshot: { scene, explored }, tall, t }: Props): ReactElement | null {
  const byTouch = useDevice() === 'touch';
  if (explored) return null;
  return scene === 'street' ? (
    <Lesson from={{ x: 668, y: 432 }} at={tall ? { x: 480, y: 640 } : { x: 664, y: 566 }}>
      {t(byTouch ? 'doorTouchHint' : 'doorHint')}
    </Lesson>
  ) : (
    <Lesson from={{ x: 800, y: 346 }} at={{ x: tall ? 675 : 700, y: 562 }}>
      {t(byTouch ? 'exploreTouchHint' : 'exploreHint')}
    </Lesson>
  );
}

/** A demo, a replay or a pause has no Overlay, and would otherwise show blank pages. */
export function Hud(props: Props): ReactElement {
  const { Reading } = played.get() ?? {};
  return (
    <div className="watched">
      <Framed {...props}>{Reading && <Reading {...props} linked={false} />}</Framed>
    </div>
  );
}

export function Overlay(props: Props): ReactElement {
  const { Reading, SaveKeepsake } = played.get() ?? {};
  const moved = props.tall ? movedIn(props.snapshot.scene) : {};
  return (
    <Framed {...props}>
      <PlacedTargets areaOf={({ id }) => moved[id]} />
      <Pointer {...props} />
      {Reading && <Reading {...props} linked />}
      {SaveKeepsake && <SaveKeepsake {...props} />}
    </Framed>
  );
}

export function Bar(props: Props): ReactElement {
  const { snapshot, t, send } = props;
  const { scene } = snapshot;
  const closeUp = scene !== 'street' && scene !== 'room';
  const byKeys = useDevice() === 'keys';
  return (
    <>
      {scene === 'room' && (
        <Tool icon={MENU_ICON} label={t('guide')} onPress={() => send({ type: 'go', scene: 'menu' })} />
      )}
      <span className="hint">{hintOf(props)}</span>
      {byKeys && scene === 'street' && <span className="pa-wide keys">{t('keysHint')}</span>}
      {byKeys && scene !== 'street' && (
        <span className="pa-row pa-wide keys">
          <Keys actions={[closeUp ? 'back' : 'menu']} />
          {t(closeUp ? 'stepBack' : 'menu')}
        </span>
      )}
    </>
  );
}
