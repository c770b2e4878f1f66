--- !u!108 &@ID@2
Light:
  m_ObjectHideFlags: 0
  m_GameObject: {fileID: @ID@0}
  m_Enabled: 1
  serializedVersion: 10
  m_Type: @TYPE@
  m_Shape: 0
  m_Color: @COLOR@
  m_Intensity: @INTENSITY@
  m_Range: @RANGE@
  m_SpotAngle: @ANGLE@
  m_InnerSpotAngle: @INNER_ANGLE@
  m_Shadows:
    m_Type: @SHADOWS@
    m_Resolution: -1
    m_CustomResolution: -1
    m_Strength: 1
    m_Bias: 0.05
    m_NormalBias: 0.4
    m_NearPlane: 0.2
  m_RenderMode: 1
  m_CullingMask:
    serializedVersion: 2
    m_Bits: 4294967295
  m_RenderingLayerMask: 1
  m_Lightmapping: 4
  m_UseColorTemperature: 0
