%YAML 1.1
%TAG !u! tag:unity3d.com,2011:
--- !u!43 &4300000
Mesh:
  m_ObjectHideFlags: 0
  m_Name: @NAME@
  serializedVersion: 10
  m_SubMeshes:
@PARTS@  m_Shapes:
    vertices: []
    shapes: []
    channels: []
    fullWeights: []
  m_BindPose: []
  m_RootBoneNameHash: 0
  m_BonesAABB: []
  m_MeshCompression: 0
  m_IsReadable: 1
  m_KeepVertices: 1
  m_KeepIndices: 1
  m_IndexFormat: 1
  m_IndexBuffer: @INDICES@
  m_VertexData:
    serializedVersion: 3
    m_VertexCount: @VERTEX_COUNT@
    m_Channels:
@CHANNELS@    m_DataSize: @SIZE@
    _typelessdata: @VERTICES@
  m_LocalAABB:
    m_Center: @CENTRE@
    m_Extent: @EXTENT@
  m_MeshUsageFlags: 0
  m_MeshMetrics[0]: 1
  m_MeshMetrics[1]: 1
