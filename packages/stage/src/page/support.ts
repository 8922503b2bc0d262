/** Whether the browser has the newest things that the shell needs: constructed stylesheets and CSS nesting. */
export function isModernBrowser(): boolean {
  return (
    'replaceSync' in CSSStyleSheet.prototype &&
    'adoptedStyleSheets' in document &&
    CSS.supports('selector(&)')
  );
}
