import type { StoredImage } from '@scenewise/formats/frames';
import { imageOf } from './images.js';
import type { ImageMessage } from './images.js';

/** Seconds by which the stamps of one exposure's images may differ. */
const sameExposure = 0.005;
const kept = 32;

/** The latest images of a topic that goes with depth, such as its amplitude. */
export class PartnerImages {
  #images: { time: number; message: ImageMessage }[] = [];

  add(message: ImageMessage, time: number): void {
    this.#images = [...this.#images.slice(1 - kept), { time, message }];
  }

  /** Whether the image of that time has come, or will not come any more. */
  hasReached(time: number): boolean {
    return this.#images.some((image) => image.time > time - sameExposure);
  }

  /** With a `frameId`, an image that names another frame does not count. */
  at(time: number, frameId?: string): StoredImage | undefined {
    const partner = this.#images.find((image) => Math.abs(image.time - time) < sameExposure);
    const own = partner?.message.header.frame_id;
    return own && frameId && own !== frameId ? undefined : partner && imageOf(partner.message);
  }
}
