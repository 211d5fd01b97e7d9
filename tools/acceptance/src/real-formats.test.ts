import { readFileSync } from 'node:fs';
import { openFile } from '@scenewise/formats/node';
import { readGreyPng, readNpy, readPcd, readPly } from '@scenewise/formats/frames';
import { openBag } from '@scenewise/ros';
import { createScenewise, Label } from '@scenewise/sdk';
import { openCamera, openFrame, openObservations } from '@scenewise/sdk/node';
import { describe, expect, it } from 'vitest';
import { project } from './command.fixture.js';
import { noRealData, realData } from './real-data.fixture.js';

const path = (name) => realData('formats', name);
const sum = (values) => values.reduce((total, value) => total + value, 0);
const realSense = 'librealsense/single_depth_color_640x480.bag';

async function framesOf(name, options?) {
  const frames = [];
  for await (const { frame } of createScenewise().readFrames(await openFile(path(name)), options))
    frames.push(frame);
  return frames;
}

describe.skipIf(noRealData)("other projects' files", () => {
  // The grid, and the sum of x + 2y + 3z, as PCL 1.13's converters read them.
  it.each([
    ['mosd/test0.pcd', 640, 480, 460065.594],
    ['mosd/test43.pcd', 170986, 1, 473926.171],
    ['pcl/bunny.pcd', 397, 1, 102.478],
    ['pcl/colored_cloud.pcd', 1, 1000, 2384.242],
    ['pcl/five_people.pcd', 640, 480, 2226432.277],
    ['pcl/milk.pcd', 13704, 1, 27311.629],
    ['pyntcloud/diamond.ply', 6, 1, 18],
    ['pyntcloud/diamond_ascii.ply', 6, 1, 18],
    ['pyntcloud/diamond_ascii_vertex_index.ply', 6, 1, 18],
    ['pyntcloud/sphere.ply', 2929, 1, 0.002],
    ['pypcd4/ascii.pcd', 213, 1, 66.554],
    ['pypcd4/ascii_multi_count.pcd', 8, 1, 24],
    ['pypcd4/ascii_organized.pcd', 4, 2, 24],
    ['pypcd4/ascii_with_underscore.pcd', 213, 1, 66.554],
    ['pypcd4/binary.pcd', 213, 1, 66.554],
    ['pypcd4/binary_compressed.pcd', 213, 1, 66.554],
    ['pypcd4/binary_compressed_organized.pcd', 4, 2, 24],
  ])('%s is read as PCL reads it', (name, width, height, total) => {
    const cloud = (name.endsWith('.pcd') ? readPcd : readPly)(readFileSync(path(name)));
    expect([cloud.width, cloud.height]).toEqual([width, height]);
    expect(sum(Array.from(cloud.points, (value, i) => ((i % 3) + 1) * value || 0))).toBeCloseTo(
      total,
      2,
    );
  });

  it('images are read as Pillow and NumPy read them', () => {
    expect(sum(readGreyPng(readFileSync(path('open3d/TUM_depth.png'))).values)).toBe(3074716315);
    expect(sum(readGreyPng(readFileSync(path('gmrpd/sample1_depth_u16.png'))).values)).toBe(
      1782368702,
    );
    const { values } = readNpy(readFileSync(path('npy/nyu0.npy')));
    expect([values[100 * 640 + 500], values[400 * 640 + 7]]).toEqual(
      [2.909218, 2.2101724].map(Math.fround),
    );
    expect(sum(values)).toBeCloseTo(884603.826, 2);
  });

  it('a calibration keeps its distortion', async () => {
    expect(await openCamera(path('ros-camera-info/test_calibration.yaml'))).toMatchObject({
      fx: 1168.68,
      cy: 252.247,
      distortion: { coefficients: [-1.04482, 1.59252, -0.0196308, 0.0287906, 0] },
    });
  });

  // The number of messages and the sum of their bytes, by rosbags; for talker.db3, by sqlite3.
  it.each([
    [realSense, 135, 186986833],
    ['foxglove-rosbag/example.bag', 8647, 20878705],
    ['foxglove-rosbag/example-bz2.bag', 8647, 20878705],
    ['foxglove-rosbag/example-lz4.bag', 8647, 20878705],
    ['rosbag2/mcap/talker', 20, 151293],
    ['rosbag2/sqlite3/talker', 20, 151293],
    ['rosbags-rs/test_bag_mcap', 188, 1279186],
    ['rosbags-rs/test_bag_sqlite3', 188, 1273051],
  ])('%s is read as rosbags reads it', async (name, count, total) => {
    const bag = await openBag(await openFile(path(name)));
    const sums = [];
    for await (const { data } of bag.messages(new Set(bag.channels.map((channel) => channel.name))))
      sums.push(sum(data));
    expect([sums.length, sum(sums)]).toEqual([count, total]);
  });

  it.each([
    ['mosd/test43.pcd', /170986 unorganised points/],
    ['pyntcloud/sphere.ply', /2929 unorganised points/],
    ['pypcd4/ascii_empty.pcd', /is empty/],
    ['pypcd4/ascii_invalid_header.pcd', /header is incomplete/],
    ['pypcd4/ascii_with_empty_points.pcd', /holds no points/],
    ['gmrpd/sample1_label.png', /8-bit grey image/],
    [
      'foxglove-rosbag/example-lz4.bag',
      /No topic holds depth.*\/turtle1\/pose \(turtlesim\/Pose\)/,
    ],
    ['rosbag2/sqlite3/talker/talker.db3', /No topic holds depth.*\/topic \(std_msgs\/String\)/],
  ])('%s holds no frame, and says what it holds', async (name, message) => {
    await expect(framesOf(name)).rejects.toThrow(message);
  });

  it('a bag of tiny clouds is blind, and says why', async () => {
    const warnings = [];
    expect(
      await framesOf('rosbags-rs/test_bag_mcap', {
        onWarning: (message) => warnings.push(message),
      }),
    ).toHaveLength(2);
    expect(warnings).toEqual([expect.stringMatching(/point_cloud2 has clouds of under 10 points/)]);
  });

  it("turtles are objects in tf's world, and one carries its carrot", async () => {
    const steps = await openObservations(path('foxglove-rosbag/example-bz2.bag'), {
      objectFrames: ['turtle*', 'carrot'],
    });
    expect(steps.length).toBeGreaterThanOrEqual(1344);
    for (const { frameId, objects } of steps) {
      const [turtle, carrot] = ['turtle1', 'carrot'].map(
        (type) => objects.find((object) => object.type === type).position,
      );
      expect([frameId, objects.length]).toEqual(['world', 3]);
      expect(Math.hypot(turtle[0] - carrot[0], turtle[1] - carrot[1])).toBeCloseTo(1);
    }
  });

  it("the RealSense bag's near wall is an obstacle, with no options", async () => {
    expect((await framesOf(realSense)).map(({ values }) => sum(values))).toEqual([
      357542766, 358061319,
    ]);
    const answers = project().json('detect', path(realSense));
    expect(answers.map(({ status }) => status)).toEqual(['no-ground', 'no-ground']);
    for (const { obstacles } of answers) {
      expect(
        sum(obstacles.filter(({ distance }) => distance < 0.5).map(({ pixels }) => pixels)),
      ).toBeGreaterThan(100_000);
    }
  });

  it('five people are obstacles, and the floor between them is ground', async () => {
    const { mask, obstacles, ground } = createScenewise()
      .detector()
      .detect(await openFrame(path('pcl/five_people.pcd')));
    const labelsAt = (...places) => places.map(([column, row]) => mask[640 * row + column]);
    expect(labelsAt([85, 220], [200, 220], [345, 220], [420, 220], [540, 220])).toEqual(
      Array(5).fill(Label.obstacle),
    );
    expect(labelsAt([260, 400], [260, 460], [400, 465])).toEqual(Array(3).fill(Label.ground));
    expect(ground.height).toBeCloseTo(1.3, 1);
    // The two in the middle stand shoulder to shoulder.
    const tall = obstacles.filter(
      ({ distance, size }) => distance < 3 && size[2] > 1.4 && size[2] < 2,
    );
    expect(tall.length).toBeGreaterThanOrEqual(4);
  });

  it('an unorganised table top goes back on its grid, and shows the table', async () => {
    const camera = await openCamera(realData('depth/mosd/test/camera.yaml'));
    const [frame] = await framesOf('mosd/test43.pcd', { camera });
    expect(frame.points.filter((value) => !Number.isNaN(value))).toHaveLength(3 * 170986);
    expect(createScenewise().detector().detect(frame).status).toBe('ok');
  });
});
