// The first script. It holds a game's place, and loads the rest as that nears the screen.
import { watchNearness } from '@pocket-arcade/stage';
import { attributeOf, readScalar, type Scalar } from './attributes.ts';
import { emit } from './events.ts';
import type { Catalogue, Listed } from './game.ts';
import type { Mounted, Values } from './mount.tsx';
import { createPlace } from './place.ts';

const TAG = 'pocket-arcade';
/** An element that is back in the page within this time has only been moved, and its run goes on. */
const MOVING_MILLISECONDS = 500;

function createClass({ games, props, load }: Catalogue): CustomElementConstructor {
  const names = Object.values(props).flat();

  return class PocketArcade extends HTMLElement {
    static observedAttributes = [...names.map(attributeOf), 'lang'];

    static {
      for (const scalar of Object.keys(props) as Scalar[]) {
        for (const name of props[scalar]) {
          Object.defineProperty(this.prototype, name, {
            get(this: PocketArcade) {
              return this.#values[name];
            },
            set(this: PocketArcade, value: unknown) {
              this.#values[name] = readScalar(scalar, value ?? undefined);
              this.#schedule();
            },
          });
        }
      }
    }

    readonly #values: Values = {};
    readonly #place = createPlace(this, () => this.#schedule());
    #stay: AbortController | undefined;
    #leaving: ReturnType<typeof setTimeout> | undefined;
    #isNear = false;
    #shown: { game: Listed; mounted: Mounted } | undefined;
    /** The newest update. An older one gives up when it finds that it is not. */
    #update: Promise<void> | undefined;

    /** Null until the game has loaded. */
    get store(): Mounted['store'] | null {
      return this.#shown?.mounted.store ?? null;
    }

    /** Loads the game now, wherever it is. It gives the store, or null if there is no game to be had. */
    async load(): Promise<Mounted['store'] | null> {
      this.#isNear = true;
      this.#schedule();
      for (let awaited; awaited !== this.#update;) await (awaited = this.#update);
      return this.store;
    }

    attributeChangedCallback(attribute: string, _: unknown, text: string | null): void {
      const name = names.find((each) => attributeOf(each) === attribute);
      // Past any property that was set before the element was defined, which has the last word.
      if (name) Reflect.set(PocketArcade.prototype, name, text, this);
      else this.#schedule();
    }

    connectedCallback(): void {
      // A property that was set before the element was defined hides the accessor.
      for (const [name, value] of Object.entries(this)) {
        if (names.includes(name) && Reflect.deleteProperty(this, name)) Reflect.set(this, name, value);
      }
      clearTimeout(this.#leaving);
      this.#stay = new AbortController();
      watchNearness(this, this.#stay.signal, (isNear) => isNear && !this.#isNear && void this.load());
      this.#place.dress();
      this.#schedule();
    }

    disconnectedCallback(): void {
      this.#stay?.abort();
      this.#leaving = setTimeout(() => {
        this.#isNear = false;
        this.#schedule();
      }, MOVING_MILLISECONDS);
    }

    #close(phase: 'ready' | 'failed'): void {
      this.#shown?.mounted.unmount();
      this.#shown = undefined;
      this.setAttribute('data-phase', phase);
    }

    /** Several changes in one task are one update. */
    #schedule(): void {
      const isNewest = (): boolean => this.#update === update;
      const update: Promise<void> = Promise.resolve()
        .then(() => (isNewest() ? this.#show(isNewest) : undefined))
        .catch((error: Error) => {
          if (!isNewest()) return;
          this.#close('failed');
          this.#place.tell(error.message);
          emit(this, 'error', error);
        });
      this.#update = update;
    }

    async #show(isNewest: () => boolean): Promise<void> {
      const { game: slug, ...values } = this.#values;
      const game = Object.hasOwn(games, String(slug)) ? games[String(slug)] : undefined;
      // A challenge's link leads to its game, however far down the page that is.
      this.#isNear ||= this.isConnected && location.hash.includes(`arcade=${String(slug)}.`);
      if (!this.#isNear || !game || game !== this.#shown?.game) this.#close('ready');
      this.#place.hold(game, values['backdrop'] === true);
      if (!this.#isNear) return;
      if (!game) throw new Error(`game must be one of ${Object.keys(games).join(', ')}.`);
      if (!this.#shown) {
        const [{ mount }, loaded] = await load(String(slug)).catch((cause) => {
          throw new Error('The game could not be loaded.', { cause });
        });
        if (!isNewest()) return;
        this.#shown = { game, mounted: mount(this, this.#place.container, loaded) };
      }
      await this.#shown.mounted.update(values);
    }
  };
}

/** Does nothing on a server, or a second time. */
export function defineElement(catalogue: Catalogue): void {
  if (typeof customElements !== 'undefined' && !customElements.get(TAG))
    customElements.define(TAG, createClass(catalogue));
}
