export function formatDuration(durationMs: number): string {
  const seconds = Math.max(0, Math.round(durationMs / 1000));
  const formatUnitPair = (majorValue: number, majorUnit: string, minorValue: number, minorUnit: string) =>
    minorValue === 0 ? `${majorValue}${majorUnit}` : `${majorValue}${majorUnit} ${minorValue}${minorUnit}`;
  if (seconds < 60) return `${seconds}s`;
  if (seconds < 3600) return formatUnitPair(Math.floor(seconds / 60), 'm', seconds % 60, 's');
  return formatUnitPair(Math.floor(seconds / 3600), 'h', Math.floor(seconds / 60) % 60, 'm');
}

export const formatDollars = (usd: number) => `$${usd.toFixed(usd > 0 && usd < 0.0095 ? 3 : 2)}`;

interface Cost {
  costUsd: number;
  estimatedUsd?: number;
  unpriced?: number;
}

/** Formats a cost that may be partly or fully unknown. A leading ~ marks an estimate at the default price. */
export function formatCost({ costUsd, estimatedUsd, unpriced }: Cost): string {
  const amount = `${estimatedUsd && costUsd > 0 ? '~' : ''}${formatDollars(costUsd)}`;
  if (!unpriced) return amount;
  return costUsd > 0 ? `${amount} + unknown` : 'unknown';
}

/** Like `formatCost`, but returns "cost unknown" for use without a label, and appends `budget` if it is set. */
export function formatCostLabel(cost: Cost, budget?: number): string {
  const costText = cost.unpriced && cost.costUsd === 0 ? 'cost unknown' : formatCost(cost);
  if (budget === undefined) return costText;
  return cost.unpriced ? `${costText}, budget ${formatBudget(budget)}` : `${costText} of ${formatBudget(budget)}`;
}

/** Formats a budget without cents if `usd` is an integer: $20, not $20.00. */
export const formatBudget = (usd: number) => (Number.isInteger(usd) ? `$${usd}` : formatDollars(usd));

/** Adds thousands separators. It avoids `Intl`, whose first use takes a tenth of a command's start-up time. */
export const formatCount = (count: number) => String(count).replace(/\B(?=(\d{3})+$)/g, ',');

export const formatTokens = (tokens: number) =>
  tokens.toLocaleString('en', { notation: 'compact', maximumFractionDigits: 1 });

export const pluralize = (count: number, noun: string) => `${count} ${noun}${count === 1 ? '' : 's'}`;

/** Joins the first `maxCount` of `names`, as in "a, b, c and 4 more". */
export function formatTruncatedList(names: readonly string[], maxCount = 5, separator = ', '): string {
  const visibleText = names.slice(0, maxCount).join(separator);
  return names.length > maxCount ? `${visibleText} and ${names.length - maxCount} more` : visibleText;
}

export function formatBytes(bytes: number): string {
  if (bytes >= 1e9) return `${(bytes / 1e9).toFixed(1)} GB`;
  return bytes >= 1e6 ? `${Math.round(bytes / 1e6)} MB` : `${Math.ceil(bytes / 1e3)} kB`;
}

/** Joins the parts that are not empty, with a blank line between them. */
export const joinParagraphs = (...parts: (string | false | null | undefined)[]) => parts.filter(Boolean).join('\n\n');

/** Returns the image type of `name` if it can be displayed inline. SVG can't, because it may contain scripts. */
export const getImageType = (name: string) =>
  /\.(png|jpe?g|gif|webp)$/i.exec(name)?.[1]?.toLowerCase().replace('jpg', 'jpeg');

/** Quotes the text as one word of a POSIX shell command. */
export const quoteShellArgument = (text: string) => `'${text.replaceAll("'", "'\\''")}'`;
