import { showScenes } from './scenes.js';

showScenes();
