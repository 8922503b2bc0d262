/** Whether the browser has the newest things that the shell needs: constructed stylesheets and CSS nesting. */
export function isModernBrowser(): boolean {
  return (
    'replaceSync' in CSSStyleSheet.prototype &&
    'adoptedStyleSheets' in document &&
    CSS.supports('selector(&)')
  );
}

/** Whether it has the newest built-ins that a session needs. A host's unit test has them, with none of the above. */
export function hasModernArrays(): boolean {
  return 'toSorted' in Array.prototype;
}
