import type { Pose, Vec3 } from '@scenewise/sdk';
import { BoxGeometry, BufferAttribute, BufferGeometry, EdgesGeometry, GridHelper } from 'three';
import { InstancedMesh, LineBasicMaterial, LineSegments, Mesh, MeshLambertMaterial } from 'three';
import {
  ConeGeometry,
  DoubleSide,
  Group,
  MeshBasicMaterial,
  Points,
  PointsMaterial,
  Vector3,
} from 'three';
import type { Box3, Object3D } from 'three';
import { Line2 } from 'three/addons/lines/Line2.js';
import { LineGeometry } from 'three/addons/lines/LineGeometry.js';
import { LineMaterial } from 'three/addons/lines/LineMaterial.js';
import { CSS2DObject } from 'three/addons/renderers/CSS2DRenderer.js';
import { colours } from '../palette.js';

/** x, y, z, x, ... */
type Coordinates = Float32Array | readonly number[];

function geometryOf(coordinates: Coordinates): BufferGeometry {
  const positions = new BufferAttribute(new Float32Array(coordinates), 3);
  return new BufferGeometry().setAttribute('position', positions);
}

/** One line between each two points. */
export function segments(ends: Coordinates, color: string, opacity = 1): Object3D {
  const material = new LineBasicMaterial({ color, opacity, transparent: true, depthWrite: false });
  return new LineSegments(geometryOf(ends), material);
}

/** One line through all points, wider than WebGL's own. */
export function ribbon(coordinates: number[], color: string, pixels: number): Object3D {
  if (coordinates.length < 6) return new Group();
  const geometry = new LineGeometry().setPositions(coordinates);
  return new Line2(geometry, new LineMaterial({ color, linewidth: pixels }));
}

export function dots(coordinates: Coordinates, color: string, pixels: number): Object3D {
  const material = new PointsMaterial({ color, size: pixels, sizeAttenuation: false });
  return new Points(geometryOf(coordinates), material);
}

export function solid(geometry: BufferGeometry, color: string, opacity = 1): Object3D {
  const clear = opacity < 1;
  return new Mesh(
    geometry,
    new MeshLambertMaterial({ color, opacity, transparent: clear, depthWrite: !clear }),
  );
}

/** A shaft with a head of that length, or a shorter one where the way is short. */
export function arrow(from: Vec3, to: Vec3, color: string, head: number): Object3D {
  const way = new Vector3(...to).sub(new Vector3(...from));
  const length = Math.min(head, way.length());
  const cone = new ConeGeometry(length / 3, length).translate(0, -length / 2, 0);
  const tip = posed(solid(cone, color), { position: to });
  tip.quaternion.setFromUnitVectors(new Vector3(0, 1, 0), way.normalize());
  return new Group().add(ribbon([...from, ...to], color, 3), tip);
}

/** Flat triangles, each of three points, that are seen from both sides. */
export function sheet(corners: Coordinates, color: string, opacity: number): Object3D {
  const look = { color, opacity, transparent: true, depthWrite: false, side: DoubleSide };
  return new Mesh(geometryOf(corners), new MeshBasicMaterial(look));
}

/** The edges of a box round the origin. */
export function outline(size: Vec3, color: string, opacity = 1): Object3D {
  const edges = new EdgesGeometry(new BoxGeometry(...size));
  return segments(edges.getAttribute('position').array as Float32Array, color, opacity);
}

/** Text that stays upright and sharp. It is never read as markup. */
export function tag(text: string, position: Vec3, style = ''): Object3D {
  const element = document.createElement('span');
  element.className = `tag ${style}`;
  element.textContent = text;
  const object = new CSS2DObject(element);
  object.center.set(0.5, 1.25);
  return posed(object, { position });
}

export function posed(object: Object3D, pose: Pick<Pose, 'position'> & Partial<Pose>): Object3D {
  object.position.set(...pose.position);
  if (pose.orientation) object.quaternion.set(...pose.orientation);
  return object;
}

/** A level grid under `bounds`, at height `z`. */
export function floorGrid(bounds: Box3, z: number, spacing: number): Object3D {
  const { x: length, y: width } = bounds.getSize(new Vector3());
  const cells = 2 * Math.ceil(Math.max(length, width) / spacing / 2 + 1);
  const grid = new GridHelper(cells * spacing, cells, colours.slate, colours.slate);
  bounds.getCenter(grid.position).divideScalar(spacing).round().multiplyScalar(spacing).setZ(z);
  return grid.rotateX(Math.PI / 2);
}

/** Frees what an object and its children hold on the graphics card and in the page. */
export function dispose(root: Object3D): void {
  root.traverse((object) => {
    const { geometry, material } = object as Partial<Mesh<BufferGeometry, MeshBasicMaterial>>;
    geometry?.dispose();
    material?.map?.dispose();
    material?.dispose();
    if (object instanceof InstancedMesh) object.dispose();
    if (object instanceof CSS2DObject) object.element.remove();
  });
}
