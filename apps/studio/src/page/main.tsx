import { render } from 'preact';
import { App, Shell, views } from './app.js';
import { followProject } from './project.js';
import { Placeholder } from './ui/status.js';
import './styles/base.css';
import './styles/layout.css';
import './styles/controls.css';
import './styles/figures.css';
import './styles/results.css';

render(
  <Shell>
    <Placeholder title="Starting…" />
  </Shell>,
  document.body,
);

await Promise.all([
  followProject(() => views.forEach(({ reload }) => reload?.())),
  ...views.map(({ keeper }) => keeper.start()),
]);
render(<App />, document.body);

addEventListener('beforeunload', (event) => {
  const isAtRisk = views.some(
    ({ keeper, isUnsaved }) => keeper.warning.value !== undefined || isUnsaved?.(),
  );
  if (isAtRisk) event.preventDefault();
});
