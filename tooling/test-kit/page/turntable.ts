// A page that plays one file as a game would, and measures what reaches the speakers.
import { createPlayer, fileMusic, type Player } from '@pocket-arcade/audio';
import type { Types } from '@pocket-arcade/core';

/** What becomes of a volume that is set on an element. */
export type Volume = 'working' | 'read-only' | 'taken back';

export interface Turntable {
  player: Player<Types>;
  sent: unknown[];
  /** Plays at half volume. The address `blob` stands for a blob of the page's own file. */
  play(volume: Volume, url: string): Promise<void>;
  /** The peak of what is heard, for a file whose own peak is 1. */
  level(): number;
}

declare global {
  var turntable: Turntable;
}

function ignoreVolume(showsItFirst: boolean): void {
  let shown = 1;
  Object.defineProperty(HTMLMediaElement.prototype, 'volume', {
    get: () => shown,
    set(volume: number) {
      if (showsItFirst) shown = volume;
      queueMicrotask(() => (shown = 1));
    },
  });
}

export function installTurntable(): void {
  const sent: unknown[] = [];
  const player = createPlayer<Types>({}, (command) => sent.push(command));
  /** Those that play straight to the speakers. */
  const elements = new Set<HTMLMediaElement>();
  let meter: AnalyserNode | undefined;

  window.Audio = class extends Audio {
    constructor(url?: string) {
      super(url);
      elements.add(this);
    }
  };
  window.AudioContext = class extends AudioContext {
    constructor() {
      super();
      meter = new AnalyserNode(this);
      meter.connect(this.destination);
      Object.defineProperty(this, 'destination', { value: meter });
    }

    override createMediaElementSource(element: HTMLMediaElement): MediaElementAudioSourceNode {
      elements.delete(element);
      return super.createMediaElementSource(element);
    }
  };

  globalThis.turntable = {
    player,
    sent,
    async play(volume, url) {
      if (volume !== 'working') ignoreVolume(volume === 'taken back');
      const source = url === 'blob' ? URL.createObjectURL(await (await fetch('/tone.wav')).blob()) : url;
      player.setVolume(0.5);
      player.unlock();
      setInterval(() => player.music(fileMusic(source, { whenMissing: { type: 'missing' } })), 16);
    },
    level() {
      const samples = new Float32Array(2048);
      meter?.getFloatTimeDomainData(samples);
      const sounding = [...elements].filter(({ paused, currentTime }) => !paused && currentTime > 0);
      return sounding.reduce((sum, { volume }) => sum + volume, Math.max(...samples));
    },
  };
}
