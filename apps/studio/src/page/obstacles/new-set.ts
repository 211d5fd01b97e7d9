import { calibrationField, frameFields } from '../../documents/fields.js';
import { folderOf, isLoose, titleOf } from '../../documents/files.js';
import type { GivenFile } from '../../documents/files.js';
import { currentSet } from '../../documents/obstacles.js';
import type { FrameSet, ObstacleDocument } from '../../documents/obstacles.js';
import { inControlTerms } from '../../documents/settings.js';
import type { Settings } from '../../documents/settings.js';
import type { Survey } from '../../worker/obstacles/survey.js';
import { setOf, withNewSet } from './sets.js';
import { requestFor } from './showing.js';
import { desk } from './state.js';

/** Files are refused when none of this many inputs at their start can be answered. */
const mostTried = 5;

export const asksForCalibration = (message = ''): boolean =>
  inControlTerms(message, frameFields).named.includes(calibrationField);

/** The work with the frames as a new set. It throws if they have no answer. */
export async function withFrames(
  document: ObstacleDocument,
  survey: Survey,
  settings: Settings,
): Promise<ObstacleDocument> {
  const { files, inputs, labelled, warnings } = survey;
  const set = { ...setOf({ files, inputs, settings }, titleOf(inputs)), labelled, warnings };
  const fault = await faultOf(document, set);
  if (fault === undefined) return withNewSet(document, set);
  const lender = currentSet(document);
  const borrowed = asksForCalibration(fault) ? spareCalibration(survey, lender) : undefined;
  if (!borrowed) throw new Error(fault);

  const notice = `${set.title} has no camera.yaml, so ${borrowed.path} serves as its calibration.`;
  const helped = {
    ...set,
    settings: { ...settings, camera: borrowed },
    warnings: [notice, ...warnings],
  };
  const remaining = await faultOf(document, helped);
  if (remaining !== undefined)
    throw new Error(`${remaining} ${notice} Give its own with --camera.`);
  return withNewSet(document, helped, survey.calibrations.length === 0 ? lender : undefined);
}

/** Nothing if one of the first few inputs has an answer. A lacking calibration goes before other faults. */
async function faultOf(document: ObstacleDocument, set: FrameSet): Promise<string | undefined> {
  const places = [
    ...set.inputs.slice(0, mostTried).map((input) => ({ input, frame: 0 })),
    { input: set.inputs[0], frame: 1 },
  ];
  let first: string | undefined;
  for (const place of places) {
    const { fault } = await desk.link.ask('showFrame', ...requestFor(document, set, place));
    if (fault === undefined) return undefined;
    if (first === undefined || (asksForCalibration(fault) && !asksForCalibration(first)))
      first = fault;
  }
  return first;
}

/** For frames with no camera.yaml: the one calibration above them all, or for loose ones the shown set's. */
function spareCalibration(
  { calibrations, inputs, files }: Survey,
  shown: FrameSet | undefined,
): GivenFile | undefined {
  const [only] = calibrations;
  if (calibrations.length === 1)
    return inputs.every((input) => input.startsWith(folderOf(only.path))) ? only : undefined;
  if (calibrations.length > 0 || !files.every(isLoose) || !shown) return undefined;
  const { camera, intrinsics } = shown.settings;
  if (typeof camera === 'object' && 'file' in camera) return camera;
  const beside = `${folderOf(shown.place.input)}camera.yaml`;
  return intrinsics ? undefined : shown.files.find(({ path }) => path === beside);
}
