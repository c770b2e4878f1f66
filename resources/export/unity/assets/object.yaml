--- !u!1 &@ID@0
GameObject:
  m_ObjectHideFlags: 0
  serializedVersion: 6
  m_Component:
@COMPONENTS@  m_Layer: 0
  m_Name: @NAME@
  m_TagString: @TAG@
  m_StaticEditorFlags: 0
  m_IsActive: 1
--- !u!4 &@ID@1
Transform:
  m_ObjectHideFlags: 0
  m_GameObject: {fileID: @ID@0}
  m_LocalRotation: @ROTATION@
  m_LocalPosition: @POSITION@
  m_LocalScale: @SCALE@
  m_Children: []
  m_Father: {fileID: 0}
