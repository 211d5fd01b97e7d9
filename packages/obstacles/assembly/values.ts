// The values of `Label` and `Relief` in @scenewise/plugin-api.

export enum Label {
  unknown,
  ground,
  obstacle,
  drop,
}

export enum Relief {
  none,
  flat,
  foot,
  low,
  high,
}
