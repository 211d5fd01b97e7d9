import { openFile } from '@scenewise/formats/node';
import { openFramePipeline } from '../../frame-pipeline.js';
import type { FramePipeline, FramePipelineOptions } from '../../frame-pipeline.js';
import type { Scenewise } from '../../scenewise.js';

/** `openFramePipeline`, with paths for the options that are files. */
export async function openPipeline(
  scenewise: Scenewise,
  options: FramePipelineOptions<string>,
): Promise<FramePipeline> {
  const [camera, ignoreMask, model] = await Promise.all(
    [options.camera, options.ignoreMask, options.model].map(async (path) =>
      path === undefined ? undefined : openFile(path),
    ),
  );
  return openFramePipeline(scenewise, { ...options, camera, ignoreMask, model });
}
