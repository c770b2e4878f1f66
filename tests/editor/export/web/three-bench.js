// Times exported samples in three.js, for tests/bench/engines.sh.
import * as THREE from 'three';
import { OutlineEffect } from 'three/addons/effects/OutlineEffect.js';

const FRAMES = 15;

async function timed(folder, ownToon) {
  const renderer = new THREE.WebGLRenderer();
  renderer.setSize(1280, 720);
  const gl = renderer.getContext();
  const finish = () => gl.readPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, new Uint8Array(4));
  const { buildSample } = await import(`/${folder}/inkfrost/stage.js`);
  const { sample } = await import(`/${folder}/sample.stage.js`);
  const start = performance.now();
  const { scene, model, camera, fitCamera, weather } = await buildSample(ownToon ? { ...sample, looks: [async () => ({ applyTo() {} })] } : sample, renderer);
  if (ownToon) {
    model.traverse((mesh) => mesh.isMesh && (mesh.material = new THREE.MeshToonMaterial({ color: mesh.material.color, map: mesh.material.map })));
  }
  const drawer = ownToon ? new OutlineEffect(renderer) : renderer;
  fitCamera(1280 / 720);
  const ends = [];
  for (let frame = 0; frame < 3 + FRAMES; frame++) {
    if (!ownToon) weather.update(renderer, camera, 0);
    drawer.render(scene, camera);
    finish();
    ends.push(performance.now());
  }
  const frames = ends.slice(3).map((end, i) => end - ends[i + 2]).sort((a, b) => a - b);
  renderer.dispose();
  return { first_frame_ms: Math.round(ends[0] - start), frame_ms: Math.round(10 * frames[FRAMES >> 1]) / 10 };
}

export default async function ({ cel, snow }) {
  return { toon: await timed(cel, true), cel: await timed(cel, false), snow: await timed(snow, false) };
}
