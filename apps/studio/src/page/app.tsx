import { signal } from '@preact/signals';
import type { ComponentChildren, VNode } from 'preact';
import { ObstaclesView } from './obstacles/view.js';
import { RobotView } from './robot/view.js';
import { ScenesView } from './scenes/view.js';

const VIEWS = [
  { hash: '#scenes', name: 'Scenes', View: ScenesView },
  { hash: '#obstacles', name: 'Obstacles', View: ObstaclesView },
  { hash: '#robot', name: 'Robot', View: RobotView },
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

export function App({ plugins }: { plugins: string[] }): VNode {
  const current = VIEWS.find((view) => view.hash === hash.value) ?? VIEWS[0];
  const header = (
    <>
      <nav aria-label="Views">
        {VIEWS.map((view) => (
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
