import { ATTACHMENT_LIMITS, formatBytes } from '@reins/shared-types';
import { Paperclip } from 'lucide-react';
import { type KeyboardEvent, type ReactNode, type RefObject, useId, useRef, useState } from 'react';
import { flushSync } from 'react-dom';
import { isTouchDevice } from '../app/hooks.ts';
import { setDraft } from '../app/view-store.ts';
import { IconButton } from '../ui/Button.tsx';
import { Attachments } from './Attachments.tsx';
import { type Completion, type CompletionSource, useCompletions } from './completion.ts';
import { attachFiles, removeDraftAttachments, useMessageDraft } from './draft.ts';
import { useFileDrop } from './file-drop.ts';

const ATTACHMENT_LIMITS_TEXT = `up to ${ATTACHMENT_LIMITS.maxFiles}, of ${formatBytes(ATTACHMENT_LIMITS.maxBytes)} each`;

interface Props {
  textareaRef: RefObject<HTMLTextAreaElement | null>;
  label: string;
  placeholder: string;
  /** The key under which the draft is stored. */
  draftKey: string;
  source: CompletionSource;
  /** Whether to use the large layout for the top of a page, with the buttons below the text. */
  isLarge?: boolean;
  disabled?: boolean;
  chips?: ReactNode;
  onInput?(): void;
  /** `isModifierPressed` is whether Ctrl or Cmd was pressed. */
  onEnter(isModifierPressed: boolean): void;
  children: ReactNode;
}

