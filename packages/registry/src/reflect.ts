// tsyringe needs this polyfill first, even without decorators. It is CommonJS, which bundlers run
// only with the body of the module that imports it, so it has a module of its own.
import 'reflect-metadata';
