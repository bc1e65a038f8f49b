/** What the author must be told: a refused action, or news of the draft or the file. */
import { useComputed } from '@preact/signals';
import type { JSX } from 'preact';
import { Control } from '../ui/control.js';
import type { EditorModel } from './editor-model.js';
import type { FileSync } from './file-sync.js';
import type { MissionText } from './mission-text.js';
import type { Saving } from './saving.js';
import { unfinishedRenames } from './shared-files.js';

function FileAlert({ disk, text }: { disk: FileSync; text: MissionText }): JSX.Element | null {
  const [{ name, isMissing }, replacedText] = [disk.file.value, disk.replacedText.value];
  if (disk.fault.value !== null) return <p>{disk.fault.value}</p>;
  if (isMissing)
    return (
      <p>{name} has been moved or deleted. Save writes it again where it was, and Download gives a copy.</p>
    );
  if (disk.isInConflict.value)
    return (
      <p>
        {name} has changed on disk, and you have changes of your own here.
        <Control label="Load the file" does="Undo brings your version back." onPress={disk.takeFile} />
        <Control label="Save mine over it" onPress={() => void disk.saveOverFile()} />
      </p>
    );
  if (replacedText === null) return null;
  const dismiss = (): void => void (disk.replacedText.value = null);
  function bringBack(earlier: string): void {
    text.replace(earlier);
    dismiss();
  }
  return (
    <p>
      {name} has changed on disk, and has been loaded.
      <Control label="Dismiss" onPress={dismiss} />
      <Control
        label="Bring back the earlier text"
        does="The file changes only if you then save."
        onPress={() => bringBack(replacedText)}
      />
    </p>
  );
}

export function Alerts({
  model,
  saving: { draft, disk },
}: {
  model: EditorModel;
  saving: Saving;
}): JSX.Element {
  const unfinished = useComputed(() => unfinishedRenames(model, disk !== undefined));
  return (
    <div class="alerts" role="alert">
      {model.notice.value && <p>{model.notice.value}</p>}
      {unfinished.value.map((words) => (
        <p key={words}>{words}</p>
      ))}
      {draft.state.value === 'refused' && (
        <p>
          This browser’s storage is full or blocked, so a reload would lose your work.{' '}
          {disk ? 'Save' : 'Download'} it.
        </p>
      )}
      {disk && <FileAlert disk={disk} text={model.text} />}
    </div>
  );
}
