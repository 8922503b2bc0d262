// The colours of what is drawn flat: surveys, the record and the probes. They load with those.

export const GOLD = {
  deep: '#4a2c0c',
  shade: '#a8721f',
  base: '#dca93f',
  light: '#f6d77c',
  shine: '#fff4cd',
} as const;
export const NIGHT = { deep: '#03040c', base: '#0b1030', haze: '#232a5c', star: '#f3ebdc' } as const;
export const EARTH = { sea: '#2f7fdc', land: '#7fc46a', cloud: '#ffffff', air: '#8fd0ff' } as const;
export const FIRE = { deep: '#e2451a', base: '#ff9a36', light: '#ffe9a6' } as const;
export const ICE = {
  crust: '#f2f8fb',
  sea: '#2aa4e8',
  deep: '#124f9c',
  rock: '#6b4a38',
  core: '#e89048',
} as const;
export const STONE = { shade: '#5d554f', base: '#a39a8f', light: '#e6e0d4' } as const;
export const AURORA = '#4dffb8';
export const PLUME = '#9fd4ff';
export const SAIL = { mat: '#8e93a8', boom: '#d9dcea', panel: '#3358b8' } as const;
export const PATCH = { cloth: '#1d2a66', thread: '#d9573b' } as const;
