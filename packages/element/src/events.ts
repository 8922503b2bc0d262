/** Tells the page what a callback would be told. It is false if a listener has prevented the default. */
export function emit(element: Element, name: string, detail?: unknown): boolean {
  const settings = { detail, bubbles: true, composed: true, cancelable: name === 'work' };
  return element.dispatchEvent(new CustomEvent(`arcade-${name}`, settings));
}
