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
  const zoom = (factor: number): void => void (camera.value = zoomed(camera.value, factor));
  return (
    <div class="buttons zoom">
      {children}
      <Control
        label="Zoom in"
        does="So do the wheel, a pinch and the + key."
        onPress={() => zoom(1 / ZOOM_STEP)}
      >
        +
      </Control>
      <Control
        label="Zoom out"
        does="So do the wheel, a pinch and the − key."
        onPress={() => zoom(ZOOM_STEP)}
      >
        −
      </Control>
      <Control
        label="Fit"
        does="Centres on the ship, and shows every track."
        onPress={() => (camera.value = fitted())}
      />
    </div>
  );
}
