export * from '../../../apps/cli/src/command.fixture.js';
