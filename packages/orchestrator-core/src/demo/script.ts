import type { Conversation, Script, ToolCall } from '@reins/scripted-model';
import { GUIDANCE_HEADING } from '../sessions/prompts.ts';

const WORD_DELAY_MS = 70;

const createReadCall = (file_path: string): ToolCall => ({ name: 'Read', input: { file_path } });
const createWriteCall = (file_path: string, content: string): ToolCall => ({
  name: 'Write',
  input: { file_path, content },
});
const createEditCall = (file_path: string, old_string: string, new_string: string): ToolCall => ({
  name: 'Edit',
  input: { file_path, old_string, new_string },
});
const createBashCall = (command: string): ToolCall => ({ name: 'Bash', input: { command } });

const EQUAL_SHARES_SOURCE = '  return Array.from({ length: people }, () => Math.round(total / people));';
const FAIR_SHARES_SOURCE = `  const share = Math.floor(total / people);
  const leftOver = total - share * people;
  return Array.from({ length: people }, (_, person) => share + (person < leftOver ? 1 : 0));`;

const SPLIT_SOURCE = `/** Each person's share of a bill and its tip, in cents. */
export function split(cents, people, tipPercent = 0) {
  const total = Math.round(cents * (1 + tipPercent / 100));
${EQUAL_SHARES_SOURCE}
}
`;

const SERVER_SOURCE = `import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { split } from './split.js';

const page = readFileSync(new URL('index.html', import.meta.url));

createServer((request, response) => {
  const { pathname, searchParams: query } = new URL(request.url, 'http://localhost');
  if (pathname !== '/shares') return response.setHeader('content-type', 'text/html').end(page);
  const [cents, people, tip] = ['cents', 'people', 'tip'].map((name) => Number(query.get(name)));
  response.setHeader('content-type', 'application/json');
  response.end(JSON.stringify(split(cents, people || 1, tip)));
}).listen(process.env.REINS_PORT ?? 3000, '127.0.0.1');
`;

const PAGE_SOURCE = `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<title>Tip splitter</title>
<style>
  body { margin: 0; min-height: 100vh; display: grid; place-content: center; background: #f3efe6; font: 24px system-ui; color: #26221b }
  main { padding: 24px 56px 48px; border-radius: 24px; background: white; box-shadow: 0 12px 40px #0002 }
  form, ol { display: flex; gap: 24px; margin: 32px 0 0; padding: 0; list-style: none; flex-wrap: wrap }
  label { display: grid; gap: 8px } input { width: 180px; padding: 12px; font: inherit }
  li { flex: 1; padding: 32px 16px; border-radius: 16px; background: #1d6b52; color: white; font-size: 40px; text-align: center }
</style>
<main>
  <h1>Tip splitter</h1>
  <form>
    <label>Bill, $ <input name="bill" type="number" value="86.50"></label>
    <label>People <input name="people" type="number" min="1" max="20" value="3"></label>
    <label>Tip, % <input name="tip" type="number" value="18"></label>
  </form>
  <ol aria-label="Shares"></ol>
</main>
<script type="module">
  const form = document.querySelector('form');
  form.oninput = async () => {
    const query = new URLSearchParams({ cents: Math.round(form.bill.value * 100), people: form.people.value, tip: form.tip.value });
    const shares = await (await fetch('/shares?' + query)).json();
    document.querySelector('ol').innerHTML = shares.map((cents) => '<li>$' + (cents / 100).toFixed(2)).join('');
  };
  form.oninput();
</script>
`;

interface ScriptedTurn {
  /** The prompt substring that starts this turn. */
  trigger: string;
  /** Each step is a message and one tool call. */
  steps: [string, ToolCall][];
  finalReply: string;
}

const SCRIPTED_TURNS: ScriptedTurn[] = [
  {
    trigger: 'Plan how to build this',
    steps: [
      ["I'll start with what the project says about itself.", createReadCall('README.md')],
      [
        'The check script is the real specification, so I want to see exactly what it asks for.',
        createReadCall('check.js'),
      ],
    ],
    finalReply:
      '## Plan\n\n1. Write `split(cents, people, tipPercent)` in `split.js`, in whole cents throughout.\n2. Make sure that the shares add up to the bill.\n3. Serve it over HTTP from `server.js`, and try the running server.',
  },
  {
    trigger: 'Carry out the first two steps',
    steps: [
      [
        'The core is one small function. I add the tip first, and then divide the total among the people.',
        createWriteCall('split.js', SPLIT_SOURCE),
      ],
      [
        'A quick look at a simple case, four people and a 20% tip.',
        createBashCall(`node -e "import('./split.js').then((m) => console.log(m.split(4000, 4, 20)))"`),
      ],
    ],
    finalReply: 'The function is written and gives four equal shares. **All checks should pass.**',
  },
  {
    trigger: 'The check `node check.js` failed',
    steps: [
      [
        'I spoke too soon: rounding each share loses a cent when the bill does not divide evenly. Let me look again.',
        createReadCall('split.js'),
      ],
      [
        'Everyone pays the share rounded down, and the cents left over go to the first few people, one each.',
        createEditCall('split.js', EQUAL_SHARES_SOURCE, FAIR_SHARES_SOURCE),
      ],
      ['This time I run the check myself.', createBashCall('node check.js')],
    ],
    finalReply: 'Fixed. The shares now add up to the bill, and no two differ by more than a cent.',
  },
  {
    trigger: 'Carry out the last step',
    steps: [
      [
        'A few lines of `node:http` are enough to put the function behind a URL.',
        createWriteCall('server.js', SERVER_SOURCE),
      ],
      ['And one page to type a bill into.', createWriteCall('index.html', PAGE_SOURCE)],
    ],
    finalReply:
      'Adds a tip splitter that is fair to the cent, with a page to use it.\n\nThe shares always add up to the bill. `server.js` serves the page and the shares, and Reins will now start it and open it in a browser.',
  },
];

/** Replies with the last turn whose `trigger` has appeared, from the first step that the conversation lacks. */
export const demoScript: Script = (conversation) => {
  const { promptText, calls, replies } = conversation;
  const triggeredTurns = SCRIPTED_TURNS.filter(({ trigger }) => promptText.includes(trigger));
  const completedStepCount = triggeredTurns.slice(0, -1).reduce((sum, { steps }) => sum + steps.length, 0);
  const turn = triggeredTurns.at(-1);
  const [text = turn?.finalReply ?? 'There is nothing more in my script.', call] =
    turn?.steps[calls.length - completedStepCount] ?? [];
  return {
    text: formatGuidanceAcknowledgement(conversation) + text,
    calls: call && [call],
    wordDelayMs: WORD_DELAY_MS,
    tokens: { input: 9000 + 2500 * replies, output: 400 },
  };
};

function formatGuidanceAcknowledgement({ latest }: Conversation): string {
  const guidanceSections = latest.split(`${GUIDANCE_HEADING}\n`).slice(1);
  if (guidanceSections.length === 0) return '';
  const quotedGuidance = guidanceSections.map((section) => `> ${section.split('\n', 1)[0]}`).join('\n>\n');
  return `I have your guidance:\n\n${quotedGuidance}\n\nA real model would act on it now. Being scripted, I keep to my plan.\n\n`;
}
