import { Plane, Vector3 } from 'three';
import type { Stage } from '../three/stage.js';
import { moveByKey, shift, turn } from './moves.js';
import { pieces, select } from './state.js';

const radiansPerPixel = 0.012;
/** How far from an object's centre it can be grabbed, as an angle at the camera. */
const grabRadians = 0.04;

/** Lets the pointer slide an object on its level, or turn it while Shift is held. */
export function enableDragging(stage: Stage): void {
  const { host } = stage;
  let drag: { index: number; last: PointerEvent } | undefined;

  const grab = (event: PointerEvent): void => {
    const index = event.button === 0 ? pieceUnder(stage, event) : undefined;
    select(index);
    if (index === undefined) return;
    // The camera's controls must not see this press.
    event.stopPropagation();
    host.setPointerCapture(event.pointerId);
    drag = { index, last: event };
  };
  host.addEventListener('pointerdown', grab, { capture: true });
  host.addEventListener('lostpointercapture', () => (drag = undefined));
  host.addEventListener('keydown', moveByKey, { capture: true });
  host.addEventListener('pointermove', (event) => {
    host.classList.toggle('grabbing', (drag?.index ?? pieceUnder(stage, event)) !== undefined);
    if (!drag) return;
    const { index, last } = drag;
    drag.last = event;
    const level = new Plane(new Vector3(0, 0, 1), -pieces.value[index].position[2]);
    const [from, to] = [last, event].map((at) =>
      stage.rayAt(at).intersectPlane(level, new Vector3()),
    );
    if (event.shiftKey) turn(index, radiansPerPixel * (event.clientX - last.clientX));
    else if (from && to) shift(index, [to.x - from.x, to.y - from.y, 0]);
  });
}

function pieceUnder(stage: Stage, event: PointerEvent): number | undefined {
  const ray = stage.rayAt(event);
  const angles = pieces.value.map(({ position, size = [0, 0, 0] }) => {
    const toPiece = new Vector3(...position).sub(ray.origin);
    const reach = Math.max(grabRadians, Math.max(...size) / 2 / toPiece.length());
    const angle = toPiece.angleTo(ray.direction);
    return angle <= reach ? angle : Infinity;
  });
  const least = Math.min(...angles);
  return least < Infinity ? angles.indexOf(least) : undefined;
}
