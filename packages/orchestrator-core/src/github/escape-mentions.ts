/**
 * Inserts zero-width spaces into an agent's `text`, so that posting it as the user triggers no mention, closes no issue
 * and loads no image.
 */
export const escapeMentions = (text: string) =>
  text.replace(/@|!(?=\[)|<(?=[a-z!])|\b(close[sd]?|fix(e[sd])?|resolve[sd]?)(?=:?\s+(\S*#\d|https?:))/gi, '$&\u200B');
