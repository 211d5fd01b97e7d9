import { showObstacles } from './obstacles.js';
import { showScenes } from './scenes.js';

showScenes();
showObstacles();
