export function connectedPads(): Gamepad[] {
  try {
    return navigator.getGamepads().filter((pad) => pad !== null);
  } catch {
    // A permissions policy, or an insecure page, forbids gamepads.
    return [];
  }
}
