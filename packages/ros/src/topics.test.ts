import { expect, it } from 'vitest';
import { chooseFrameTopics, Type } from './topics.js';

const image = (name, encoding?) => ({ name, type: Type.image, encoding });
const info = (name) => ({ name, type: Type.info });
const colour = [image('/camera/color/image_raw'), info('/camera/color/camera_info')];

it.each([
  [
    [...colour, image('/camera/depth/image_rect_raw'), info('/camera/depth/camera_info')],
    { frames: '/camera/depth/image_rect_raw', info: '/camera/depth/camera_info' },
  ],
  [
    [
      image('/tof/z', '32FC1'),
      image('/tof/amplitude', '32FC1'),
      image('/tof/ir', 'mono16'),
      info('/tof/camera_info'),
    ],
    { frames: '/tof/z', amplitude: '/tof/amplitude' },
  ],
  [[image('/depth', '16UC1'), info('/camera_info'), ...colour], { info: '/camera_info' }],
  [
    [
      { name: '/points', type: Type.cloud },
      { name: '/scenewise/marking', type: Type.cloud },
    ],
    { frames: '/points', info: undefined },
  ],
  [[...colour, image('/camera/depth/image_raw')], { info: undefined }],
])('chooses what belongs together %#', (topics, expected) => {
  expect(chooseFrameTopics(topics, {})).toMatchObject(expected);
});

it.each([
  [
    [image('/depth'), info('/left/camera_info'), info('/right/camera_info')],
    /left.*right.*--info-topic/,
  ],
  [colour, /No topic holds depth.*\/camera\/color\/image_raw/],
])('does not guess %#', (topics, message) => {
  expect(() => chooseFrameTopics(topics, {})).toThrow(message);
});
