import { signal } from '@preact/signals';
import type { ComponentChildren, VNode } from 'preact';
import { hasUnsavedWork } from '../documents/obstacles.js';
import * as obstacles from './obstacles/state.js';
import { ObstaclesView } from './obstacles/view.js';
import { catalogue } from './project.js';
import * as robot from './robot/state.js';
import { RobotView } from './robot/view.js';
import * as scenes from './scenes/state.js';
import { ScenesView } from './scenes/view.js';

/** The robot uses no plugins. Only painting and training make what cannot be made again at once. */
export const views = [
  {
    hash: '#scenes',
    name: 'Scenes',
    View: ScenesView,
    keeper: scenes.keeper,
    reload: () => scenes.desk.reload(),
  },
  {
    hash: '#obstacles',
    name: 'Obstacles',
    View: ObstaclesView,
    keeper: obstacles.keeper,
    reload: () => obstacles.desk.reload(),
    isUnsaved: () => hasUnsavedWork(obstacles.desk.draft.value),
  },
  { hash: '#robot', name: 'Robot', View: RobotView, keeper: robot.keeper },
];

const hash = signal(location.hash);
addEventListener('hashchange', () => (hash.value = location.hash));

export function Shell(props: { header?: ComponentChildren; children: ComponentChildren }): VNode {
  return (
    <>
      <header class="masthead">
        <h1>
          <img src="/icon.svg" alt="" /> Scenewise <span>Studio</span>
        </h1>
        {props.header}
      </header>
      {props.children}
    </>
  );
}

export function App(): VNode {
  const { plugins } = catalogue.value;
  const current = views.find((view) => view.hash === hash.value) ?? views[0];
  const header = (
    <>
      <nav aria-label="Views">
        {views.map((view) => (
          <a href={view.hash} aria-current={view === current ? 'page' : undefined}>
            {view.name}
          </a>
        ))}
      </nav>
      {plugins.length > 0 && <p class="note">Plugins: {plugins.join(', ')}</p>}
    </>
  );
  return (
    <Shell header={header}>
      <current.View />
    </Shell>
  );
}
