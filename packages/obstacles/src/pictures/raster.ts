export type Colour = readonly [red: number, green: number, blue: number];

/** Red, green and blue bytes for each pixel. */
export interface Raster {
  width: number;
  height: number;
  rgb: Uint8Array;
}

export const black: Colour = [0, 0, 0];
/** By `Label`. Told apart with any kind of colour blindness. */
export const labelTints: readonly Colour[] = [black, [0, 114, 178], [213, 94, 0], [240, 228, 66]];

/** Pictures are enlarged to about this many pixels across. */
const shownWidth = 700;
const scale: readonly Colour[] = [
  [68, 1, 84],
  [59, 82, 139],
  [33, 145, 140],
  [94, 201, 98],
  [253, 231, 37],
];

export function paint(
  { width, height }: Pick<Raster, 'width' | 'height'>,
  colourOf: (pixel: number) => Colour,
): Raster {
  const zoom = Math.max(1, Math.round(shownWidth / Math.max(width, height)));
  const rgb = new Uint8Array(3 * width * height * zoom * zoom);
  const line = 3 * width * zoom;
  for (let row = 0; row < height; row++) {
    const start = row * zoom * line;
    for (let column = 0, at = start; column < width; column++) {
      const colour = colourOf(row * width + column);
      for (let n = 0; n < 3 * zoom; n++) rgb[at++] = colour[n % 3];
    }
    for (let copy = 1; copy < zoom; copy++)
      rgb.copyWithin(start + copy * line, start, start + line);
  }
  return { width: width * zoom, height: height * zoom, rgb };
}

/** From violet at 0 to yellow at 1; black for NaN. */
export function onScale(value: number): Colour {
  if (Number.isNaN(value)) return black;
  const place = Math.min(Math.max(value, 0), 0.999) * (scale.length - 1);
  return mix(scale[Math.floor(place)], scale[Math.floor(place) + 1], place % 1);
}

export function mix(a: Colour, b: Colour, share: number): Colour {
  return [a[0] + share * (b[0] - a[0]), a[1] + share * (b[1] - a[1]), a[2] + share * (b[2] - a[2])];
}

/** Unlike for neighbouring ids; black for -1. */
export function colourOfId(id: number): Colour {
  if (id < 0) return black;
  const bits = Math.imul(id + 1, 0x9e3779b1);
  return [
    64 + ((bits >>> 24) % 192),
    64 + (((bits >>> 16) & 255) % 192),
    64 + (((bits >>> 8) & 255) % 192),
  ];
}
