import initSqlJs from 'sql.js';
import { describe, expect, test } from 'vitest';
import { readObservations, readRecording } from './read.js';

const bytes = (text) => new TextEncoder().encode(text);
const read = (text) => readRecording(bytes(text));
const cup = { type: 'Cup', id: '007', position: [0.1, -0.25, 1], orientation: [0, 0, 0.6, 0.8] };
const plate = { type: 'Teller; "tief"', id: '', position: [0, 0.5, 1], orientation: [0, 0, 0, 1] };
const steps = [
  { scene: 'Frühstück', time: 0.5, objects: [cup, plate] },
  { scene: 'Frühstück', time: 1, objects: [cup] },
];
const lines = steps.map((step) => JSON.stringify(step));

describe('JSON', () => {
  test.each([
    ['lines', lines.join('\n')],
    ['lines from Windows, with a mark and blank lines', `\uFEFF${lines.join('\r\n\r\n')}\r\n`],
    ['a list', JSON.stringify(steps)],
    ['an indented list', JSON.stringify(steps, null, 2)],
    [
      'unknown keys and nulls',
      lines.join('\n').replaceAll('"type"', '"colour":1,"score":null,"type"'),
    ],
    [
      'keyed vectors',
      lines.join('\n').replaceAll('[0,0,0.6,0.8]', '{"w":0.8,"x":0,"y":0,"z":0.6}'),
    ],
  ])('%s', async (_, text) => expect(await read(text)).toEqual(steps));

  test('one indented observation, with a numeric id and no orientation', async () => {
    const text = JSON.stringify(
      { frameId: 'map', objects: [{ id: 7, position: [1, 2, 3] }] },
      null,
      2,
    );
    expect(await readObservations(bytes(text))).toEqual([
      { frameId: 'map', objects: [{ type: '', id: '7', position: [1, 2, 3] }] },
    ]);
  });

  test.each([
    [' \n', 'The file is empty'],
    ['[]', 'holds no steps'],
    [`${lines[0]}\n${lines[1].slice(0, 60)}\n`, 'line 2: The JSON ends early'],
    [`${lines[0].slice(0, 60)}\n${lines[1]}`, 'line 1: The JSON ends early'],
    [lines[0].replace('0.1', 'NaN'), 'line 1: It holds NaN'],
    [lines[0].replace('0.1', 'null'), 'line 1: objects[0]: position is [null,-0.25,1]'],
    [
      `\n${lines[1].replace('0.6,0.8', '0,0')}`,
      'line 2: objects[0]: orientation [0,0,0,0] has length 0',
    ],
    [lines[1].replace('"scene"', '"name"'), 'line 1: scene is missing'],
    [lines[1].replace('"orientation"', '"quat"'), 'objects[0] has no orientation'],
    [lines[1].replace('"orientation"', '"rotation"'), 'must be a 3×3 rotation matrix'],
  ])('is refused with its cause (%#)', (text, message) =>
    expect(read(text)).rejects.toThrow(message),
  );
});

