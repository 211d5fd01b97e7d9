import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import type { Analysis } from '../../worker/obstacles/analysis.js';
import { labelKeys } from '../palette.js';
import { arrows, isShortcut } from '../ui/arrows.js';
import { Choices, Slider } from '../ui/inputs.js';
import { Legend } from '../ui/legend.js';
import { imageOf, imageOfLabels, Pixels } from '../ui/pixels.js';
import { brush, brushes, brushRadius, brushSize, stroke, zoom } from './brush.js';
import type { Spot } from './brush.js';
import { paint } from './labelling.js';
import { labels as kept } from './state.js';

/** The range in grey, with the labels over it and a brush for pointer and keyboard. */
export function Painter({ result }: { result: Analysis }): VNode {
  const { width, height, greys } = result;
  const cursor = useSignal<Spot>([width / 2, height / 2]);
  /** The labels while a stroke is under way. */
  const wet = useSignal<Uint8Array>();
  const [sheet, tip] = [useRef<SVGSVGElement>(null), useRef<SVGCircleElement>(null)];
  const blank = useMemo(() => new Uint8Array(width * height), [width, height]);
  const current = (): Uint8Array =>
    wet.value ?? (kept.value?.length === blank.length ? kept.value : blank);
  const image = useMemo(() => imageOfLabels(result, current(), true), [current()]);
  const backdrop = useMemo(
    () => imageOf(result, (at) => [greys[at], greys[at], greys[at]]),
    [greys],
  );
  const radius = brushRadius(width);

  const reveal = (place: ScrollLogicalPosition): void =>
    tip.current?.scrollIntoView({ block: place, inline: place });
  useLayoutEffect(() => (zoom.value > 1 ? reveal('center') : undefined), [zoom.value]);

  const moveTo = (spot: Spot, paints: boolean): void => {
    if (paints) wet.value = stroke(current(), width, cursor.value, spot);
    cursor.value = spot;
  };
  const lift = (): void => {
    if (wet.value) paint(wet.value);
    wet.value = undefined;
  };
  const spotOf = ({ clientX, clientY }: PointerEvent): Spot => {
    const sheetFromScreen = sheet.current?.getScreenCTM()?.inverse();
    const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(sheetFromScreen);
    return [x, y];
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    const [right, up] = arrows[event.key] ?? [0, 0];
    if (isShortcut(event) || !(right || up || event.key === ' ')) return;
    event.preventDefault();
    const [x, y] = [cursor.value[0] + right * radius, cursor.value[1] - up * radius];
    const paints = event.shiftKey || event.key === ' ';
    moveTo([Math.min(Math.max(x, 0), width), Math.min(Math.max(y, 0), height)], paints);
    lift();
    requestAnimationFrame(() => reveal('nearest'));
  };

  return (
    <figure>
      <Brushes mask={result.mask} />
      <div class="easel zoomable">
        <div
          class="painting"
          style={{ width: `${100 * zoom.value}%`, height: `${100 * zoom.value}%` }}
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
          onPointerMove={(event) => moveTo(spotOf(event), wet.value !== undefined)}
          onPointerUp={lift}
          onPointerCancel={lift}
        >
          <Pixels image={backdrop} label="Range" />
          <Pixels image={image} label="Painted labels" class="overlay" />
          <svg ref={sheet} viewBox={`0 0 ${width} ${height}`} aria-hidden="true">
            <circle ref={tip} cx={cursor.value[0]} cy={cursor.value[1]} r={radius} />
          </svg>
        </div>
      </div>
      <Legend keys={[...labelKeys.slice(1, 3), { name: 'Not judged', colour: 'grey' }]} />
    </figure>
  );
}

function Brushes({ mask }: { mask: Uint8Array }): VNode {
  const paintable = (label: number): number => (label < brushes.length ? label : 0);
  return (
    <div class="brushes">
      <Choices
        label="Brush"
        options={[...brushes.slice(1), brushes[0]]}
        value={brushes[brush.value]}
        onChange={(name) => (brush.value = brushes.indexOf(name))}
      />
      <Slider
        label="Size"
        min={1}
        max={30}
        value={brushSize.value}
        shown={String(brushSize.value)}
        onChange={(size) => (brushSize.value = size)}
      />
      <Slider
        label="Zoom"
        min={1}
        max={8}
        value={zoom.value}
        shown={`${zoom.value}×`}
        onChange={(times) => (zoom.value = times)}
      />
      <div class="choices">
        <button onClick={() => paint(mask.map(paintable))}>Copy the mask</button>
        <button onClick={() => paint(new Uint8Array(mask.length))}>Clear</button>
      </div>
    </div>
  );
}
