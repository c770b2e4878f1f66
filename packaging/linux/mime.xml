<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-inkfrost-material">
    <comment>Inkfrost material</comment>
    <sub-class-of type="application/json"/>
    <icon name="inkfrost"/>
    <glob pattern="*.json"/>
    <magic priority="80">
      <match type="string" offset="0:256" value="&quot;inkfrost-material&quot;"/>
    </magic>
  </mime-type>
  <mime-type type="application/x-inkfrost-stage">
    <comment>Inkfrost stage</comment>
    <sub-class-of type="application/json"/>
    <icon name="inkfrost"/>
    <glob pattern="*.json"/>
    <magic priority="80">
      <match type="string" offset="0:256" value="&quot;inkfrost-stage&quot;"/>
    </magic>
  </mime-type>
</mime-info>
