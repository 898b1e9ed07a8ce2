import { Markdown } from '../../ui/Markdown.tsx';

/** Matches the trailing `STATUS: COMPLETE` line, which is hidden. Any other status stays visible. */
const COMPLETE_STATUS_PATTERN = /\n+[*`]*STATUS: COMPLETE[*`.\s]*$/;

export const AgentReply = ({ text }: { text: string }) => (
  <Markdown>{text.replace(COMPLETE_STATUS_PATTERN, '')}</Markdown>
);
