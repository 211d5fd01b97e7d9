import type { Detection, DetectRequest } from '@scenewise/obstacles';
import type { SourceFrame } from '@scenewise/plugin-api';

/** A detector for the frames of files, bags and topics, which takes each frame's mount with it. */
export interface StreamDetector {
  detect(source: SourceFrame, request?: DetectRequest): Detection;
}
