// Loads models with three-vrm, poses each, and gives where its vertices then lie.
import * as THREE from 'three';
import { GLTFLoader } from 'three/addons/loaders/GLTFLoader.js';
import { VRMLoaderPlugin } from '@pixiv/three-vrm';

/**
 * @param {{file: string, clip: string, seconds: number, expression: string}[]} poses
 * @returns {Promise<{points: number[][], mtoon: boolean}[]>}
 */
export default async function (poses) {
  const loader = new GLTFLoader().register((parser) => new VRMLoaderPlugin(parser));
  const results = [];
  for (const { file, clip, seconds, expression } of poses) {
    const { scene, animations, userData } = await loader.loadAsync(`/${file}`);
    const mixer = new THREE.AnimationMixer(scene);
    mixer.clipAction(THREE.AnimationClip.findByName(animations, clip)).play();
    mixer.update(seconds);
    if (expression) {
      userData.vrm.expressionManager.setValue(expression, 1);
      userData.vrm.expressionManager.update();
    }
    scene.updateMatrixWorld(true);
    const result = { points: [], mtoon: true };
    scene.traverse((mesh) => {
      if (!mesh.isMesh) return;
      result.mtoon &&= [mesh.material].flat().every((each) => each.isMToonMaterial);
      for (let vertex = 0; vertex < mesh.geometry.attributes.position.count; vertex++)
        result.points.push(mesh.localToWorld(mesh.getVertexPosition(vertex, new THREE.Vector3())).toArray());
    });
    results.push(result);
  }
  return results;
}
