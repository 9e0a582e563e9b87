// Stands in for your system: a line of JSON in, a line of JSON out.
import { createInterface } from 'node:readline';

for await (const line of createInterface({ input: process.stdin })) {
  const { id, input } = JSON.parse(line);
  console.log(JSON.stringify({ id, response: `You asked: ${input}` }));
}
