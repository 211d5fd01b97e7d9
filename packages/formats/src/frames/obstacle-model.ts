import { checkObstacleModel } from '@scenewise/obstacles';
import type { ObstacleModel } from '@scenewise/obstacles';
import { parseJson } from '../json.js';
import { decodeText } from '../text.js';

export function readObstacleModel(bytes: Uint8Array): ObstacleModel {
  return checkObstacleModel(parseJson(decodeText(bytes), 'invalid-model'));
}
