export * from './arrays';
export * from './lanes';
