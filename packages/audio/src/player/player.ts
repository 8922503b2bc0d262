import type { Types } from '@pocket-arcade/core';
import { createGate, renderEffect, type Effect } from '../effect.ts';
import type { Cue } from '../soundtrack.ts';
import { FADE_SECONDS, createChannel, toBuffer, type Channel } from './channel.ts';
import { leaveContext, restContext, wakeContext } from './context.ts';
import type { Deck, Music } from './music.ts';

/** One game's sound. It is silent, and makes no AudioContext, until `unlock` is called. */
export interface Player<T extends Types> {
  /** Call this on every gesture. */
  unlock(): void;
  /** From 0 to 1. */
  setVolume(volume: number): void;
  cue(cue: Cue): void;
  /** Call this every frame with what should be playing. */
  music(music: Music<T> | null): void;
  /** Stops all sound until the next cue or frame. Music keeps its place. */
  silence(): void;
  dispose(): void;
}

export function createPlayer<T extends Types>(
  effects: Record<string, Effect>,
  send: (command: T['command']) => void,
): Player<T> {
  const user = {};
  const buffers = new Map<Effect, AudioBuffer>();
  const gate = createGate();
  let output: { master: GainNode; channel: Channel } | null = null;
  let loaded: { source: Music<T>['source']; deck: Deck } | null = null;
  let volume = 1;
  let restTimer: ReturnType<typeof setTimeout> | undefined;
  let prepareTimer: ReturnType<typeof setTimeout> | undefined;
  let resting = false;

  function wake(): AudioContext {
    clearTimeout(restTimer);
    resting = false;
    return wakeContext(user);
  }

  function bufferOf(effect: Effect): AudioBuffer {
    const buffer = buffers.get(effect) ?? toBuffer(renderEffect(effect));
    buffers.set(effect, buffer);
    return buffer;
  }

  /** Renders the effects ahead of their cues, each in a task of its own, so that no frame has to. */
  function prepare([effect, ...others]: Effect[]): void {
    if (!effect) return;
    prepareTimer = setTimeout(() => {
      bufferOf(effect);
      prepare(others);
    });
  }

  function eject(): void {
    loaded?.deck.eject();
    loaded = null;
  }

  return {
    unlock() {
      const context = wake();
      if (output) return;
      const master = new GainNode(context, { gain: volume });
      master.connect(context.destination);
      output = { master, channel: createChannel(master) };
      prepare(Object.values(effects));
    },

    setVolume(next) {
      if (next === volume) return;
      volume = next;
      output?.master.gain.setTargetAtTime(volume, output.master.context.currentTime, FADE_SECONDS / 3);
    },

    cue({ effect: name, semitones = 0, gain = 1 }) {
      const effect = effects[name];
      if (!effect) throw new Error(`There is no effect called "${name}".`);
      if (!output || volume === 0) return;
      if (resting) wake();
      const buffer = bufferOf(effect);
      const now = output.master.context.currentTime;
      if (gate(effect, now, buffer.duration)) output.channel.play(buffer, now, gain, semitones);
    },

    music(music) {
      if (!output || !music) return eject();
      if (loaded?.source !== music.source) eject();
      loaded ??= { source: music.source, deck: music.load(output.master, send) };
      if (music.paused || volume === 0) return loaded.deck.pause();
      if (resting) wake();
      loaded.deck.play(music.semitones ?? 0, volume);
    },

    silence() {
      if (!output || resting) return;
      resting = true;
      loaded?.deck.pause();
      output.channel.stop();
      // The fade has to finish before the context sleeps.
      restTimer = setTimeout(() => restContext(user), 4000 * FADE_SECONDS);
    },

    dispose() {
      clearTimeout(prepareTimer);
      clearTimeout(restTimer);
      eject();
      output?.channel.stop();
      output?.master.disconnect();
      output = null;
      leaveContext(user);
    },
  };
}
