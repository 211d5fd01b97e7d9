import { quote } from '@scenewise/errors';
import {
  cameraFromInfo,
  gatherCloud,
  gatherImage,
  readGreyPng,
  refuse,
  viewOf,
} from '@scenewise/formats/frames';
import type { PointCloud, ScalarType, StoredImage } from '@scenewise/formats/frames';
import type { Camera } from '@scenewise/geometry';
import type { Header } from './messages.js';
import { readRvl } from './rvl.js';
import { packedImageOf, unpackImage, zstdFormat } from './zstd-image.js';
import type { RawImage } from './zstd-image.js';

export interface ImageMessage extends RawImage {
  header: Header;
}

export interface CompressedImageMessage {
  header: Header;
  format: string;
  data: Uint8Array;
}

export interface CloudMessage {
  header: Header;
  width: number;
  height: number;
  fields: { name: string; offset: number; datatype: number }[];
  is_bigendian: boolean;
  point_step: number;
  row_step: number;
  data: Uint8Array;
}

/** ROS 1 spells the matrices in capitals. */
export interface CameraInfoMessage extends Partial<
  Record<'k' | 'd' | 'p' | 'K' | 'D' | 'P', ArrayLike<number>>
> {
  header: Header;
  width: number;
  height: number;
  distortion_model?: string;
  binning_x?: number;
  binning_y?: number;
  roi?: Record<'x_offset' | 'y_offset' | 'width' | 'height', number>;
}

const pixelTypes = new Map<string, ScalarType>([
  ['mono8', 'u1'],
  ['8UC1', 'u1'],
  ['mono16', 'u2'],
  ['16UC1', 'u2'],
  ['16SC1', 'i2'],
  ['32FC1', 'f4'],
  ['64FC1', 'f8'],
]);

/** By the number in `PointField.datatype`, from 1. */
const fieldTypes: ScalarType[] = ['i1', 'u1', 'i2', 'u2', 'i4', 'u4', 'f4', 'f8'];

/** compressedDepth puts its format and two quantisation terms in front of the image. */
const compressedDepthHeader = 12;

export function encodingOf(message: ImageMessage | CompressedImageMessage): string {
  if (!('format' in message)) return message.encoding;
  const { format, data } = message;
  return format === zstdFormat ? `${format} ${packedImageOf(data).encoding}` : format;
}

export function canHoldDepth(encoding: string): boolean {
  return (
    (pixelTypes.get(encoding.replace(`${zstdFormat} `, '')) ?? 'u1') !== 'u1' ||
    encoding.includes('compressedDepth')
  );
}

export function imageOf(message: RawImage | CompressedImageMessage): StoredImage {
  if ('format' in message)
    return message.format === zstdFormat
      ? imageOf(unpackImage(message.data))
      : compressedDepthOf(message);
  const { encoding, width, step } = message;
  const type = pixelTypes.get(encoding);
  if (!type)
    refuse(`The image's encoding is ${quote(encoding)}, but depth is 16UC1, mono16 or 32FC1.`);
  if (!(step >= width * Number(type[1])))
    refuse(`A step of ${step} bytes cannot hold ${width} pixels of ${encoding}.`);
  const view = message.is_bigendian ? undefined : viewOfPixels(message, type);
  if (view) return { width, height: message.height, values: view, type };
  const layout = { type, offset: 0, rowStride: step, bigEndian: Boolean(message.is_bigendian) };
  return gatherImage(message.data, message, layout);
}

/** The most bytes besides its pixels that a frame may keep in memory by sharing its message's. */
const slack = 4096;

/** Most images need no copy. At a camera's rate, copies keep the garbage collector busy. */
function viewOfPixels(
  { width, height, step, data }: RawImage,
  type: ScalarType,
): Uint16Array | Float32Array | undefined {
  const Values = { u2: Uint16Array, f4: Float32Array }[type as string];
  if (!Values) return undefined;
  const { buffer, byteOffset, length } = data;
  const size = Values.BYTES_PER_ELEMENT;
  const isDense = step === width * size && length === height * step && byteOffset % size === 0;
  if (!isDense || length === 0 || buffer.byteLength > length + slack) return undefined;
  return new Values(buffer as ArrayBuffer, byteOffset, width * height);
}

function compressedDepthOf({ format, data: bytes }: CompressedImageMessage): StoredImage {
  if (!canHoldDepth(format))
    refuse(`The image's format is ${quote(format)}, not compressedDepth or zstd.`);
  const read = format.includes('compressedDepth rvl') ? readRvl : readGreyPng;
  const image = read(bytes.subarray(compressedDepthHeader));
  if (!format.startsWith('32FC1')) return image;
  // Floats are stored as quantised inverse depth.
  const [a, b] = [4, 8].map((at) => viewOf(bytes).getFloat32(at, true));
  const values = new Float32Array(image.values).map((count) => (count ? a / (count - b) : NaN));
  return { ...image, values, type: 'f4' };
}

export function cloudOf(message: CloudMessage): PointCloud {
  const { width, point_step: stride, is_bigendian: bigEndian } = message;
  // Some drivers leave row_step at 0.
  const rowStride = Math.max(message.row_step, width * stride);
  const fields = message.fields.flatMap(({ name, offset, datatype }) => {
    const type = fieldTypes[datatype - 1] as ScalarType | undefined;
    return type && offset < stride ? [{ name, type, offset, stride, rowStride, bigEndian }] : [];
  });
  return gatherCloud(message.data, message, fields);
}

/** The camera of the image as it was published: rectified or raw, cropped and binned. */
export function cameraOf(info: CameraInfoMessage, isRectified: boolean): Camera {
  const p = info.p ?? info.P ?? [];
  const raw = {
    k: info.k ?? info.K ?? [],
    d: info.d ?? info.D ?? [],
    distortionModel: info.distortion_model ?? '',
  };
  const rectified = { k: [p[0], 0, p[2], 0, p[5], p[6]], d: [], distortionModel: '' };
  const { k, d, distortionModel } = isRectified && p[0] > 0 ? rectified : raw;
  // librealsense's own name for plumb_bob.
  const model = distortionModel.replace(/^(Modified )?Brown Conrady$/, 'plumb_bob');
  const { width, height, roi } = info;
  const binning = [info.binning_x, info.binning_y] as const;
  return cameraFromInfo({ width, height, k, d, distortionModel: model, roi, binning });
}
