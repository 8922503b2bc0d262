// The things that portfolios put round a game. The prop `within` picks one.
import * as Dialog from '@radix-ui/react-dialog';
import useEmblaCarousel from 'embla-carousel-react';
import { motion } from 'motion/react';
import { Activity, Suspense, use, type ComponentType, type ReactElement, type ReactNode } from 'react';
import type { Props } from '../page/host.tsx';

interface Around {
  /** Whether the host hides the game just now. */
  hides: boolean;
  children: ReactNode;
}

const FOR_EVER = new Promise<null>(() => {});
const SLIDE = { flex: '0 0 100%', minWidth: 0 };

function Waiting(): ReactNode {
  return use(FOR_EVER);
}

function Embla({ children }: Around): ReactElement {
  const [viewport] = useEmblaCarousel();
  return (
    <div ref={viewport} style={{ overflow: 'hidden' }}>
      <div style={{ display: 'flex' }}>
        <div style={SLIDE}>{children}</div>
        <div style={SLIDE} />
      </div>
    </div>
  );
}

const SURROUNDINGS: Record<string, ComponentType<Around>> = {
  nothing: ({ children }) => children,
  Suspense: ({ hides, children }) => (
    <Suspense>
      {children}
      {hides && <Waiting />}
    </Suspense>
  ),
  Activity: ({ hides, children }) => <Activity mode={hides ? 'hidden' : 'visible'}>{children}</Activity>,
  'a hidden tab panel': ({ hides, children }) => (
    <div style={{ visibility: hides ? 'hidden' : 'visible' }}>{children}</div>
  ),
  "Radix's dialog": ({ children }) => (
    <Dialog.Root defaultOpen>
      <Dialog.Content aria-describedby={undefined}>
        <Dialog.Title>A break</Dialog.Title>
        {children}
      </Dialog.Content>
    </Dialog.Root>
  ),
  Embla,
  "Motion's drag": ({ children }) => (
    <motion.div drag="x" dragMomentum={false}>
      {children}
    </motion.div>
  ),
  'a second slide': ({ children }) => (
    <div id="scroller" style={{ display: 'flex', overflow: 'auto' }}>
      <div style={SLIDE} />
      <div style={SLIDE}>{children}</div>
    </div>
  ),
};

export function surrounded(Game: ComponentType<Props>): ComponentType<Props> {
  return function Surrounded({ within = 'nothing', hides = false, ...props }: Props): ReactNode {
    const Surroundings = SURROUNDINGS[within as string];
    return (
      Surroundings && (
        <Surroundings hides={hides === true}>
          <Game {...props} />
        </Surroundings>
      )
    );
  };
}
