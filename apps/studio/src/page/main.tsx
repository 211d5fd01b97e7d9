import { messageOf } from '@scenewise/errors';
import { render } from 'preact';
import { App, Shell } from './app.js';
import { Placeholder } from './ui/status.js';
import { started } from './worker.js';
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

started.then(
  (plugins) => render(<App plugins={plugins} />, document.body),
  (error: unknown) =>
    render(
      <Shell>
        <Placeholder title="The studio cannot start">
          <p role="alert">{messageOf(error)}</p>
          <p>Put that right, and reload this page.</p>
        </Placeholder>
      </Shell>,
      document.body,
    ),
);
