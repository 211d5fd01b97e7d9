import type { Vec3 } from '@scenewise/sdk';
import { DirectionalLight, Group, HemisphereLight, PerspectiveCamera, Raycaster } from 'three';
import { Scene, Vector2, Vector3, WebGLRenderer } from 'three';
import type { Box3, Object3D, Ray } from 'three';
import { OrbitControls } from 'three/addons/controls/OrbitControls.js';
import { CSS2DRenderer } from 'three/addons/renderers/CSS2DRenderer.js';
import { arrows, isShortcut } from '../ui/arrows.js';
import { separateTags } from './separate-tags.js';
import { dispose } from './shapes.js';

/** The share of the picture that what is framed may fill. */
const filled = 0.95;
const keyTurn = Math.PI / 24;
const keyZoom: Partial<Record<string, number>> = { '+': 0.85, '=': 0.85, '-': 1 / 0.85 };

/** A 3D picture with z up, made of named layers. It is drawn only when something has changed. */
export class Stage {
  readonly host: HTMLElement;
  readonly #camera = new PerspectiveCamera(35);
  readonly #renderer = new WebGLRenderer({ antialias: true, alpha: true });
  readonly #labels = new CSS2DRenderer();
  readonly #scene = new Scene();
  readonly #layers = new Map<string, Group>();
  readonly #retired: Object3D[] = [];
  readonly #controls: OrbitControls;
  readonly #observer = new ResizeObserver(() => this.#resize());
  /** Frames the picture anew. A resize does so too, until the user has moved the camera. */
  #home?: () => void;
  #bounds?: () => Box3;
  #moved = false;
  #request = 0;

  constructor(host: HTMLElement) {
    this.host = host;
    this.#camera.up.set(0, 0, 1);
    const sun = new DirectionalLight('white', 1.5);
    sun.position.set(-1, -2, 3);
    const sky = new HemisphereLight('white', 'grey', 1.9);
    sky.position.set(0, 0, 1);
    this.#scene.add(sun, sky);
    this.#labels.domElement.className = 'labels';
    host.append(this.#renderer.domElement, this.#labels.domElement);
    this.#controls = new OrbitControls(this.#camera, this.#renderer.domElement);
    this.#controls.addEventListener('change', () => this.#redraw());
    this.#controls.addEventListener('start', () => (this.#moved = true));
    host.addEventListener('keydown', (event) => this.#steer(event));
    this.#observer.observe(host);
  }

  /** Replaces what a layer holds. */
  set(name: string, objects: readonly Object3D[]): void {
    const [old, layer] = [this.#layers.get(name), new Group()];
    for (const object of objects) layer.add(object);
    this.#layers.set(name, layer);
    this.#scene.add(layer);
    if (old) this.#retired.push(old.removeFromParent());
    this.#redraw();
  }

  /** Shows all of `bounds`, from the direction of `side`. Home and a resize ask for them anew. */
  frame(bounds: Box3 | (() => Box3), side: Vector3): void {
    this.#bounds = typeof bounds === 'function' ? bounds : () => bounds;
    this.#home = () => {
      this.#fit(side);
      this.#moved = false;
    };
    this.#home();
  }

  /** Leaves the camera alone if it shows all of `places`. Otherwise it backs off, and keeps its direction. */
  reveal(places: readonly Vec3[]): void {
    const camera = this.#camera;
    camera.updateMatrixWorld();
    const isShown = (place: Vec3): boolean => {
      const { x, y, z } = new Vector3(...place).project(camera);
      return Math.max(Math.abs(x), Math.abs(y)) <= filled && Math.abs(z) <= 1;
    };
    if (!places.every(isShown)) this.#fit(camera.position.clone().sub(this.#controls.target));
  }

  #fit(side: Vector3): void {
    const [camera, bounds] = [this.#camera, this.#bounds?.()];
    if (!bounds) return;
    const center = bounds.getCenter(new Vector3());
    camera.position.copy(side).add(center);
    camera.lookAt(center);
    const reach = distanceToFit(camera, bounds);
    camera.position.copy(side).setLength(reach).add(center);
    [camera.near, camera.far] = [reach / 100, reach * 100];
    camera.updateProjectionMatrix();
    this.#controls.target.copy(center);
    this.#controls.update();
  }

  /** The ray under the pointer. */
  rayAt({ clientX, clientY }: PointerEvent): Ray {
    const { left, top, width, height } = this.host.getBoundingClientRect();
    const [x, y] = [(clientX - left) / width, (clientY - top) / height];
    const caster = new Raycaster();
    caster.setFromCamera(new Vector2(2 * x - 1, 1 - 2 * y), this.#camera);
    return caster.ray;
  }

  dispose(): void {
    cancelAnimationFrame(this.#request);
    this.#observer.disconnect();
    this.#controls.dispose();
    this.#renderer.dispose();
    this.#renderer.forceContextLoss();
  }

  #steer(event: KeyboardEvent): void {
    if (event.defaultPrevented || isShortcut(event)) return;
    const [arrow, zoom] = [arrows[event.key], keyZoom[event.key]];
    if (event.key === 'Home') this.#home?.();
    else if (arrow) {
      this.#controls.rotateLeft(-keyTurn * arrow[0]);
      this.#controls.rotateUp(keyTurn * arrow[1]);
    } else if (zoom) this.#controls.dollyIn(zoom);
    else return;
    this.#moved = event.key !== 'Home';
    event.preventDefault();
  }

  #resize(): void {
    const { clientWidth: width, clientHeight: height } = this.host;
    if (width === 0 || height === 0) return;
    this.#camera.aspect = width / height;
    this.#camera.updateProjectionMatrix();
    this.#renderer.setPixelRatio(devicePixelRatio);
    this.#renderer.setSize(width, height);
    this.#labels.setSize(width, height);
    if (!this.#moved) this.#home?.();
    this.#draw();
  }

  #redraw(): void {
    this.#request ||= requestAnimationFrame(() => {
      this.#request = 0;
      this.#draw();
    });
  }

  #draw(): void {
    this.#renderer.render(this.#scene, this.#camera);
    this.#labels.render(this.#scene, this.#camera);
    // Only now that new layers use the same shaders, or those would be compiled again and again.
    this.#retired.splice(0).forEach(dispose);
    separateTags(this.#labels.domElement);
  }
}

/** How far from the middle of `bounds` a camera that is turned like this one sees every corner. */
function distanceToFit({ fov, aspect, quaternion }: PerspectiveCamera, bounds: Box3): number {
  const slope = filled * Math.tan((fov * Math.PI) / 360);
  const half = bounds.getSize(new Vector3()).divideScalar(2);
  const distances = [0, 1, 2, 3, 4, 5, 6, 7].map((corner) => {
    const signs = new Vector3(...[1, 2, 4].map((bit) => (corner & bit ? 1 : -1)));
    const { x, y, z } = signs.multiply(half).applyQuaternion(quaternion.clone().invert());
    return z + Math.max(Math.abs(x) / aspect, Math.abs(y)) / slope;
  });
  return Math.max(...distances);
}
