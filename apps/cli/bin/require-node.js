// Exits with code 2 on an unsupported Node. Node 12.20 must be able to parse this file and `reins.js`: no `??`, no top-level await.
const MIN_NODE_MAJOR = 26;

if (Number.parseInt(process.versions.node, 10) < MIN_NODE_MAJOR) {
  console.error(`reins: Node ${MIN_NODE_MAJOR} or newer is required, but this is Node ${process.versions.node}.`);
  process.exit(2);
}
