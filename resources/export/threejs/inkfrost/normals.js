// The directions that the shaders need and a model may lack.
import * as THREE from 'three';
import { pointsOf, sphereAround, turn } from './shape.js';

/** @import { Shape } from './shape.js' */

/**
 * Gives all vertices at one position one normal. Outlines and snow grow along it, and so never tear.
 * @param {Shape[]} shapes
 */
export function addSmoothNormals(shapes) {
  const { ofVertex, count } = pointsOf(shapes);
  const angles = shapes.map((shape) => shape.indices.map((_, corner) => shape.angleAt(corner)));
  const normals = Array.from({ length: count }, () => new THREE.Vector3(0, 1, 0));
  const settled = new Uint8Array(count);
  /**
   * Adds up directions round each point that has none yet. Where they cancel, it is left for the next call.
   * @param {(shape: Shape, corner: number, angle: number) => THREE.Vector3} directionAt
   */
  const addUp = (directionAt) => {
    const sums = normals.map(() => new THREE.Vector3());
    shapes.forEach((shape, i) => shape.indices.forEach((vertex, corner) => {
      if (!settled[ofVertex[i][vertex]]) sums[ofVertex[i][vertex]].add(directionAt(shape, corner, angles[i][corner]));
    }));
    sums.forEach((sum, point) => {
      if (sum.length() <= 0.01) return;
      normals[point] = sum.normalize();
      settled[point] = 1;
    });
  };
  addUp((shape, corner, angle) => shape.faceNormal(corner).multiplyScalar(angle));
  // On a card with two sides the faces cancel. These two point outward in its plane, so that its outline rings it.
  if (settled.includes(0)) {
    addUp((shape, corner, angle) => {
      const [next, previous] = shape.edgesAt(corner);
      return next.normalize().add(previous.normalize()).setLength(-Math.sin(angle / 2));
    });
    const { center, radius } = sphereAround(shapes);
    addUp((shape, corner) => shape.positionAt(corner).sub(center).divideScalar(radius).projectOnPlane(shape.faceNormal(corner)));
  }
  shapes.forEach((shape, i) => {
    shape.channels.inkSmoothNormal = { size: 3, data: [] };
    ofVertex[i].forEach((point, vertex) => shape.put('inkSmoothNormal', vertex, normals[point]));
  });
}

/** @param {Shape} shape */
export function addTangents(shape) {
  if (!shape.needsTangents) return;
  const { indices, channels: { uv, inkTangent } } = shape;
  indices.forEach((vertex, corner) => {
    const [next, previous] = shape.edgesAt(corner);
    const [toNext, toPrevious] = [1, 2].map((steps) => {
      const other = indices[turn(corner, steps)];
      return new THREE.Vector2(uv.data[2 * other] - uv.data[2 * vertex], uv.data[2 * other + 1] - uv.data[2 * vertex + 1]);
    });
    const handedness = Math.sign(toNext.cross(toPrevious));
    if (handedness === 0) return;
    const alongU = next.multiplyScalar(toPrevious.y).addScaledVector(previous, -toNext.y).normalize();
    shape.vector('inkTangent', vertex).addScaledVector(alongU, handedness * shape.angleAt(corner)).toArray(inkTangent.data, 4 * vertex);
    inkTangent.data[4 * vertex + 3] = handedness;
  });
  for (let vertex = 0; vertex < shape.vertexCount; vertex++) {
    shape.vector('inkTangent', vertex).normalize().toArray(inkTangent.data, 4 * vertex);
  }
}
