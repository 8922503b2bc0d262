/** A host's pictures. Each is fetched when it is first drawn. */
export interface Photos {
  /** Null while the picture loads, and for good if it cannot or has no address. */
  get: (src: string) => HTMLImageElement | null;
  dispose(): void;
}

export function createPhotos(onLoad: () => void): Photos {
  const images = new Map<string, HTMLImageElement>();
  const life = new AbortController();

  function request(src: string): HTMLImageElement {
    const image = new Image();
    image.addEventListener('load', onLoad, { signal: life.signal });
    image.src = src;
    images.set(src, image);
    return image;
  }

  return {
    get(src) {
      if (src === '') return null;
      const image = images.get(src) ?? request(src);
      return image.complete && image.naturalWidth > 0 && image.naturalHeight > 0 ? image : null;
    },
    dispose: () => life.abort(),
  };
}
