// Loads GLB files with three-vrm, and draws each under the camera and the light that come with it.
import * as THREE from 'three';
import { GLTFLoader } from 'three/addons/loaders/GLTFLoader.js';
import { VRMLoaderPlugin } from '@pixiv/three-vrm';

export default async function (shots) {
  const renderer = new THREE.WebGLRenderer({ alpha: true, preserveDrawingBuffer: true });
  const loader = new GLTFLoader().register((parser) => new VRMLoaderPlugin(parser));
  const results = [];
  for (const { file, size, matrix, eye, fov, light, ambient } of shots) {
    const model = (await loader.loadAsync(`/${file}`)).scene;
    const holder = new THREE.Group().add(model);
    holder.applyMatrix4(new THREE.Matrix4().fromArray(matrix));
    // three's lights leave out the factor of pi that Inkfrost's have.
    const sun = new THREE.DirectionalLight('white', Math.PI);
    sun.position.fromArray(light);
    const scene = new THREE.Scene().add(holder, sun, new THREE.AmbientLight(ambient, Math.PI));
    const camera = new THREE.PerspectiveCamera(fov, 1, 0.5, 10);
    camera.position.fromArray(eye);
    camera.lookAt(0, 0, 0);
    const materials = [];
    model.traverse((object) => materials.push(...[object.material ?? []].flat()));
    // Until then, MToon's shader has neither its opacity nor its cut-off.
    for (const material of materials) material.update?.(0);
    renderer.setSize(size, size);
    renderer.render(scene, camera);
    results.push({ picture: renderer.domElement.toDataURL(), mtoon: materials.every((each) => each.isMToonMaterial) });
  }
  return results;
}
