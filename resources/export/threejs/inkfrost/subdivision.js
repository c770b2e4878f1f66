// Gives snow vertices to lift on a low-poly prop. It follows renderer/scene/Subdivision.cpp in Inkfrost's source.
import * as THREE from 'three';
import { Blanket } from './blanket.js';
import { addSmoothNormals } from './normals.js';
import { pointsOf } from './shape.js';
import { Slopes } from './slopes.js';
import { splitLongEdges } from './split.js';

/** @import { Shape } from './shape.js' */

/**
 * @param {Shape[]} shapes
 * @param {number} leastHeight
 */
function addTierShares(shapes, leastHeight) {
  const slopes = new Slopes(shapes, new THREE.Vector3(0, 1, 0));
  const { ofVertex, count } = pointsOf(shapes);
  const shares = new Float32Array(count);
  let corner = 0;
  shapes.forEach((shape, i) => shape.indices.forEach((vertex) => {
    const point = ofVertex[i][vertex];
    const site = slopes.of(corner);
    if (site.isTier(site.width > 0.1 * site.perimeter ? leastHeight / 3 : leastHeight)) {
      shares[point] = Math.max(shares[point], slopes.shareOfTier(corner, shape.vector('normal', vertex)));
    }
    corner++;
  }));
  shapes.forEach((shape, i) => (shape.channels.inkSnowHold = { size: 4, data: [...ofVertex[i]].flatMap((point) => [0, shares[point], 2, 1]) }));
}

/**
 * Also gives them smooth normals, and snow's grip in the y of `inkSnowHold`.
 * @param {Shape[]} shapes
 * @param {number} longestEdge
 */
export function subdivide(shapes, longestEdge) {
  addTierShares(shapes, 5 * longestEdge);
  for (const shape of shapes) splitLongEdges(shape, longestEdge);
  addSmoothNormals(shapes);
  const blanket = new Blanket(shapes, longestEdge);
  /** @type {ReturnType<Blanket['at']>[]} */
  const found = [];
  pointsOf(shapes).ofVertex.forEach((points, i) => points.forEach((point, vertex) => {
    const shape = shapes[i];
    const { normal, narrowness } = (found[point] ??= blanket.at(shape.vector('position', vertex), shape.vector('inkSmoothNormal', vertex)));
    const { data } = shape.channels.inkSnowHold;
    shape.put('inkSmoothNormal', vertex, normal);
    data[4 * vertex + 1] -= narrowness * Math.max(1 - 4 * data[4 * vertex + 1], 0);
  }));
}