describe('CSV', () => {
  const rows = [
    ['scene', 'time', 'type', 'id', 'x', 'y', 'z', 'qx', 'qy', 'qz', 'qw'],
    ...steps.flatMap(({ scene, time, objects }) =>
      objects.map((o) => [scene, time, o.type, o.id, ...o.position, ...o.orientation]),
    ),
  ];
  const cell = (value) => (/[",;]/.test(value) ? `"${value.replaceAll('"', '""')}"` : value);
  const csv = (table = rows, separator = ',', mark = '.') =>
    table
      .map((row) => row.map((value) => cell(String(value).replace('.', mark))).join(separator))
      .join('\n');
  const titled = (change) => csv([rows[0].map(change), ...rows.slice(1)]);

  test.each([
    ['commas', csv()],
    ['tabs', csv(rows, '\t')],
    ['semicolons and decimal commas', csv(rows, ';', ',')],
    ['quoted decimal commas', csv(rows, ',', ',')],
    ['capitals and spaces', titled((title) => ` ${title.toUpperCase()} `)],
    [
      'ROS field names',
      titled((title) => title.replace(/^q/, 'orientation.').replace(/^([xyz])$/, 'position.$1')),
    ],
    ['columns backward, so w first', csv(rows.map((row) => row.toReversed()))],
    ['steps out of order', csv([rows[0], rows[3], rows[1], rows[2]])],
    [
      'a mark, a title, and empty rows',
      `\uFEFFPoses, day 1\r\n\r\n${csv().replaceAll('\n', '\r\n,,,\r\n')}\r\n`,
    ],
    ['mixed line ends, and accents saved apart', csv().replace('\n', '\r\n').normalize('NFD')],
    ['two files joined', `${csv(rows.slice(0, 3))}\n${csv([rows[0], rows[3]])}`],
  ])('%s', async (_, text) => expect(await read(text)).toEqual(steps));

  test('a long file with decimal commas loses no row', async () => {
    const times = Array.from({ length: 3000 }, (_, time) => time);
    const recording = await read(
      csv([rows[0], ...times.map((time) => rows[2].with(1, time))], ';', ','),
    );
    expect(recording).toEqual(
      times.map((time) => ({ scene: 'Frühstück', time, objects: [plate] })),
    );
  });

  test('a unit in the header is applied', async () => {
    const [{ objects }] = await readObservations(bytes('x (mm),y [cm],z\n100,25,1'));
    expect(objects).toEqual([{ type: '', id: '', position: [0.1, 0.25, 1] }]);
  });

  test('a BOP result keeps the points in its lists when a spreadsheet saves it with commas', async () => {
    const text = 'scene_id;im_id;obj_id;score;R;t\r\n1;2;5;0,75;1.0 0 0 0 1 0 0 0 1;62.5 0 0\r\n';
    expect((await read(text))[0].objects).toMatchObject([
      { score: 0.75, position: [0.0625, 0, 0] },
    ]);
  });

  test('a BOP result is in millimetres and row by row, and its time is no time', async () => {
    const text =
      'scene_id,im_id,obj_id,score,R,t,time\n48,9,5,0.5,1 0 0 0 1 0 0 0 1,0 0 0,3.2\n48,2,5,0.75,0 -1 0 1 0 0 0 0 1,500 0 1000,9.1';
    const [first, second] = await read(text);
    const half = expect.closeTo(Math.SQRT1_2, 12);
    expect(first).toEqual({
      scene: '48',
      step: 2,
      objects: [
        { type: '5', id: '', score: 0.75, position: [0.5, 0, 1], orientation: [0, 0, half, half] },
      ],
    });
    expect(second.step).toBe(9);
  });

  test.each([
    [
      titled((title, index) => (index > 6 ? `q${index - 7}` : title)),
      'needs the four columns qx, qy, qz and qw',
    ],
    [titled((title) => title.replace('time', 'when')), 'needs a column "time" or "step"'],
    [titled((title) => title.replace('id', 'X')), '"X" appears twice'],
    [csv().replace('0.6,0.8', '0,2'), 'row 2: orientation [0,0,0,2] has length 2'],
    [csv().replace('-0.25', 'NaN'), 'row 2: y is "NaN"'],
    [csv().replace('-0.25', '0x10'), 'row 2: y is "0x10"'],
    [csv().replace('-0.25', ''), 'row 2: y is empty'],
    [csv().replace('-0.25', '"1,250"'), 'row 2: y is "1,250", but earlier numbers have "."'],
    [csv().replace('-0.25', '-0,25'), 'row 2: It has 12 cells'],
    ['just some words', 'It starts with "just some words"'],
  ])('is refused with its cause (%#)', (text, message) =>
    expect(read(text)).rejects.toThrow(message),
  );
});

describe('SQLite', async () => {
  const { Database } = await initSqlJs();
  const database = (sql) => new Database().run(sql).export();
  const sets = `CREATE TABLE recorded_patterns (id, name); INSERT INTO recorded_patterns VALUES (4, 'tea');
                CREATE TABLE recorded_sets (id, patternId); INSERT INTO recorded_sets VALUES (9, 4), (3, 4);`;
  const older = `${sets} CREATE TABLE recorded_objects (id, type, observedId TEXT, setId, px, py, pz, qw, qx, qy, qz);
                 INSERT INTO recorded_objects VALUES (1, 'Cup', '007', 9, 0.1, -0.25, 1, 0.8, 0, 0, 0.6);`;
  const newer = `${sets} CREATE TABLE recorded_objects (id, type, observedId TEXT); INSERT INTO recorded_objects VALUES (5, 'Cup', '007');
                 CREATE TABLE recorded_poses (id, objectId, setId, px, py, pz, qw, qx, qy, qz);
                 INSERT INTO recorded_poses VALUES (1, 5, 9, 0.1, -0.25, 1, 0.8, 0, 0, 0.6);`;

  test.each([older, newer])('both layouts give steps in order of id (%#)', async (sql) => {
    expect(await readRecording(database(sql))).toEqual([
      { scene: 'tea', objects: [] },
      { scene: 'tea', objects: [cup] },
    ]);
  });

  test.each([
    [
      database('CREATE TABLE customers (id)'),
      'no table recorded_patterns. Its tables are: customers.',
    ],
    [database(newer).slice(0, 6000), 'truncated'],
    [database(newer.replace('0.1,', 'NULL,')), 'recorded_poses row 1: position is [null'],
  ])('is refused with its cause (%#)', (file, message) =>
    expect(readRecording(file)).rejects.toThrow(message),
  );
});

test("a rotation matrix and OpenCV's vector give the same orientation as a quaternion", async () => {
  const turns = [{ rotation: [[0, -1, 0], [1, 0, 0], [0, 0, 1]] }, { rvec: [[0], [0], [Math.PI / 2]] }]; // prettier-ignore
  const objects = turns.map((turn) => ({ type: 'Cup', position: [0, 0, 0], ...turn }));
  const [step] = await read(JSON.stringify({ scene: 'tea', objects }));
  const quarter = [0, 0, Math.SQRT1_2, Math.SQRT1_2].map((part) => expect.closeTo(part, 9));
  expect(step.objects.map(({ orientation }) => orientation)).toEqual([quarter, quarter]);
});
