/** After Okabe and Ito: told apart with every common kind of colour blindness. */
export const colours = {
  sky: '#56b4e9',
  blue: '#0072b2',
  orange: '#e69f00',
  vermilion: '#d55e00',
  yellow: '#f0e442',
  purple: '#cc79a7',
  green: '#009e73',
  white: '#f2f5f9',
  grey: '#8794a6',
  slate: '#283241',
  black: '#000000',
};

/** By `Label`, as in the library's masks. */
export const labelKeys = [
  { name: 'Unknown', colour: colours.black },
  { name: 'Ground', colour: colours.blue },
  { name: 'Obstacle', colour: colours.vermilion },
  { name: 'Drop', colour: colours.yellow },
];

/** Viridis, from low to high. It rises in lightness, so it also reads in grey. */
export const scale = ['#440154', '#3b528b', '#21918c', '#5ec962', '#fde725'];

export function bytesOf(colour: string): number[] {
  return [1, 3, 5].map((at) => parseInt(colour.slice(at, at + 2), 16));
}

const stops = scale.map(bytesOf);

/** The bytes of the scale's colour at a share from 0 to 1. */
export function onScale(share: number): number[] {
  const place = Math.min(share, 0.999) * (stops.length - 1);
  const [low, high] = stops.slice(Math.floor(place));
  return low.map((byte, channel) => byte + (place % 1) * (high[channel] - byte));
}
