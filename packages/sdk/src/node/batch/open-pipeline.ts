import { openFile, openFolder } from '@scenewise/formats/node';
import { openFramePipeline } from '../../frame-pipeline.js';
import type { FramePipeline, FramePipelineOptions } from '../../frame-pipeline.js';
import type { ObstacleTools } from '../../obstacle-tools.js';

/** `openFramePipeline`, with paths for the options that are files. */
export async function openPipeline(
  tools: ObstacleTools,
  options: FramePipelineOptions<string>,
): Promise<FramePipeline> {
  const [camera, ignoreMask, model] = await Promise.all(
    [options.camera, options.ignoreMask, options.model].map(async (path) =>
      path === undefined ? undefined : openFile(path),
    ),
  );
  const confidence = options.confidence === undefined ? undefined : openFolder(options.confidence);
  return openFramePipeline(tools, { ...options, camera, ignoreMask, model, confidence });
}
