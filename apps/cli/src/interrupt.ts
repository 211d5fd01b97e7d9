/** Aborts at the first Ctrl-C or SIGTERM, so that a command can end in order. A second one kills. */
export function interruption(): AbortSignal {
  const controller = new AbortController();
  for (const name of ['SIGINT', 'SIGTERM']) process.once(name, () => controller.abort());
  return controller.signal;
}
