// Builds the bundled command for `npm pack` and for an install from git.
import { spawnSync } from 'node:child_process';

const guard = 'SCENEWISE_PREPARING';

// pnpm runs this script too, after each install of the workspace, and that needs no bundle.
if (!process.env[guard] && !process.env.npm_config_user_agent?.startsWith('pnpm')) {
  // How the outer npm installs (globally, without dev dependencies) must not reach the workspace.
  const outer = /^npm_config_(global|location|prefix|omit|production|dry_run|install_links)$/i;
  const inherited = Object.entries(process.env).filter(([name]) => !outer.test(name));
  const env = { ...Object.fromEntries(inherited), [guard]: '1' };
  // Standard output belongs to `npm pack`.
  const { status } = spawnSync('npm run -s setup', { env, shell: true, stdio: ['ignore', 2, 2] });
  process.exitCode = status ?? 1;
}
