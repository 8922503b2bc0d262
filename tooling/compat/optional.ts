/** Features that one of the oldest browsers lacks, and why the code may use them. Each covers those under it. */
export const OPTIONAL: Record<string, string> = {
  'api.HTMLElement.showPopover': 'Detected. Without it a game fills the window from where it stands',
  'api.HTMLMediaElement.setSinkId': 'Detected. Without it the first sound may hold the page up for a moment',
  'api.Element.requestPointerLock': 'Detected. Without it there is no button',
  'api.Document.exitPointerLock': 'Only under a pointer lock',
  'api.Document.pointerlockchange_event': 'Only under a pointer lock',
  'api.MouseEvent.movementX': 'Only under a pointer lock',
  'api.MouseEvent.movementY': 'Only under a pointer lock',
  'api.PointerEvent.getCoalescedEvents': "Detected. Without it the editor's strokes have fewer points",
  'api.ClipboardItem': 'Detected. Firefox without it still copies a moment after the press',
  'api.Clipboard.write': 'Only with a ClipboardItem',

  'api.Element.touchmove_event': 'A Mac has no touch screen',
  'api.TouchEvent': 'A Mac has no touch screen',
  'api.Touch': 'A Mac has no touch screen',
  'api.Element.wheel_event': 'An iPhone has no mouse',
  'api.Element.contextmenu_event': 'An iPhone has no mouse',
  'css.properties.cursor': 'An iPhone has no mouse',
  'api.HTMLCanvasElement.contextrestored_event': 'Where it never comes, there is nothing to answer',
  'css.properties.forced-color-adjust': 'Safari forces no colours',
  'css.properties.-webkit-tap-highlight-color': 'It turns off what only its own browsers draw',

  'api.CanvasRenderingContext2D.imageSmoothingQuality': "Without it a host's picture is scaled more roughly",
  'api.HTMLElement.focus.options_focusVisible_parameter': 'Without it the editor may open with a focus ring',
  'css.properties.resize': "Without it the editor's text areas keep their size",
  'css.properties.scrollbar-width': "Without it the editor's rail may show a scroll bar",
  'css.properties.text-wrap': 'Without it lines are less even',
};
