/** A WAV file of 500 Hz, at 8,000 samples a second. Its level is from 0 to 1. */
export function toneFile(seconds: number, level: number): Buffer {
  const header = Buffer.alloc(44);
  const samples = Uint8Array.from({ length: 8000 * seconds }, (_, index) =>
    Math.round(128 + 127 * level * Math.sin((Math.PI * index) / 8)),
  );
  header.write('RIFF____WAVEfmt \x10\0\0\0\x01\0\x01\0\x40\x1f\0\0\x40\x1f\0\0\x01\0\x08\0data', 'latin1');
  header.writeUInt32LE(samples.length + 36, 4);
  header.writeUInt32LE(samples.length, 40);
  return Buffer.concat([header, samples]);
}
