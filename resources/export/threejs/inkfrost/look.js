// An Inkfrost material in three.js: its surface, outline and shadow, and its exposed parameters.
import * as THREE from 'three';
import { assignLook, reachOf } from './assignment.js';
import { bindInputs, inMaterialSpace, loadValue, storedNumbers } from './inputs.js';
import { Shelter } from './shelter.js';

export { removeLooks } from './assignment.js';

/** @import { Description, OwnMaterial, Shader, Uniforms, Value } from './inputs.js' */

// three's light and shadow functions, made fit for either stage. Its shadow filter turns its taps from pixel to
// pixel, which a ramp would sharpen into grain.
const LIGHT_CHUNKS = [THREE.ShaderChunk.lights_pars_begin, THREE.ShaderChunk.shadowmap_pars_fragment]
  .join('\n')
  .replace(/\bvarying\b|#include <lightprobes_pars_fragment>/g, '')
  .replace(/\bgl_FragCoord\b/g, 'vec4(0.0)')
  .replace(/\bdFd[xy]\b/g, '0.0 * ');

const FLIP_V = new THREE.Matrix3(1, 0, 0, 0, -1, 1, 0, 0, 1);

/**
 * @param {() => unknown} read
 * @returns {THREE.IUniform}
 */
const live = (read) => ({ get value() { return read(); } });

export class Look {
  /** Seconds, for the Time node; null follows the clock. @type {number|null} */
  time = null;
  /** Smooths the edges of bands over a pixel. */
  antialias = true;
  /** Point and spot lights fade as in Inkfrost, by (1 - d / distance)², and not by their `decay`. */
  editorFalloff = false;

  #description;
  #values;
  #uniforms;
  #shelter = new Shelter();
  /** @type {Set<THREE.ShaderMaterial>} */
  #materials = new Set();

  /** @param {Description} description */
  static async load(description) {
    return new Look(description, await Promise.all(description.inputs.map(loadValue)));
  }

  /**
   * @param {Description} description
   * @param {Value[]} values
   */
  constructor(description, values) {
    const { parameters, uniforms } = bindInputs(description, values);
    this.name = description.name;
    /** The exposed parameters, under the names that they have in Inkfrost. */
    this.parameters = parameters;
    /** Their types, ranges, options and help, for an inspector. */
    this.inputs = description.inputs.filter((input) => input.parameter !== undefined);
    this.settings = description.settings;
    this.#description = description;
    this.#values = values;
    /** @type {Uniforms} */
    const shared = {
      ...uniforms,
      ...this.#shelter.uniforms,
      u_time: live(() => this.time ?? performance.now() / 1000),
      u_antialias: live(() => Number(this.antialias)),
      u_editor_falloff: live(() => this.editorFalloff),
      u_crease: { value: description.settings.crease },
    };
    this.#uniforms = shared;
  }

  /**
   * Assigns it to every mesh under `object`, which keeps its own colour and textures. Skinning, morphs and instances work.
   * @param {THREE.Object3D} object
   * @param {import('./assignment.js').Options} [options]
   */
  applyTo(object, options = {}) {
    assignLook(object, this, options);
    return this;
  }

  /**
   * Keeps snow from under whatever is in `scene`. Call it once the scene is built, and again when something has
   * moved or the snow's direction has changed. It does nothing for a material without snow.
   * @param {THREE.WebGLRenderer} renderer
   * @param {THREE.Object3D} scene
   */
  updateShelter(renderer, scene) {
    const { snowfall } = this.settings;
    if (snowfall === null) return;
    const toward = Array.isArray(snowfall) ? new THREE.Vector3(...snowfall) : this.#uniforms[snowfall].value;
    this.#shelter.draw(renderer, scene, reachOf(scene, this), toward);
    for (const material of this.#materials) this.#noteShelter(material);
  }

  /** Frees its textures and shaders on the GPU. */
  dispose() {
    for (const each of [...this.#values, ...this.#materials, this.#shelter]) {
      if (each instanceof Object && 'dispose' in each) each.dispose();
    }
  }

  /**
   * The ShaderMaterials for one slot of one mesh, in the order in which they are drawn. `applyTo` calls it.
   * @param {OwnMaterial} own What the slot came with.
   * @param {boolean} flipV The mesh's UVs were turned over to start at the bottom.
   * @param {number} radius Of the mesh, in its own space.
   */
  materialsFor(own, flipV, radius) {
    const { shaders, settings } = this.#description;
    const { uniforms, defines } = this.#modelInputs(own, flipV);
    /**
     * @param {Shader} shader
     * @param {THREE.ShaderMaterialParameters} state
     */
    const make = (shader, state) => this.#material(shader, uniforms, radius, {
      transparent: settings.blend,
      premultipliedAlpha: settings.blend,
      side: settings.twoSided ? THREE.DoubleSide : THREE.FrontSide,
      ...state,
      defines: { ...defines, ...state.defines },
    });
    const { surface, outline } = shaders;
    return {
      depth: make(shaders.depth, { transparent: false, lights: false, fog: false }),
      surface: make(surface, { depthWrite: !settings.blend, shadowSide: THREE.DoubleSide }),
      // Among the solid things, so that every slot's depth is there before any is blended.
      nearest: settings.nearestOnly ? make(surface, { transparent: false, colorWrite: false }) : undefined,
      // Without the surface's depth, the inside of the hull would show through a blend.
      mask: outline && settings.blend ? make(surface, { colorWrite: false }) : undefined,
      hull: outline && make(outline, { side: THREE.BackSide }),
      strokes: outline && make(outline, { side: THREE.DoubleSide, forceSinglePass: true, defines: { STROKES: '' } }),
    };
  }

  /**
   * @param {OwnMaterial} own
   * @param {boolean} flipV
   */
  #modelInputs(own, flipV) {
    const white = new THREE.Color();
    /** @type {Uniforms} */
    const uniforms = {
      u_model_color: live(() => [...inMaterialSpace(own.color ?? white, this.settings.gamma).toArray(), own.opacity]),
    };
    /** @type {Record<string, string>} */
    const defines = {};
    for (const [texture, sampler, matrix] of /** @type {const} */ ([
      [own.map, 'model_map', 'u_model_map_matrix'],
      [own.normalMap, 'model_normal_map', 'u_model_normal_matrix'],
    ])) {
      if (!texture) continue;
      defines[sampler.toUpperCase()] = '';
      uniforms[`u_${sampler}`] = live(() => storedNumbers(texture));
      uniforms[matrix] = live(() => {
        if (texture.matrixAutoUpdate) texture.updateMatrix();
        return flipV ? texture.matrix.clone().multiply(FLIP_V) : texture.matrix;
      });
    }
    return { uniforms, defines };
  }

  /**
   * @param {Shader} shader
   * @param {Uniforms} modelUniforms
   * @param {number} radius
   * @param {THREE.ShaderMaterialParameters} state
   */
  #material(shader, modelUniforms, radius, state) {
    const view = {
      u_viewport: { value: new THREE.Vector2(1, 1) },
      u_pixel_transform: { value: new THREE.Vector4(1, 1, 0, 0) },
      u_pixel_scale: { value: 1 },
      u_model_radius: { value: radius },
    };
    const threes = THREE.UniformsUtils.merge([THREE.UniformsLib.lights, THREE.UniformsLib.fog]);
    const material = new THREE.ShaderMaterial({
      name: this.name.replace(/[^\w ]/g, '_'), // three writes it into the shader.
      vertexShader: shader.vertexShader.replace('#include <inkfrost_lights>', LIGHT_CHUNKS),
      fragmentShader: shader.fragmentShader.replace('#include <inkfrost_lights>', LIGHT_CHUNKS),
      uniforms: { ...threes, ...this.#uniforms, ...modelUniforms, ...view },
      lights: true,
      fog: true,
      clipping: true,
      toneMapped: false,
      ...state,
    });
    const viewport = new THREE.Vector4();
    material.onBeforeRender = (renderer, _scene, _camera, _geometry, object) => {
      const { x, y, z: width, w: height } = renderer.getCurrentViewport(viewport);
      const ratio = renderer.getPixelRatio();
      view.u_viewport.value.set(width, height);
      view.u_pixel_transform.value.set(1, 1, -x, -y).divideScalar(ratio);
      view.u_pixel_scale.value = ratio;
      view.u_model_radius.value = radius * object.matrixWorld.getMaxScaleOnAxis();
    };
    this.#materials.add(material);
    material.addEventListener('dispose', () => this.#materials.delete(material));
    this.#noteShelter(material);
    return material;
  }

  /** @param {THREE.ShaderMaterial} material */
  #noteShelter(material) {
    if (!this.#shelter.isDrawn || 'SHELTER_MAP' in material.defines) return;
    material.defines.SHELTER_MAP = '';
    material.needsUpdate = true;
  }
}
