function findTextRanges(text: string, container: Element): Range[] {
  const pattern = new RegExp(RegExp.escape(text), 'giu');
  const ranges: Range[] = [];
  const walker = document.createTreeWalker(container, NodeFilter.SHOW_TEXT);
  for (let node = walker.nextNode(); node; node = walker.nextNode()) {
    for (const { index, 0: match } of node.textContent?.matchAll(pattern) ?? []) {
      const range = new Range();
      range.setStart(node, index);
      range.setEnd(node, index + match.length);
      ranges.push(range);
    }
  }
  return ranges;
}

/** Highlights `text` in `container` as rows mount and unmount, without modifying the DOM that React manages. */
export function highlightText(text: string, container: Element): () => void {
  const updateHighlights = () => CSS.highlights.set('found', new Highlight(...findTextRanges(text, container)));
  const observer = new MutationObserver(updateHighlights);
  observer.observe(container, { childList: true, subtree: true, characterData: true });
  updateHighlights();
  return () => {
    observer.disconnect();
    CSS.highlights.delete('found');
  };
}

/** Centers the last match of `text` in `row`: first in its output block, then in the transcript. */
export function scrollToText(text: string, row: Element) {
  const range = text.trim() ? findTextRanges(text, row).at(-1) : undefined;
  const target = range ?? row;
  const parent = range?.startContainer.parentElement ?? row.parentElement;
  for (let ancestor = parent; ancestor; ancestor = ancestor.parentElement) {
    const bounds = ancestor.getBoundingClientRect();
    ancestor.scrollBy(0, target.getBoundingClientRect().top - bounds.top - bounds.height / 2);
    if (ancestor.role === 'log') return;
  }
}
