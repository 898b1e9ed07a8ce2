import { split } from './split.js';

const bills = [
  { cents: 4000, people: 4, tip: 20, total: 4800 },
  { cents: 1000, people: 3, tip: 0, total: 1000 },
  { cents: 2599, people: 2, tip: 15, total: 2989 },
];

for (const { cents, people, tip, total } of bills) {
  const shares = split(cents, people, tip);
  const paid = shares.reduce((sum, share) => sum + share, 0);
  const fair = paid === total && Math.max(...shares) - Math.min(...shares) <= 1;
  console.log(`${fair ? 'ok  ' : 'FAIL'} ${total} cents among ${people}: ${shares.join(' + ')} = ${paid}`);
  if (!fair) process.exitCode = 1;
}
