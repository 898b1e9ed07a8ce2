/** Renders a message from Reins. Backtick-delimited code spans are the only supported markup. */
export function InlineCodeText({ children }: { children: string }) {
  return children.split(/`([^`]+)`/).map((part, index) =>
    index % 2 === 0 ? (
      part
    ) : (
      <code key={index} className="font-mono text-xs">
        {part}
      </code>
    ),
  );
}