/** The input for a goal, guidance or a follow-up, with attachments and completion of @ mentions and / commands. */
export function MessageInput({ children, ...props }: Props) {
  const { textareaRef, label, placeholder, draftKey, source, isLarge, disabled, chips, onInput, onEnter } = props;
  const { text, files, isEmpty } = useMessageDraft(draftKey);
  const fileInputRef = useRef<HTMLInputElement>(null);
  const listId = useId();
  const isDragging = useFileDrop((droppedFiles) => attachFiles(draftKey, droppedFiles));
  /** The text before the caret at the last input event, and the index of the selected completion. */
  const [completionState, setCompletionState] = useState<{ textBeforeCaret: string; selectedIndex: number }>();
  const textBeforeCaret =
    completionState && text.startsWith(completionState.textBeforeCaret) ? completionState.textBeforeCaret : '';
  const { word, completions, isStale, note } = useCompletions(textBeforeCaret, source);
  const selectedIndex = Math.min(completionState?.selectedIndex ?? 0, completions.length - 1);

  function applyCompletion(completion: Completion) {
    const completedPrefix = `${textBeforeCaret.slice(0, -word.length)}${completion.text} `;
    flushSync(() => setDraft(draftKey, completedPrefix + text.slice(textBeforeCaret.length).replace(/^ /, '')));
    textareaRef.current?.setSelectionRange(completedPrefix.length, completedPrefix.length);
    setCompletionState(undefined);
  }

  function onKeyDown(event: KeyboardEvent) {
    const { key, shiftKey, metaKey, ctrlKey, nativeEvent } = event;
    if (nativeEvent.isComposing || shiftKey) return;
    const indexDelta = { ArrowDown: 1, ArrowUp: completions.length - 1 }[key];
    const completion = completions[selectedIndex];
    if (['Escape', 'ArrowLeft', 'ArrowRight', 'Home', 'End'].includes(key)) return setCompletionState(undefined);
    if (key === 'Enter' && (metaKey || ctrlKey)) onEnter(true);
    else if (completion && indexDelta !== undefined)
      setCompletionState({ textBeforeCaret, selectedIndex: (selectedIndex + indexDelta) % completions.length });
    else if (isStale && (key === 'Tab' || key === 'Enter')) event.preventDefault();
    else if (completion && (key === 'Tab' || (key === 'Enter' && completion.text !== word)))
      applyCompletion(completion);
    // A touch keyboard has no Shift+Enter, so on touch devices Enter inserts a newline.
    else if (key === 'Enter' && !isTouchDevice()) onEnter(false);
    else return;
    event.preventDefault();
  }

  const popupClassName = `popup absolute inset-x-0 z-20 ${isLarge ? 'top-full mt-1' : 'bottom-full mb-1'}`;
  return (
    <div
      className={`relative rounded-lg border bg-page focus-within:border-accent ${isDragging ? 'border-accent border-dashed' : 'border-edge'}`}
    >
      {completions.length > 0 && (
        <div
          id={listId}
          role="listbox"
          aria-label="Completions"
          className={`${popupClassName} max-h-[min(15rem,35vh)] overflow-y-auto`}
        >
          {completions.map((completion, index) => (
            <button
              key={completion.text}
              ref={index === selectedIndex ? scrollOptionIntoView : undefined}
              id={`${listId}${index}`}
              type="button"
              role="option"
              tabIndex={-1}
              aria-selected={index === selectedIndex}
              className="flex h-7 w-full items-center gap-3 rounded-md px-2 text-left hover:bg-panel aria-selected:bg-hover max-md:h-11"
              onMouseDown={(event) => event.preventDefault()}
              onClick={() => applyCompletion(completion)}
            >
              <span className="max-w-full shrink-0 truncate font-mono text-xs">{completion.text}</span>
              <span className="truncate text-xs text-soft">{completion.hint}</span>
            </button>
          ))}
        </div>
      )}
      {completions.length === 0 && note && <p className={`${popupClassName} px-3 py-2 text-xs text-soft`}>{note}</p>}
      <Attachments
        className="max-h-[45vh] overflow-y-auto px-2 pt-2"
        files={files}
        onRemove={(id) => removeDraftAttachments(draftKey, [id])}
      >
        {chips}
      </Attachments>
      <div className="flex flex-wrap items-end">
        <textarea
          ref={textareaRef}
          name="message"
          aria-label={label}
          aria-autocomplete="list"
          aria-controls={completions.length > 0 ? listId : undefined}
          aria-activedescendant={completions.length > 0 ? `${listId}${selectedIndex}` : undefined}
          placeholder={isDragging ? `Drop files here: ${ATTACHMENT_LIMITS_TEXT}` : placeholder}
          disabled={disabled}
          className={`block min-w-0 resize-none px-3 py-2.5 outline-none field-sizing-content placeholder:text-soft disabled:opacity-50 ${isLarge ? 'max-h-72 min-h-16 basis-full' : `max-h-[min(10rem,22vh)] flex-1 placeholder:truncate ${isEmpty ? '' : 'max-md:basis-full'}`}`}
          value={text}
          onChange={({ target }) => {
            setDraft(draftKey, target.value);
            setCompletionState({ textBeforeCaret: target.value.slice(0, target.selectionStart), selectedIndex: 0 });
            onInput?.();
          }}
          onPaste={(event) => {
            const { files: pastedFiles, types } = event.clipboardData;
            // Pastes rich text as text. Spreadsheets and word processors also copy an image of the text.
            if (pastedFiles.length === 0 || (types.includes('text/html') && types.includes('text/plain'))) return;
            event.preventDefault();
            attachFiles(draftKey, [...pastedFiles]);
          }}
          onKeyDown={onKeyDown}
          onClick={() => setCompletionState(undefined)}
          onBlur={() => setCompletionState(undefined)}
        />
        <div className={`flex min-w-0 items-center gap-1.5 p-1.5 max-md:p-1 ${isLarge ? 'w-full' : 'ml-auto'}`}>
          <IconButton
            icon={Paperclip}
            label="Attach files"
            title={`Attach images or files: ${ATTACHMENT_LIMITS_TEXT}`}
            onClick={() => fileInputRef.current?.click()}
          />
          <input
            ref={fileInputRef}
            type="file"
            multiple
            hidden
            onChange={({ target }) => {
              attachFiles(draftKey, [...(target.files ?? [])]);
              target.value = '';
            }}
          />
          {children}
        </div>
      </div>
    </div>
  );
}

function scrollOptionIntoView(option: HTMLElement | null) {
  option?.scrollIntoView({ block: 'nearest' });
}
