import { effect, useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import WebGL from 'three/addons/capabilities/WebGL.js';
import { Placeholder } from '../ui/status.js';
import { Stage } from './stage.js';

/** Each of the functions that it returns is run again whenever a signal that it read changes. */
export type Layers = (stage: Stage) => (() => void)[];

export function Viewport(props: { label: string; hint?: string; layers: Layers }): VNode {
  const { label, hint = 'Drag or arrow keys: orbit · Wheel or + −: zoom · Home: reset' } = props;
  const host = useRef<HTMLDivElement>(null);
  const possible = useSignal(true);
  useEffect(() => {
    possible.value = WebGL.isWebGL2Available();
    if (!host.current || !possible.value) return undefined;
    const stage = new Stage(host.current);
    const stops = props.layers(stage).map((layer) => effect(layer));
    return () => {
      for (const stop of stops) stop();
      stage.dispose();
    };
  }, []);

  return possible.value ? (
    <div class="viewport">
      <div ref={host} class="stage" role="application" aria-label={label} tabIndex={0} />
      <p class="hint">{hint}</p>
    </div>
  ) : (
    <Placeholder title="No 3D picture">
      <p>This browser has WebGL 2 turned off. Everything else works.</p>
    </Placeholder>
  );
}
