// A material's inputs as three's uniforms, and its exposed parameters as properties.
import * as THREE from 'three';

/**
 * @typedef {object} Input
 * @property {string} uniform
 * @property {'number'|'color'|'vector'|'uv'|'toggle'|'choice'|'texture'|'ramp'} type
 * @property {number|boolean|string|number[]|URL|null} value
 * @property {string} [parameter] Its name, if it is exposed.
 * @property {string} [help]
 * @property {number[]} [range] A slider's ends.
 * @property {number} [min]
 * @property {number} [max]
 * @property {string[]} [options]
 *
 * @typedef {object} Settings
 * @property {boolean} gamma Computes on sRGB numbers.
 * @property {boolean} blend
 * @property {boolean} twoSided
 * @property {boolean} [nearestOnly] A blended model hides its own inner shells.
 * @property {number} subdivide The longest edge, as a share of the model's radius; 0 if it is off.
 * @property {number[]} crease The cosine of the least fold that gets an inner line, and its share of the width.
 * @property {boolean} caps In a level, its snow is built as caps.
 * @property {boolean} keepsAlpha These five say what it takes of the material that it replaces.
 * @property {boolean} keepsVertexColors
 * @property {boolean} keepsEmission
 * @property {boolean} keepsNormalScale
 * @property {boolean} keepsUvs
 * @property {'front'|'back'|'both'|null} sides These three replace that material's, unless null.
 * @property {'repeat'|'clamp'|'mirror'|null} wrap
 * @property {'linear'|'nearest'|null} filter
 * @property {number[]} tiling
 * @property {number[]} offset
 * @property {string|number[]|null} snowfall The uniform that holds it, or the direction; null if nothing shelters.
 *
 * @typedef {{vertexShader: string, fragmentShader: string}} Shader
 * @typedef {{surface: Shader, depth: Shader, outline?: Shader}} Shaders
 * @typedef {{name: string, settings: Settings, inputs: Input[], shaders: Shaders, maskLayout?: URL}} Description
 * @typedef {number|boolean|string|THREE.Color|THREE.Vector2|THREE.Vector3|THREE.Texture|null} Value
 * @typedef {Record<string, THREE.IUniform>} Uniforms
 * @typedef {THREE.Material & Partial<Pick<THREE.MeshStandardMaterial,
 *   'color'|'map'|'normalMap'|'normalScale'|'emissive'|'emissiveMap'|'emissiveIntensity'>>} OwnMaterial
 */

/**
 * @param {() => unknown} read
 * @returns {THREE.IUniform}
 */
export const live = (read) => ({ get value() { return read(); } });

/** @type {WeakMap<THREE.Texture, THREE.Texture>} */
const undecoded = new WeakMap();

/**
 * The shaders decode colours themselves, so they read a texture that three would decode through a twin.
 * @param {THREE.Texture} texture
 */
export function storedNumbers(texture) {
  if (texture.colorSpace !== THREE.SRGBColorSpace) return texture;
  let twin = undecoded.get(texture);
  if (!twin) {
    const made = (twin = texture.clone());
    made.colorSpace = THREE.NoColorSpace;
    texture.addEventListener('dispose', () => made.dispose());
    undecoded.set(texture, made);
  }
  return Object.assign(twin, { version: texture.version });
}

/**
 * @param {THREE.Color} color
 * @param {boolean} gamma
 */
export function inMaterialSpace(color, gamma) {
  const converted = new THREE.Color();
  color.getRGB(converted, gamma ? THREE.SRGBColorSpace : THREE.LinearSRGBColorSpace);
  return converted;
}

/**
 * @param {URL} file
 * @param {boolean} isRamp
 */
async function loadTexture(file, isRamp) {
  const texture = await new THREE.TextureLoader().loadAsync(file.href).catch(() => {
    throw new Error(`Inkfrost: ${file.href} could not be loaded`);
  });
  if (isRamp) {
    texture.flipY = texture.generateMipmaps = false;
    texture.minFilter = texture.magFilter = THREE.NearestFilter;
  } else {
    texture.wrapS = texture.wrapT = THREE.RepeatWrapping;
  }
  return texture;
}

/**
 * @param {Input} input
 * @returns {Promise<Value>}
 */
export async function loadValue({ type, value }) {
  if (value instanceof URL) return loadTexture(value, type === 'ramp');
  if (Array.isArray(value)) return (type === 'uv' ? new THREE.Vector2() : new THREE.Vector3()).fromArray(value);
  return type === 'color' ? new THREE.Color(String(value)) : value;
}

/**
 * @param {Input} input
 * @param {Value} value
 * @param {boolean} gamma
 */
function forShader({ type, min = -Infinity, max = Infinity, options = [] }, value, gamma) {
  if (value instanceof THREE.Color) return inMaterialSpace(value, gamma);
  if (value instanceof THREE.Texture) return storedNumbers(value);
  if (type === 'number') return THREE.MathUtils.clamp(Number(value), min, max);
  return type === 'choice' ? Math.max(options.indexOf(String(value)), 0) : value;
}

/**
 * The uniforms read the parameters whenever three uploads them, so `parameters.tint.set(...)` needs no update call.
 * @param {Description} description
 * @param {Value[]} values One for each input.
 * @param {() => void} onTexture Called when a texture parameter has been set.
 */
export function bindInputs({ inputs, settings }, values, onTexture) {
  /** @type {Record<string, any>} */
  const parameters = Object.create(null);
  /** @type {Uniforms} */
  const uniforms = {};
  inputs.forEach((input, index) => {
    const name = input.parameter;
    if (name !== undefined && !(name in parameters)) {
      let value = values[index];
      Object.defineProperty(parameters, name, {
        enumerable: true,
        get: () => value,
        set(given) {
          value = input.type === 'color' ? new THREE.Color(given) : given;
          if (input.type === 'texture') onTexture();
        },
      });
    }
    const current = () => (name === undefined ? values[index] : parameters[name]);
    uniforms[input.uniform] = { get value() { return forShader(input, current(), settings.gamma); } };
  });
  // Sealed, so that a misspelt name throws.
  return { parameters: Object.seal(parameters), uniforms };
}
