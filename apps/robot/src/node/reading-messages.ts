import { tfMessage, toPoseMessage } from '@scenewise/ros';
import type { Batch, Outgoing } from '@scenewise/ros';
import type { ImageFrame } from '@scenewise/sdk';
import type { Reading } from '../platform.js';

const [fixedFrame, baseFrame, cameraFrame] = ['odom', 'base_footprint', 'depth_optical_frame'];

/** A simulated reading as a robot's drivers would publish it. */
export function readingMessages(
  { worldFromBase, baseFromCamera, frame, objects }: Reading,
  stamp: Batch['stamp'],
): Record<'poses' | 'sensors', Outgoing[]> {
  const header = (frameId: string): { stamp: Batch['stamp']; frame_id: string } => ({
    stamp,
    frame_id: frameId,
  });
  const { width, height, camera, amplitude = [] } = frame as ImageFrame;
  const shared = { header: header(cameraFrame), width, height };
  const image = (topic: string, values: Float32Array): Outgoing => ({
    topic,
    type: 'sensor_msgs/Image',
    message: { ...shared, encoding: '32FC1', step: 4 * width, data: new Uint8Array(values.buffer) },
  });
  const k = [camera.fx, 0, camera.cx, 0, camera.fy, camera.cy, 0, 0, 1];
  const detections = objects.map(({ type, position, orientation = [0, 0, 0, 1] }) => {
    const pose = toPoseMessage({ position, orientation });
    return { results: [{ hypothesis: { class_id: type, score: 1 }, pose: { pose } }] };
  });
  return {
    poses: [
      { ...tfMessage(header(baseFrame), cameraFrame, baseFromCamera), topic: '/tf_static' },
      tfMessage(header(fixedFrame), baseFrame, worldFromBase),
      {
        topic: 'detections',
        type: 'vision_msgs/Detection3DArray',
        message: { header: header(fixedFrame), detections },
      },
    ],
    sensors: [
      { topic: 'depth/camera_info', type: 'sensor_msgs/CameraInfo', message: { ...shared, k } },
      image('depth/amplitude', Float32Array.from(amplitude)),
      image('depth/image', depthOf(frame as ImageFrame)),
    ],
  };
}

/** The simulated camera measures along each ray, and ROS wants z. */
function depthOf({ values, width, camera: { fx, fy, cx, cy } }: ImageFrame): Float32Array {
  return Float32Array.from(values, (range, pixel) => {
    const [x, y] = [((pixel % width) - cx) / fx, (Math.floor(pixel / width) - cy) / fy];
    return range / Math.hypot(x, y, 1);
  });
}
