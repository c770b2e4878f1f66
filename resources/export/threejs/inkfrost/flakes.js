// Falling snow, which stays out from under roofs.
import * as THREE from 'three';
import { asHelper } from './followers.js';

const MOST_FLAKES = 24000;

const SHARED = /* glsl */ `
varying vec2 within;
varying float opacity;
@FLAKES@`;

const VERTEX = /* glsl */ `${SHARED}
uniform vec2 u_wind;
uniform float u_time, u_height;
uniform highp sampler2DShadow u_shelter_map;
uniform mat4 u_shelter_matrix;

void main() {
    vec4 place = flake_place(gl_InstanceID, cameraPosition, -transpose(viewMatrix)[2].xyz, u_wind, u_time);
    vec4 seen = viewMatrix * vec4(place.xyz, 1.0);
    vec2 size = flake_size(gl_InstanceID, (projectionMatrix * seen).w * 2.0 / abs(projectionMatrix[1][1] * u_height));
    opacity = place.w * size.y * textureLod(u_shelter_map, clamp((u_shelter_matrix * vec4(place.xyz, 1.0)).xyz, 0.0, 1.0), 0.0);
    within = position.xy;
    gl_Position = projectionMatrix * (seen + vec4(within * (opacity > 0.0 ? size.x : 0.0), 0.0, 0.0));
}`;

const FRAGMENT = /* glsl */ `${SHARED}
uniform vec3 u_color;

void main() {
    gl_FragColor = vec4(u_color, opacity * flake_cover(within));
    #include <colorspace_fragment>
}`;

/** @param {import('./weather.js').Weather} weather */
export function makeFlakes(weather) {
  const geometry = new THREE.InstancedBufferGeometry();
  const { index, attributes } = new THREE.PlaneGeometry(2, 2);
  geometry.setIndex(index).setAttribute('position', attributes.position);
  const own = { u_wind: { value: weather.wind }, u_color: { value: weather.flakeColor }, u_time: { value: 0 }, u_height: { value: 1 } };
  const uniforms = { ...weather.shelter.uniforms, ...own };
  const material = new THREE.ShaderMaterial({ vertexShader: VERTEX, fragmentShader: FRAGMENT, uniforms, transparent: true, depthWrite: false });
  const mesh = asHelper(Object.assign(new THREE.Mesh(geometry, material), { frustumCulled: false, renderOrder: 1e6, visible: false }));
  /**
   * @param {THREE.WebGLRenderer} renderer
   * @param {number} seconds
   */
  const update = (renderer, seconds) => {
    geometry.instanceCount = Math.floor(MOST_FLAKES * Math.min(weather.snowfall, 1));
    mesh.visible = geometry.instanceCount > 0 && weather.shelter.isDrawn;
    [own.u_wind.value, own.u_color.value, own.u_time.value] = [weather.wind, weather.flakeColor, seconds];
    own.u_height.value = renderer.getDrawingBufferSize(new THREE.Vector2()).y;
  };
  return { mesh, update };
}
