export type Bytes = Uint8Array<ArrayBuffer>;

export function toBase64url(bytes: Uint8Array): string {
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(''));
  return base64.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
}

export function fromBase64url(text: string): Bytes {
  return Uint8Array.from(atob(text.replaceAll('-', '+').replaceAll('_', '/')), (byte) => byte.charCodeAt(0));
}

export async function compress(content: BlobPart, format: CompressionFormat): Promise<Bytes> {
  const stream = new Blob([content]).stream().pipeThrough(new CompressionStream(format));
  return new Uint8Array(await new Response(stream).arrayBuffer());
}

/** Rejects for bytes that are cut short or changed, and as soon as they come to more than `most`. */
export async function inflate(bytes: Bytes, most: number): Promise<Bytes> {
  const reader = new Blob([bytes]).stream().pipeThrough(new DecompressionStream('deflate')).getReader();
  const whole = new Uint8Array(most);
  for (let length = 0; ;) {
    const { value } = await reader.read();
    if (!value) return whole.subarray(0, length);
    if (length + value.length > most) {
      await reader.cancel();
      throw new RangeError(`It is past the limit of ${most} bytes.`);
    }
    whole.set(value, length);
    length += value.length;
  }
}
