/**
 * Makes `process.exit` throw, so that a plugin which calls it is named like one that crashes, and
 * cannot pass unfinished work off as a success. Gives the real one.
 */
export function forbidExit(): (status: number) => never {
  const exit = process.exit.bind(process);
  process.exit = (status) => {
    throw new Error(`it called process.exit(${String(status ?? '')}).`);
  };
  return exit;
}
