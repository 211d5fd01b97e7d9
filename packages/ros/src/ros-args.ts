/** Parts a command line into the program's own arguments and those between `--ros-args` and `--`. */
export function splitRosArgs(args: readonly string[]): { own: string[]; rosArgs: string[] } {
  const parts = { own: new Array<string>(), rosArgs: new Array<string>() };
  let isRos = false;
  for (const arg of args) {
    if (arg === '--ros-args') isRos = true;
    else if (isRos && arg === '--') isRos = false;
    else parts[isRos ? 'rosArgs' : 'own'].push(arg);
  }
  return parts;
}
