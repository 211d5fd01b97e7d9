// Every option that has a control. The order is that of the page.
import type { Field } from './settings.js';

const automatic = 'automatic';

/** The flag and the label follow from the library's name, unless `rest` gives them. */
function field(key: string, kind: Field['kind'], usual: string, rest: Partial<Field> = {}): Field {
  const words = key.replace(/[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`);
  const label = words[0].toUpperCase() + words.slice(1);
  return { key, kind, usual, label, flag: `--${words.replaceAll(' ', '-')}`, ...rest };
}

const metres = (key: string, usual: string, rest?: Partial<Field>): Field =>
  field(key, 'number', usual, { unit: 'm', ...rest });

const topic = field('topics', 'list', automatic, { flag: '--topic', label: 'Topic' });
const tfTopic = field('tfTopics', 'list', automatic, { flag: '--tf-topic', label: 'tf topic' });
const fixedFrame = field('fixedFrame', 'text', automatic);
const unit = field('unit', 'text', 'm', { choices: ['m', 'cm', 'mm'] });
const columns = field('columns', 'pairs', 'by name');

export const calibrationField = field('camera', 'file', automatic, {
  label: 'Calibration',
  replaces: ['intrinsics'],
});

export const confidenceField = field('confidence', 'folder', 'none', {
  label: 'Confidence images',
});
export const basePosesField = field('poses', 'file', 'from tf', { replaces: ['cameraPoses'] });
export const cameraPosesField = field('cameraPoses', 'file', 'none', {
  replaces: ['poses', 'mount', 'cameraHeight'],
});

/** What belongs to one set of frames, by the title of its group. */
export const frameGroups: Record<string, readonly Field[]> = {
  Camera: [
    calibrationField,
    field('intrinsics', 'numbers', 'none', {
      parts: ['fx', 'fy', 'cx', 'cy'],
      replaces: ['camera'],
    }),
    metres('cameraHeight', 'guessed', { replaces: ['mount', 'cameraPoses'] }),
    field('mount', 'numbers', 'none', {
      parts: ['x', 'y', 'z', 'roll', 'pitch', 'yaw'],
      replaces: ['cameraHeight', 'cameraPoses'],
    }),
    metres('depthScale', automatic),
    field('kind', 'text', 'depth', {
      flag: '--radial',
      label: 'Pixels hold',
      choices: ['depth', 'range'],
    }),
    field('axes', 'text', automatic, {
      label: 'Cloud axes',
      choices: ['optical', 'body', 'swissranger', 'opengl'],
    }),
    metres('nonAmbiguityRange', automatic, { label: 'Range wraps at' }),
    field('ignoreMask', 'file', 'none'),
    confidenceField,
    field('minConfidence', 'number', 'over half'),
    field('sequence', 'switch', 'no', { label: 'The files are one stream' }),
  ],
  Limits: [
    metres('minRange', '0.02'),
    metres('maxRange', '30'),
    metres('minHeight', 'by noise'),
    metres('maxHeight', '2'),
    metres('minDrop', 'by noise'),
    metres('maxGap', '0.1'),
    field('maxSlopeDegrees', 'number', '15', { label: 'Max slope', unit: '°' }),
    field('groundFitter', 'text', 'facets'),
  ],
  Bags: [
    topic,
    field('infoTopic', 'text', automatic),
    field('amplitudeTopic', 'text', automatic),
    field('confidenceTopic', 'text', 'none'),
    field('timeOffset', 'number', '0', { unit: 's' }),
    field('baseFrame', 'text', automatic),
    tfTopic,
  ],
  Map: [
    basePosesField,
    cameraPosesField,
    fixedFrame,
    metres('resolution', '0.05'),
    metres('range', '5', { flag: '--map-range', label: 'Map range' }),
    metres('footprint', 'none', { label: 'Footprint radius' }),
    { ...unit, label: 'Unit of poses' },
    { ...columns, label: 'Columns of poses' },
  ],
};
export const frameFields = Object.values(frameGroups).flat();

/** What a model is trained for, and so what all sets of frames share. */
export const stageFields = [
  field('preset', 'text', 'default', { choices: ['default', 'paper'] }),
  field('filters', 'list', "the preset's", { flag: 'obstacles.filters' }),
  field('segmenter', 'text', "the preset's", { flag: 'obstacles.segmenter' }),
  field('classifier', 'text', "the preset's"),
];

export const modelField = field('model', 'file', 'built in');

/** How files of poses are read, as recordings or as observations. */
export const poseFields = [
  unit,
  columns,
  field('minScore', 'number', 'none'),
  topic,
  fixedFrame,
  field('objectFrames', 'list', 'none'),
  tfTopic,
];
/** As in `scenewise compare`, good and bad observations have their recordings' least score. */
export const exampleFields = poseFields.filter(({ key }) => key !== 'minScore');
export const recordingFields = [
  field('scene', 'text', "the file's", { label: 'Scene name' }),
  ...poseFields,
];

export const seedField = field('seed', 'number', '1', { label: 'Seed of the flat' });
