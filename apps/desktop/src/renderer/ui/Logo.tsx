/** The app logo, which depicts a horse's bit with reins attached to its rings. */
export function Logo({ className }: { className: string }) {
  return (
    <svg viewBox="0 0 32 32" aria-hidden="true" className={className}>
      <rect width="32" height="32" rx="8" className="fill-accent-fill" />
      <g fill="none" strokeWidth="2" strokeLinecap="round" className="stroke-on-accent">
        <circle cx="9.5" cy="9.5" r="2.6" />
        <circle cx="22.5" cy="9.5" r="2.6" />
        <path d="M12.5 9.5h7M9.5 12.5C9.5 20 12 25 16 25s6.5-5 6.5-12.5" />
      </g>
    </svg>
  );
}
