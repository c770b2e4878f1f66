// Times exported samples in three.js, for tests/bench/engines.sh.
import * as THREE from 'three';
import { OutlineEffect } from 'three/addons/effects/OutlineEffect.js';

const [WARM_FRAMES, FRAMES] = [2, 25];

/** Draws its first frame, and gives a function that times one more. */
async function prepared(folder, ownToon) {
  const renderer = new THREE.WebGLRenderer();
  renderer.setSize(1280, 720);
  const gl = renderer.getContext();
  const { buildSample } = await import(`/${folder}/inkfrost/stage.js`);
  const { sample } = await import(`/${folder}/sample.stage.js`);
  const began = performance.now();
  const { scene, model, camera, fitCamera, weather } = await buildSample(ownToon ? { ...sample, looks: [async () => ({ applyTo() {} })] } : sample, renderer);
  if (ownToon) {
    // It casts the same shadow as a look does, from both sides of each face.
    const toon = ({ color, map, vertexColors }) => new THREE.MeshToonMaterial({ color, map, vertexColors, shadowSide: THREE.DoubleSide });
    model.traverse((mesh) => mesh.isMesh && (mesh.material = toon(mesh.material)));
  }
  const drawer = ownToon ? new OutlineEffect(renderer) : renderer;
  fitCamera(1280 / 720);
  const frame = (start = performance.now()) => {
    if (!ownToon) weather.update(renderer, camera, 0);
    drawer.render(scene, camera);
    gl.readPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, new Uint8Array(4));
    return performance.now() - start;
  };
  return { first: frame(began), frame, times: [] };
}

export default async function ({ cel, snow }) {
  const runs = { toon: await prepared(cel, true), cel: await prepared(cel, false), snow: await prepared(snow, false) };
  // In turn, so that a change in the computer's load falls on all three alike.
  for (let frame = 0; frame < WARM_FRAMES + FRAMES; frame++) {
    for (const run of Object.values(runs)) run.times.push(run.frame());
  }
  const median = (times) => times.slice(WARM_FRAMES).sort((a, b) => a - b)[FRAMES >> 1];
  return Object.fromEntries(Object.entries(runs).map(([name, { first, times }]) => (
    [name, { first_frame_ms: Math.round(first), frame_ms: Math.round(10 * median(times)) / 10 }])));
}
