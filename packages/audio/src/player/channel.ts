import { SAMPLE_RATE, rateOf, type Samples } from '../synth.ts';

/** Long enough to stop a sound without a click. */
export const FADE_SECONDS = 0.03;

export function toBuffer(samples: Samples): AudioBuffer {
  const buffer = new AudioBuffer({ length: samples.length, sampleRate: SAMPLE_RATE });
  buffer.copyToChannel(samples, 0);
  return buffer;
}

/** A group of sounds that can be retuned or stopped together. */
export interface Channel {
  play(buffer: AudioBuffer, at: number, gain: number, semitones: number): void;
  retune(semitones: number): void;
  stop(): void;
}

export function createChannel(output: AudioNode): Channel {
  const { context } = output;
  const sounding = new Map<AudioBufferSourceNode, GainNode>();
  return {
    play(buffer, at, gain, semitones) {
      const source = new AudioBufferSourceNode(context, { buffer, playbackRate: rateOf(semitones) });
      const level = new GainNode(context, { gain });
      source.connect(level).connect(output);
      source.addEventListener('ended', () => {
        sounding.delete(source);
        level.disconnect();
      });
      source.start(at);
      sounding.set(source, level);
    },
    retune(semitones) {
      for (const source of sounding.keys()) {
        source.playbackRate.setTargetAtTime(rateOf(semitones), context.currentTime, FADE_SECONDS);
      }
    },
    stop() {
      for (const [source, level] of sounding) {
        level.gain.setTargetAtTime(0, context.currentTime, FADE_SECONDS / 6);
        source.stop(context.currentTime + FADE_SECONDS);
      }
      sounding.clear();
    },
  };
}
