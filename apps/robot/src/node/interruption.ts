/** Aborts at Ctrl-C or SIGTERM, which then no longer kill, so that a last stop can be sent. */
export function interruption(): AbortSignal {
  const interrupt = new AbortController();
  for (const name of ['SIGINT', 'SIGTERM']) process.on(name, () => interrupt.abort());
  return interrupt.signal;
}
