import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { useMemo, useRef } from 'preact/hooks';
import type { Analysis } from '../../worker/obstacles/analysis.js';
import { labelKeys } from '../palette.js';
import { ARROWS, isShortcut } from '../ui/arrows.js';
import { Legend } from '../ui/legend.js';
import { imageOfLabels, Pixels } from '../ui/pixels.js';
import { brushRadius, stroke } from './brush.js';
import type { Spot } from './brush.js';
import { SlideImage, slides } from './stages.js';
import { frame, keepLabels, previewLabels } from './state.js';

/** The range in grey, with the labels over it and a brush for pointer and keyboard. */
export function Painter({ size, labels }: { size: Analysis; labels: Uint8Array }): VNode {
  const { width, height } = size;
  const cursor = useSignal<Spot>([width / 2, height / 2]);
  const sheet = useRef<SVGSVGElement>(null);
  const radius = brushRadius(width);
  const image = useMemo(() => imageOfLabels(size, labels, true), [labels]);

  const current = (): Uint8Array => frame.value?.labels ?? labels;
  const moveTo = (spot: Spot, paints: boolean): void => {
    if (paints) previewLabels(stroke(current(), width, cursor.value, spot));
    cursor.value = spot;
  };
  const spotOf = ({ clientX, clientY }: PointerEvent): Spot => {
    const sheetFromScreen = sheet.current?.getScreenCTM()?.inverse();
    const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(sheetFromScreen);
    return [x, y];
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    const [right, up] = ARROWS[event.key] ?? [0, 0];
    if (isShortcut(event) || !(right || up || event.key === ' ')) return;
    event.preventDefault();
    const [x, y] = [cursor.value[0] + right * radius, cursor.value[1] - up * radius];
    const paints = event.shiftKey || event.key === ' ';
    moveTo([Math.min(Math.max(x, 0), width), Math.min(Math.max(y, 0), height)], paints);
    if (paints) keepLabels(current());
  };

  return (
    <figure>
      <figcaption>
        <strong>Labels</strong> Drag, or use the arrow keys with Shift or Space.
      </figcaption>
      <div
        class="easel painting"
        role="application"
        aria-label="Labels"
        tabIndex={0}
        onKeyDown={onKeyDown}
        onPointerDown={(event) => {
          if (event.button !== 0) return;
          event.currentTarget.setPointerCapture(event.pointerId);
          cursor.value = spotOf(event);
          moveTo(cursor.value, true);
        }}
        onPointerMove={(event) =>
          moveTo(spotOf(event), event.currentTarget.hasPointerCapture(event.pointerId))
        }
        onPointerUp={() => keepLabels(current())}
      >
        <SlideImage slide={slides.value[0]} label="Range" />
        <Pixels image={image} label="Painted labels" class="overlay" />
        <svg ref={sheet} viewBox={`0 0 ${width} ${height}`} aria-hidden="true">
          <circle cx={cursor.value[0]} cy={cursor.value[1]} r={radius} />
        </svg>
      </div>
      <Legend keys={[...labelKeys.slice(1, 3), { name: 'Not judged', colour: 'grey' }]} />
    </figure>
  );
}
