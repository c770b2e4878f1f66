--- !u!20 &@ID@2
Camera:
  m_ObjectHideFlags: 0
  m_GameObject: {fileID: @ID@0}
  m_Enabled: 1
  serializedVersion: 2
  m_ClearFlags: 2
  m_BackGroundColor: @BACKGROUND@
  m_NormalizedViewPortRect:
    serializedVersion: 2
    x: 0
    y: 0
    width: 1
    height: 1
  near clip plane: @NEAR@
  far clip plane: @FAR@
  field of view: @FOV@
  orthographic: @ORTHOGRAPHIC@
  orthographic size: @HALF_HEIGHT@
  m_Depth: -1
  m_CullingMask:
    serializedVersion: 2
    m_Bits: 4294967295
  m_RenderingPath: -1
  m_TargetTexture: {fileID: 0}
  m_TargetDisplay: 0
  m_HDR: 1
  m_AllowMSAA: @MSAA@
