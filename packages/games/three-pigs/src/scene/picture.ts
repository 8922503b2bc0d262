export interface Picture {
  /** Null until it has loaded, and for good if it cannot be. */
  image(): HTMLImageElement | null;
  dispose(): void;
}

/** Loads a host's image. With no address, nothing is requested. */
export function loadPicture(address: string, onLoad: () => void): Picture {
  const image = new Image();
  if (address) {
    image.addEventListener('load', onLoad);
    image.src = address;
  }
  return {
    image: () => (image.complete && image.naturalWidth > 0 ? image : null),
    dispose: () => image.removeEventListener('load', onLoad),
  };
}
