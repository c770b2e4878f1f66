--- !u!33 &@ID@2
MeshFilter:
  m_ObjectHideFlags: 0
  m_GameObject: {fileID: @ID@0}
  m_Mesh: @MESH@
--- !u!23 &@ID@3
MeshRenderer:
  m_ObjectHideFlags: 0
  m_GameObject: {fileID: @ID@0}
  m_Enabled: 1
  m_CastShadows: @CASTS@
  m_ReceiveShadows: 1
  m_LightProbeUsage: 1
  m_ReflectionProbeUsage: 0
  m_RenderingLayerMask: 1
  m_Materials:@MATERIALS@
