import type { Signal } from '@preact/signals';
import type { ComponentChildren, JSX } from 'preact';
import { Control } from '../ui/control.js';
import { zoomed, type Camera } from './camera.js';
import { ZOOM_STEP } from './navigate.js';

export function ZoomButtons({
  camera,
  fitted,
  children,
}: {
  camera: Signal<Camera>;
  fitted: () => Camera;
  children?: ComponentChildren;
}): JSX.Element {
  const zoomButton = (label: string, key: string, factor: number): JSX.Element => (
    <Control
      label={label}
      does={`So do the wheel, a pinch and the ${key} key.`}
      onPress={() => (camera.value = zoomed(camera.value, factor))}
    >
      {key}
    </Control>
  );
  return (
    <div class="buttons zoom">
      {children}
      {zoomButton('Zoom in', '+', 1 / ZOOM_STEP)}
      {zoomButton('Zoom out', '−', ZOOM_STEP)}
      <Control
        label="Fit"
        does="Centres on the ship, and shows every track."
        onPress={() => (camera.value = fitted())}
      />
    </div>
  );
}
