// Splits long edges, so that snow has vertices to lift.

/** @import { Shape } from './shape.js' */

const { fround } = Math;

/**
 * The four bones that weigh most halfway between two vertices.
 * @param {Shape} shape
 * @param {number[]} ends
 */
function sharedBones({ channels: { skinIndex, skinWeight } }, ends) {
  /** @type {Map<number, number>} */
  const weights = new Map();
  for (const at of ends.flatMap((end) => [0, 1, 2, 3].map((i) => 4 * end + i))) {
    weights.set(skinIndex.data[at], (weights.get(skinIndex.data[at]) ?? 0) + skinWeight.data[at]);
  }
  const bones = [...weights, [0, 0], [0, 0], [0, 0]].sort((a, b) => b[1] - a[1] || a[0] - b[0]).slice(0, 4);
  const total = bones.reduce((sum, [, weight]) => sum + weight, 0) || 1;
  return bones.map(([bone, weight]) => [bone, weight / total]);
}

/**
 * @param {Shape} shape
 * @param {number} from
 * @param {number} to
 */
function addMiddle(shape, from, to) {
  const { channels, vertexCount: middle } = shape;
  for (const { size, data } of Object.values(channels)) {
    for (let i = 0; i < size; i++) data.push(fround((data[from * size + i] + data[to * size + i]) / 2));
  }
  for (const name of ['normal', 'inkTangent', 'inkSmoothNormal'].filter((each) => each in channels)) {
    shape.vector(name, middle).normalize().toArray(channels[name].data, middle * channels[name].size);
  }
  if (channels.skinIndex && channels.skinWeight) {
    sharedBones(shape, [from, to]).forEach(([bone, weight], i) => {
      channels.skinIndex.data[4 * middle + i] = bone;
      channels.skinWeight.data[4 * middle + i] = weight;
    });
  }
  return middle;
}

/**
 * Halves each triangle's longest edge until all are short. Where an edge splits depends only on its ends, so seams
 * stay shut. Lengths are rounded as 32-bit floats are, which breaks ties as Inkfrost's viewport does.
 * @param {Shape} shape
 * @param {number} maxEdge
 */
export function splitLongEdges(shape, maxEdge) {
  shape.subdivided = true;
  const positions = shape.channels.position.data;
  // A float cannot halve an edge for ever, so far from the origin the edges stay a little longer.
  const limit = Math.max(maxEdge, positions.reduce((most, x) => Math.max(most, Math.abs(x)), 0) * 2e-5) ** 2;
  /** @type {Map<number, number>} */
  const middles = new Map();
  /** @type {number[]} */
  const fine = [];
  /**
   * @param {number} from
   * @param {number} to
   */
  const squared = (from, to) => {
    let sum = 0;
    for (let i = 0; i < 3; i++) sum = fround(sum + fround(fround(positions[3 * to + i] - positions[3 * from + i]) ** 2));
    return sum;
  };
  /** @param {number[]} triangle */
  const add = (triangle) => {
    const squares = triangle.map((vertex, side) => squared(vertex, triangle[(side + 1) % 3]));
    const longest = squares.indexOf(Math.max(...squares));
    if (!(squares[longest] > limit)) {
      fine.push(...triangle);
      return;
    }
    const [from, to, apex] = [0, 1, 2].map((i) => triangle[(longest + i) % 3]);
    const key = Math.min(from, to) * 2 ** 26 + Math.max(from, to);
    const middle = middles.get(key) ?? addMiddle(shape, from, to);
    middles.set(key, middle);
    add([from, middle, apex]);
    add([middle, to, apex]);
  };
  for (let corner = 0; corner < shape.indices.length; corner += 3) add(shape.indices.slice(corner, corner + 3));
  shape.indices = fine;
}
