// An Inkfrost material in three.js: its surface, outline and shadow, and its exposed parameters.
import * as THREE from 'three';
import { assignLook, reachOf } from './assignment.js';
import { bindInputs, live, loadValue } from './inputs.js';
import { Shelter } from './shelter.js';
import { surfaceOf } from './surface.js';

export { removeLooks } from './assignment.js';
export { Weather } from './weather.js';

/** @import { Description, OwnMaterial, Shader, Uniforms, Value } from './inputs.js' */

// three's light and shadow functions, made fit for either stage. Its shadow filter turns its taps from pixel to
// pixel, which a ramp would sharpen into grain.
const LIGHT_CHUNKS = [THREE.ShaderChunk.lights_pars_begin, THREE.ShaderChunk.shadowmap_pars_fragment]
  .join('\n')
  .replace(/\bvarying\b|#include <lightprobes_pars_fragment>/g, '')
  .replace(/\bgl_FragCoord\b/g, 'vec4(0.0)')
  .replace(/\bdFd[xy]\b/g, '0.0 * ');

// The shaders are built on its own, which change from release to release.
const THREE_RELEASE = '188';

// In metres: shadows in a level are read as on a model of this size.
const LEVEL_RADIUS = 2.5;

export class Look {
  /** Seconds, for the Time node; null follows the clock. @type {number|null} */
  time = null;
  /** Point and spot lights fade as in Inkfrost, by (1 - d / distance)², and not by their `decay`. */
  editorFalloff = false;

  /** That of the scene it was last used in. @type {import('./weather.js').Weather|undefined} */
  weather;

  #antialias = true;
  #description;
  #values;
  #uniforms;
  #shelter = new Shelter();
  /** @type {Map<Shader, Shader>} */
  #expanded = new Map();
  /** @type {Set<THREE.ShaderMaterial>} */
  #materials = new Set();

  /** @param {Description} description */
  static async load(description) {
    if (THREE.REVISION !== THREE_RELEASE) {
      console.warn(`Inkfrost: this look is for three.js r${THREE_RELEASE}, and may not compile in r${THREE.REVISION}. Install three@0.${THREE_RELEASE}.`);
    }
    const layout = description.maskLayout && (await new THREE.FileLoader().setResponseType('arraybuffer').loadAsync(description.maskLayout.href));
    return new Look(description, await Promise.all(description.inputs.map(loadValue)), layout instanceof ArrayBuffer ? new Float32Array(layout) : undefined);
  }

  /**
   * @param {Description} description
   * @param {Value[]} values
   * @param {Float32Array} [maskLayout] The triangles that its masks were painted on.
   */
  constructor(description, values, maskLayout) {
    const { parameters, uniforms } = bindInputs(description, values, () => this.refresh());
    this.name = description.name;
    /** The exposed parameters, under the names that they have in Inkfrost. */
    this.parameters = parameters;
    /** Their types, ranges, options and help, for an inspector. */
    this.inputs = description.inputs.filter((input) => input.parameter !== undefined);
    this.settings = description.settings;
    this.maskLayout = maskLayout;
    this.hasOutline = Boolean(description.shaders.outline);
    this.#description = description;
    this.#values = values;
    /** @type {Uniforms} */
    const shared = {
      ...uniforms,
      u_time: live(() => this.time ?? performance.now() / 1000),
      u_editor_falloff: live(() => this.editorFalloff),
      u_crease: { value: description.settings.crease },
    };
    this.#uniforms = shared;
  }

  /** Smooths the edges of bands over a pixel. */
  get antialias() {
    return this.#antialias;
  }

  set antialias(smooths) {
    this.#antialias = smooths;
    this.refresh();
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
   * Keeps snow from under whatever is in a `scene` that has no Weather. Call it once the scene is built, and again
   * when something has moved or the snow's direction has changed. It does nothing for a material without snow.
   * @param {THREE.WebGLRenderer} renderer
   * @param {THREE.Object3D} scene
   */
  updateShelter(renderer, scene) {
    const toward = this.snowfall;
    if (!toward) return;
    this.#shelter.draw(renderer, scene, reachOf(scene, this), toward);
    this.refresh();
  }

  /**
   * Toward where its snow comes from; null if it has none.
   * @returns {THREE.Vector3|null}
   */
  get snowfall() {
    const { snowfall } = this.settings;
    return snowfall === null ? null : Array.isArray(snowfall) ? new THREE.Vector3(...snowfall) : this.#uniforms[snowfall].value;
  }

  /** Shadows are drawn before a look hears of the frame, so whatever changes its shaders calls this. */
  refresh() {
    for (const material of this.#materials) this.#specialise(material);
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
   * @param {number} radius Of the model, in its own space.
   * @param {{rest?: THREE.Matrix4, grows?: boolean, subdivided?: boolean, outline?: boolean}} [form] How it was prepared.
   */
  materialsFor(own, flipV, radius, { rest = new THREE.Matrix4(), grows = false, subdivided = false, outline: inked = true } = {}) {
    const { shaders, settings } = this.#description;
    const { uniforms, defines, blends, side } = surfaceOf(own, settings, flipV);
    const transparent = settings.blend || blends;
    const switches = { WEATHER: Boolean(this.weather), LEVEL: Boolean(this.weather?.level), CAPS: grows, SUBDIVIDED: subdivided };
    for (const [name, holds] of Object.entries(switches)) defines[name] = String(holds);
    Object.assign(uniforms, this.weather?.uniforms ?? this.#shelter.uniforms, { u_from_rest: { value: rest.clone().invert() } });
    /**
     * @param {Shader} shader
     * @param {THREE.ShaderMaterialParameters} state
     */
    const make = (shader, state) => this.#material(shader, uniforms, radius / rest.getMaxScaleOnAxis(), {
      transparent,
      premultipliedAlpha: transparent,
      side,
      forceSinglePass: !transparent,
      ...state,
      defines: { ...defines, ...state.defines },
    });
    const { surface } = shaders;
    const outline = inked ? shaders.outline : undefined;
    return {
      depth: make(shaders.depth, { transparent: false, lights: false, fog: false }),
      surface: make(surface, { depthWrite: !transparent, shadowSide: THREE.DoubleSide }),
      // Among the solid things, so that every slot's depth is there before any is blended. Models often mark as blended
      // what is mostly solid, such as hair.
      nearest: settings.nearestOnly || (blends && !settings.blend)
        ? make(surface, { transparent: false, colorWrite: false, defines: settings.nearestOnly ? {} : { SOLID_PART: '' } })
        : undefined,
      // Without the surface's depth, the inside of the hull would show through a blend.
      mask: outline && transparent ? make(surface, { colorWrite: false }) : undefined,
      hull: outline && make(outline, { side: THREE.BackSide }),
      strokes: outline && make(outline, { side: THREE.DoubleSide, forceSinglePass: true, defines: { STROKES: '' } }),
    };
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
    const expanded = this.#expanded.get(shader) ?? {
      vertexShader: shader.vertexShader.replace('#include <inkfrost_lights>', LIGHT_CHUNKS),
      fragmentShader: shader.fragmentShader.replace('#include <inkfrost_lights>', LIGHT_CHUNKS),
    };
    this.#expanded.set(shader, expanded);
    const threes = THREE.UniformsUtils.merge([THREE.UniformsLib.lights, THREE.UniformsLib.fog]);
    const material = new THREE.ShaderMaterial({
      name: this.name.replace(/[^\w ]/g, '_'), // three writes it into the shader.
      ...expanded,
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
      view.u_model_radius.value = this.weather?.level ? LEVEL_RADIUS : (this.weather?.bounds?.radius ?? radius * object.matrixWorld.getMaxScaleOnAxis());
    };
    this.#materials.add(material);
    material.addEventListener('dispose', () => this.#materials.delete(material));
    this.#specialise(material);
    return material;
  }

  /**
   * What seldom changes is compiled in, so that a look pays nothing for what it does not use.
   * @param {THREE.ShaderMaterial} material
   */
  #specialise(material) {
    /** @type {Record<string, unknown>} */
    const holds = {
      ANTIALIAS: this.antialias,
      SHELTER_MAP: material.uniforms.u_shelter_map.value,
      AIR: this.weather?.hasAir,
      MARKS: this.weather?.hasMarks,
    };
    for (const { type, uniform } of this.#description.inputs) {
      if (type === 'texture') holds[`has_${uniform}`] = this.#uniforms[uniform].value;
    }
    for (const [name, value] of Object.entries(holds)) {
      if (material.defines[name] === String(Boolean(value))) continue;
      material.defines[name] = String(Boolean(value));
      material.needsUpdate = true;
    }
  }
}
