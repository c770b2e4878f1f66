%YAML 1.1
%TAG !u! tag:unity3d.com,2011:
--- !u!104 &2
RenderSettings:
  m_ObjectHideFlags: 0
  serializedVersion: 9
  m_Fog: 0
  m_AmbientSkyColor: @AMBIENT@
  m_AmbientEquatorColor: @AMBIENT@
  m_AmbientGroundColor: @AMBIENT@
  m_AmbientIntensity: 1
  m_AmbientMode: 3
  m_SkyboxMaterial: {fileID: 0}
  m_Sun: {fileID: @SUN@}
