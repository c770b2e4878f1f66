%YAML 1.1
%TAG !u! tag:unity3d.com,2011:
--- !u!21 &2100000
Material:
  serializedVersion: 8
  m_ObjectHideFlags: 0
  m_Name: @NAME@
  m_Shader: @SHADER@
  m_ValidKeywords:@KEYWORDS@
  m_InvalidKeywords: []
  m_LightmapFlags: 4
  m_EnableInstancingVariants: 0
  m_DoubleSidedGI: 0
  m_CustomRenderQueue: @QUEUE@
  stringTagMap: {}
  disabledShaderPasses: []
  m_SavedProperties:
    serializedVersion: 3
    m_TexEnvs:@TEXTURES@
    m_Ints: []
    m_Floats:@FLOATS@
    m_Colors:@COLORS@
