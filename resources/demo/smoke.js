import assert from 'node:assert/strict';

const response = await fetch(`${process.env.REINS_URL}shares?cents=1000&people=3&tip=10`);
const shares = await response.json();
assert.deepEqual(shares, [367, 367, 366]);
console.log(`The running server answered ${shares.join(', ')}.`);
