import { showObstacles } from './obstacles.js';
import { showScenes } from './scenes.js';

showScenes();
showObstacles();
console.log('\nSee it in a browser: npm run studio');
