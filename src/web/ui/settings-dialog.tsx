import type { Signal } from '@preact/signals';
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { formatPercent } from '../../math/format.js';
import { localVoices, playCue } from './audio.js';
import { BLIP } from './cue.js';
import { Dialog } from './dialog.js';
import { boundTo, nameOfKey, rebind, type Shortcut } from './key-bindings.js';
import {
  bindings,
  hasHighContrast,
  hasLetterKeys,
  isStill,
  pausesOnChoices,
  showsTips,
  speaks,
  textScale,
  volume,
} from './settings.js';
import './styles/settings-dialog.css';

const TEXT_SCALES = [1, 1.15, 1.3, 1.5, 2];

const Switch = ({
  of,
  label,
  note,
}: {
  of: Signal<boolean>;
  label: string;
  note?: string | false;
}): JSX.Element => (
  <label>
    <span>
      {label} {note && <small>{note}</small>}
    </span>
    <input
      type="checkbox"
      checked={of.value}
      onChange={({ currentTarget }) => (of.value = currentTarget.checked)}
    />
  </label>
);

function Binding({ shortcut, label }: Shortcut): JSX.Element {
  const [isListening, setListening] = useState(false);
  function listen(event: KeyboardEvent): void {
    const pressed = nameOfKey(event);
    if (!isListening || (!pressed && event.key !== 'Escape')) return;
    // Otherwise Escape would close the dialog as well.
    event.preventDefault();
    if (pressed) rebind(shortcut.replace('Shift+', ''), pressed);
    setListening(false);
  }
  return (
    <button
      type="button"
      class="binding"
      onClick={() => setListening(!isListening)}
      onKeyDown={listen}
      onBlur={() => setListening(false)}
    >
      {label} <kbd>{isListening ? 'press a key' : boundTo(shortcut)}</kbd>
    </button>
  );
}

export function SettingsDialog(props: { shortcuts?: readonly Shortcut[]; onClose: () => void }): JSX.Element {
  const { shortcuts = [], onClose } = props;
  const [hasVoices, setHasVoices] = useState(localVoices().length > 0);
  useEffect(() => {
    // A browser lists its voices some time after it is first asked.
    if ('speechSynthesis' in window)
      speechSynthesis.onvoiceschanged = () => setHasVoices(localVoices().length > 0);
  }, []);
  return (
    <Dialog label="Settings" onClose={onClose}>
      <div class="settings">
        <div>
          <h2>Sight</h2>
          <label>
            Text size
            <select
              value={textScale.value}
              onChange={({ currentTarget }) => (textScale.value = Number(currentTarget.value))}
            >
              {TEXT_SCALES.map((scale) => (
                <option key={scale} value={scale}>
                  {formatPercent(scale)}
                </option>
              ))}
            </select>
          </label>
          <Switch of={hasHighContrast} label="High contrast" />
          <Switch of={isStill} label="Reduce motion" />
          <Switch of={showsTips} label="Tips" />
          <h2>Sound</h2>
          <label>
            Volume
            <input
              type="range"
              min={0}
              max={1}
              step={0.1}
              value={volume.value}
              onInput={({ currentTarget }) => {
                volume.value = currentTarget.valueAsNumber;
                playCue({ name: 'sample', notes: BLIP, pan: 0, isSlight: false });
              }}
            />
          </label>
          <Switch
            of={speaks}
            label="Crew speech"
            note={!hasVoices && '(this device has no voices of its own)'}
          />
          <h2>Time</h2>
          <Switch of={pausesOnChoices} label="Pause on choices" />
        </div>
        <div>
          <h2>Keys</h2>
          <Switch of={hasLetterKeys} label="Letter and digit keys" />
          {shortcuts.length === 0 && <p class="faded">Keys can be changed during a mission.</p>}
          <div class="bindings">
            {shortcuts
              .filter(({ shortcut }) => !shortcuts.some((other) => `Shift+${other.shortcut}` === shortcut))
              .map((each) => (
                <Binding key={each.shortcut} {...each} />
              ))}
          </div>
          {bindings.value.size > 0 && (
            <button type="button" class="link" onClick={() => (bindings.value = new Map())}>
              Restore the usual keys
            </button>
          )}
        </div>
      </div>
    </Dialog>
  );
}
