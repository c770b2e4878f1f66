// node validate-gltf.js FILE...: prints, for each, the errors and warnings of Khronos's validator.
import { readFile } from 'node:fs/promises';
import validator from 'gltf-validator';

const found = [];
for (const file of process.argv.slice(2)) {
  const { issues } = await validator.validateBytes(new Uint8Array(await readFile(file)));
  found.push(issues.messages.filter(({ severity }) => severity <= 1));
}
process.stdout.write(JSON.stringify(found));
