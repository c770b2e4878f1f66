// What a look takes from the material that it replaces.
import * as THREE from 'three';
import { inMaterialSpace, live, storedNumbers } from './inputs.js';

/** @import { OwnMaterial, Settings, Uniforms } from './inputs.js' */

const FLIP_V = new THREE.Matrix3(1, 0, 0, 0, -1, 1, 0, 0, 1);
const SIDES = { front: THREE.FrontSide, back: THREE.BackSide, both: THREE.DoubleSide };
const WRAPS = { repeat: THREE.RepeatWrapping, clamp: THREE.ClampToEdgeWrapping, mirror: THREE.MirroredRepeatWrapping };

/**
 * @param {THREE.Texture} texture
 * @param {Settings} settings
 */
function resampled(texture, { wrap, filter }) {
  if (!wrap && !filter) return texture;
  const copy = texture.clone();
  if (wrap) copy.wrapS = copy.wrapT = WRAPS[wrap];
  if (filter) copy.magFilter = filter === 'nearest' ? THREE.NearestFilter : THREE.LinearFilter;
  if (filter) copy.minFilter = filter === 'nearest' ? THREE.NearestMipmapLinearFilter : THREE.LinearMipmapLinearFilter;
  return copy;
}

/**
 * @param {OwnMaterial} own
 * @param {Settings} settings
 * @param {boolean} flipV The mesh's UVs were turned over to start at the bottom.
 */
export function surfaceOf(own, settings, flipV) {
  const white = new THREE.Color();
  const glow = () => (own.emissive ?? white).clone().multiplyScalar(own.emissive ? (own.emissiveIntensity ?? 1) : 0);
  const blends = settings.keepsAlpha && own.transparent;
  /** @type {Uniforms} */
  const uniforms = {
    u_model_color: live(() => [...inMaterialSpace(own.color ?? white, settings.gamma).toArray(), own.opacity]),
    u_model_emission: live(() => inMaterialSpace(glow(), settings.gamma)),
    u_model_normal_scale: live(() => (settings.keepsNormalScale ? (own.normalScale?.x ?? 1) : 1)),
    u_model_cutoff: live(() => own.alphaTest || 0.5),
  };
  /** @type {Record<string, string>} */
  const defines = {
    MODEL_CUTS: String(settings.keepsAlpha && own.alphaTest > 0),
    MODEL_BLENDS: String(blends),
    MODEL_TINTED: String(settings.keepsVertexColors && own.vertexColors && !own.userData.inkfrost?.untinted),
    MODEL_GLOWS: String(settings.keepsEmission && glow().getHex() > 0),
  };
  const [[tileU, tileV], [shiftU, shiftV]] = [settings.tiling, settings.offset];
  const tiled = new THREE.Matrix3(tileU, 0, shiftU, 0, tileV, flipV ? 1 - tileV - shiftV : shiftV, 0, 0, 1);
  for (const [given, name] of /** @type {const} */ ([[own.map, 'model_map'], [own.normalMap, 'model_normal_map'], [own.emissiveMap, 'model_emission_map']])) {
    if (!given) continue;
    const texture = resampled(given, settings);
    defines[name.toUpperCase()] = '';
    uniforms[`u_${name}`] = live(() => storedNumbers(texture));
    uniforms[`u_${name}_matrix`] = live(() => {
      if (given.matrixAutoUpdate) given.updateMatrix();
      const matrix = settings.keepsUvs ? tiled.clone().multiply(given.matrix) : tiled.clone();
      return flipV ? matrix.multiply(FLIP_V) : matrix;
    });
  }
  return { uniforms, defines, blends, side: settings.sides ? SIDES[settings.sides] : own.userData.inkfrost?.backOnly ? THREE.BackSide : own.side };
}
