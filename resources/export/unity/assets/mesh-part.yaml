  - serializedVersion: 2
    firstByte: @FIRST_BYTE@
    indexCount: @INDEX_COUNT@
    topology: 0
    baseVertex: 0
    firstVertex: @FIRST_VERTEX@
    vertexCount: @VERTEX_COUNT@
    localAABB:
      m_Center: @CENTRE@
      m_Extent: @EXTENT@
