// The geometry of the strokes that an outline draws along sharp edges. The vertex shader spreads them on screen.
import * as THREE from 'three';
import { pointsOf, turn } from './shape.js';

/**
 * @import { Shape } from './shape.js'
 * @typedef {{from: number, to: number, first: THREE.Vector3, second: THREE.Vector3}} Edge
 */

// The hull is too thin along a sharp fold, and along any fold at whose end the smooth normal leans far from the face.
const [SHARP, FLAT, LEANING, LEANING_SUBDIVIDED] = [24, 1, 35, 60].map((degrees) => Math.cos(THREE.MathUtils.degToRad(degrees)));
const STROKE_VERTICES = 14;

/**
 * For each shape, the edges where the body folds sharply or ends, with the normals of the faces on either side.
 * @param {Shape[]} shapes
 */
function sharpEdges(shapes) {
  const { ofVertex, count } = pointsOf(shapes);
  /** @type {Map<number, Edge & {owner: number}>} */
  const edges = new Map();
  shapes.forEach((shape, owner) => shape.indices.forEach((from, corner) => {
    const normal = shape.faceNormal(corner);
    if (normal.lengthSq() === 0) return;
    const to = shape.indices[turn(corner, 1)];
    const ends = [ofVertex[owner][from], ofVertex[owner][to]];
    const key = Math.min(...ends) * count + Math.max(...ends);
    const edge = edges.get(key);
    if (!edge) edges.set(key, { from, to, first: normal, second: normal.clone().negate(), owner });
    // The neighbour is the face that turns least, which passes over the back of a doubled surface.
    else if (edge.first.dot(normal) > edge.first.dot(edge.second)) edge.second = normal;
  }));
  /** @type {Edge[][]} */
  const sharp = shapes.map(() => []);
  for (const edge of edges.values()) {
    const fold = edge.first.dot(edge.second);
    const shape = shapes[edge.owner];
    const leans = (/** @type {number} */ end) => edge.first.dot(shape.vector('inkSmoothNormal', end)) < (shape.subdivided ? LEANING_SUBDIVIDED : LEANING);
    if (fold < SHARP || (fold < FLAT && [edge.from, edge.to].some(leans))) sharp[edge.owner].push(edge);
  }
  return sharp;
}

/**
 * One geometry for each shape that has sharp edges.
 * @param {Shape[]} shapes
 */
export function strokesOf(shapes) {
  return sharpEdges(shapes).map((edges, owner) => {
    if (edges.length === 0) return undefined;
    const shape = shapes[owner];
    /** @type {number[][]} */
    const [vertices, indices, spans, firsts, seconds] = [[], [], [], [], []];
    for (const { from, to, first, second } of edges) {
      const span = shape.vector('position', to).sub(shape.vector('position', from));
      for (let number = 0; number < STROKE_VERTICES; number++) {
        if (number >= 2) indices.push(vertices.length - 2, vertices.length - 1, vertices.length);
        vertices.push(number % 2 ? to : from);
        spans.push(span.x, span.y, span.z, number);
        firsts.push(first.x, first.y, first.z);
        seconds.push(second.x, second.y, second.z);
      }
    }
    return shape.toGeometry(vertices, indices)
      .setAttribute('inkEdge', new THREE.Float32BufferAttribute(spans, 4))
      .setAttribute('inkFirstFace', new THREE.Float32BufferAttribute(firsts, 3))
      .setAttribute('inkSecondFace', new THREE.Float32BufferAttribute(seconds, 3));
  });
}
