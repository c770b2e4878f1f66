// Runs the exported mesh preparation, which lies in the working folder, on meshes.txt. See MeshCopiesTest.cpp.
import { readFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import * as THREE from 'three';

/** @param {string} name */
const exported = (name) => import(pathToFileURL(name).href);
const [{ Shape }, { addSmoothNormals }, { strokesOf }, { subdivide }, { Caps }] = await Promise.all(
  ['shape.js', 'normals.js', 'strokes.js', 'subdivision.js', 'caps.js'].map(exported),
);
const STROKE_VERTICES = 14;
const capped = process.argv[2] === 'caps';
const longestEdge = capped ? 0 : Math.fround(Number(process.argv[2]));
const lines = readFileSync('meshes.txt', 'utf8').split('\n').map((line) => line.split(' ').map(Number));

while (lines.length > 0) {
  const [positions, normals, indices] = lines.splice(0, 3);
  const geometry = new THREE.BufferGeometry().setIndex(indices)
    .setAttribute('position', new THREE.Float32BufferAttribute(positions, 3))
    .setAttribute('normal', new THREE.Float32BufferAttribute(normals, 3));
  const shape = new Shape(geometry, [{ start: 0, count: indices.length }], false);
  if (longestEdge > 0) subdivide([shape], longestEdge);
  else addSmoothNormals([shape]);
  if (capped) new Caps([shape], { up: new THREE.Vector3(0, 1, 0), metre: 0.5, budget: 10000 }).build();
  console.log('mesh');
  for (let vertex = 0; vertex < shape.vertexCount; vertex++) {
    const place = shape.vector('position', vertex);
    if (capped) place.addScaledVector(shape.vector('inkSnowWay', vertex), 1 + shape.vector('inkSnowHold', vertex).x);
    const hold = new THREE.Vector3().fromArray(shape.channels.inkSnowHold?.data.slice(4 * vertex + 1, 4 * vertex + 4) ?? [0, 0, 0]);
    console.log('point', ...place, ...shape.vector('inkSmoothNormal', vertex).add(hold));
  }
  const ends = capped ? [] : (strokesOf([shape])[0]?.attributes.position.array ?? []);
  for (let at = 0; at < ends.length; at += 3 * STROKE_VERTICES) console.log('stroke', ...ends.slice(at, at + 6));
}
