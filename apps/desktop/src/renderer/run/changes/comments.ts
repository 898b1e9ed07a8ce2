import { type ReviewComment, setDraft, useViewStore } from '../../app/view-store.ts';

export const getCommentTarget = (id: string, item = '') => `${id} ${item}`;

export function addComment(location: Omit<ReviewComment, 'key'>, text = '') {
  const key = `comment ${Date.now()} ${Math.random()}`;
  setDraft(key, text);
  useViewStore.setState(({ comments }) => ({ comments: [...comments, { ...location, key }] }));
}

export function removeComments(removedComments: ReviewComment[]) {
  for (const { key } of removedComments) setDraft(key, '');
  useViewStore.setState(({ comments }) => ({
    comments: comments.filter(({ key }) => !removedComments.some((comment) => comment.key === key)),
  }));
}

export const formatLineRange = ({ from, to }: ReviewComment) =>
  from === to ? `line ${from}` : `lines ${from} to ${to}`;

export function formatCommentsAsGuidance(comments: ReviewComment[], drafts: Record<string, string>): string {
  const parts = comments.map((comment) => {
    const { key, file, side, code } = comment;
    const quote = code.map((line) => `> ${line}`).join('\n');
    return `${file}, ${formatLineRange(comment)}${side === 'deletions' ? ' of the old version' : ''}:\n${quote}\n${drafts[key]?.trim()}`;
  });
  return ['Please address these comments on the changes.', ...parts].join('\n\n');
}
