import './reflect.js';
import { isRecord, quote, ScenewiseError, within } from '@scenewise/errors';
import { extensionPoints } from '@scenewise/plugin-api';
import type { Configured, Extension, ExtensionPoint, Need } from '@scenewise/plugin-api';
import { callPlugin } from '@scenewise/plugin-api/host';
import { container as rootContainer } from 'tsyringe';
import type { DependencyContainer } from 'tsyringe';
import { checkOptions } from './check-options.js';
import { serviceMakers } from './services.js';
import type { Surroundings } from './services.js';

/** What is being built, with its options, and what asked for it. */
interface Request {
  point: ExtensionPoint;
  name: string;
  options: unknown;
  askedBy: Request | undefined;
}

/** Gives the full name for a name that a user or a plugin wrote. */
type NameOf = (point: ExtensionPoint, name: string) => string;

/** Needs that nest more deeply than this never end. */
const deepest = 16;

const tokenOf = (...parts: string[]): symbol => Symbol.for(['scenewise', ...parts].join('.'));
const [requestToken, surroundingsToken] = [tokenOf('request'), tokenOf('surroundings')];

/**
 * Builds extensions with all that they need. Each extension and each service is a factory in a
 * tsyringe container, and each request resolves in a child that holds its options.
 */
export class Wiring {
  readonly #container = rootContainer.createChildContainer();
  readonly #nameOf: NameOf;

  constructor(nameOf: NameOf) {
    this.#nameOf = nameOf;
    for (const [service, make] of Object.entries(serviceMakers)) {
      this.#container.register(tokenOf('services', service), {
        useFactory: (scope) =>
          make(scope.resolve<Request>(requestToken).name, scope.resolve(surroundingsToken)),
      });
    }
  }

  register(point: ExtensionPoint, name: string, extension: Extension<unknown>): void {
    this.#container.register(tokenOf(point, name), {
      useFactory: (scope) => this.#make(extension, scope),
    });
  }

  build(need: Need, surroundings: Surroundings): Configured<unknown> {
    const scope = this.#container.createChildContainer();
    scope.registerInstance(surroundingsToken, surroundings);
    return this.#resolve(need, scope, undefined);
  }

  #resolve(
    { point, name: given, options = {} }: Need,
    parent: DependencyContainer,
    askedBy: Request | undefined,
  ): Configured<unknown> {
    const name = this.#nameOf(point, given);
    const request = { point, name, options, askedBy };
    refuseCircle(request);
    const scope = parent.createChildContainer().registerInstance(requestToken, request);
    return scope.resolve(tokenOf(point, name));
  }

  #make(extension: Extension<unknown>, scope: DependencyContainer): Configured<unknown> {
    const request = scope.resolve<Request>(requestToken);
    const { point, name } = request;
    const options = checkOptions(name, extension, request.options);
    const given = Object.entries(needsOf(name, extension, options)).map(
      ([key, need]): [string, unknown] => [
        key,
        typeof need === 'string'
          ? scope.resolve(tokenOf('services', need))
          : within(
              `${quote(name)} needs ${quote(need.name)}`,
              () => this.#resolve(need, scope, request).product,
            ),
      ],
    );
    const methods = extensionPoints[point].methods as readonly string[];
    const product = callPlugin(name, {
      call: () => extension.create(options, Object.fromEntries(given)),
      input: () => `create(${quote(options)})`,
      expected: `an object with a ${methods.map(quote).join(' and a ')} method`,
      accepts: (made) =>
        isRecord(made) && methods.every((method) => typeof made[method] === 'function'),
    });
    return { name, options, product };
  }
}

function needsOf(
  name: string,
  { needs = {} }: Extension<unknown>,
  options: unknown,
): Record<string, Need | string> {
  const isNeed = (need: unknown): boolean =>
    typeof need === 'string'
      ? Object.hasOwn(serviceMakers, need)
      : isRecord(need) &&
        Object.hasOwn(extensionPoints, String(need.point)) &&
        typeof need.name === 'string';
  const [services, points] = [serviceMakers, extensionPoints].map((table) =>
    Object.keys(table).join(', '),
  );
  return callPlugin(name, {
    call: () => (typeof needs === 'function' ? needs(options) : needs),
    input: () => 'its needs',
    expected: `an object whose values are each a service (${services}) or { point, name, options } with one of the points ${points}`,
    accepts: (declared) => isRecord(declared) && Object.values(declared).every(isNeed),
  });
}

/** An extension may wrap itself with other options, since its needs can depend on them. */
function refuseCircle(request: Request): void {
  const keyOf = ({ point, name, options }: Request): string =>
    JSON.stringify([point, name, options]);
  const names = [request.name];
  for (let earlier = request.askedBy; earlier; earlier = earlier.askedBy) {
    names.unshift(earlier.name);
    if (keyOf(earlier) !== keyOf(request) && names.length <= deepest) continue;
    throw new ScenewiseError('invalid-plugin', `The needs form a circle: ${names.join(' → ')}.`);
  }
}
